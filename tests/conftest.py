"""Fixtures for all tests."""

import time

import pytest
from hypothesis import HealthCheck, settings

from game.cli.files import ROOT
from tests.checkout import Checkout, run_game

# No test is timed, so that a busy machine cannot fail one.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


def pytest_addoption(parser):
    parser.addoption(
        "--full",
        "--all-browsers",
        action="store_true",
        help="also Firefox and WebKit, and every language at every size",
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("full"):
        config.hook.pytest_deselected(items=[item for item in items if _is_full_only(item)])
        items[:] = [item for item in items if not _is_full_only(item)]
    # The slow ones first, so that no worker is left with them at the end.
    items.sort(key=lambda item: not item.nodeid.startswith("tests/e2e/"))


def _is_full_only(item):
    return any(mark.name in ("full", "other_browsers") for mark in item.iter_markers())


@pytest.fixture(scope="session")
def build_once(request, tmp_path_factory):
    """Builds a site for all workers: the first to ask does it, and the others wait."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if hasattr(request.config, "workerinput") else own

    def build(name, sources=lambda _: ROOT):
        folder = shared / name
        site, finished, errors = folder / "site", folder / "finished", folder / "errors.txt"
        try:
            folder.mkdir()
        except FileExistsError:
            while not finished.exists():
                time.sleep(0.1)
        else:
            try:
                done = run_game("build", site, cwd=sources(folder))
                errors.write_text(done.stderr if done.returncode else "", encoding="utf-8")
            finally:
                finished.touch()
        assert errors.read_text(encoding="utf-8") == ""
        assert site.is_dir()
        return site

    return build


@pytest.fixture(scope="session")
def site(build_once):
    """The folder of the site as it ships."""
    return build_once("built")


@pytest.fixture
def checkout(site, tmp_path):
    """A copy of the sources, to edit and build."""
    return Checkout(tmp_path / "checkout")
