"""Installing: to a home screen, and with pip."""

import os
import struct
import subprocess
import sys
import venv
from urllib.parse import urljoin

import pytest

from game.cli.files import read_tree
from tests.checkout import Checkout, serving
from tests.e2e.harness import PHONE, chromium_options, wait_offline_ready
from tests.e2e.solo import make_a_move


def test_chromium_finds_the_game_installable(playwright, host, tmp_path):
    # A real profile: nothing can be installed from a private window.
    options = PHONE | chromium_options(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.goto(host.url)
        wait_offline_ready(page)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert devtools.send("Page.getAppManifest")["errors"] == []


def test_the_manifest_stays_under_the_sites_path_and_its_icons_are_as_stated(open_page, host):
    page = open_page(ready=False)
    address = page.evaluate("document.querySelector('link[rel=manifest]').href")
    manifest = page.request.get(address).json()
    assert {urljoin(address, manifest[key]) for key in ("start_url", "scope")} == {host.url}
    assert {icon.get("purpose", "any") for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        png = page.request.get(urljoin(address, icon["src"])).body()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(folder):
    checkout = Checkout(folder / "checkout")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=checkout.root)
    [path] = checkout.root.glob("dist/*.whl")
    return path


def git_url(folder):
    """A repository with no node_modules, as after a clone."""
    root = Checkout(folder / "checkout", with_packages=False).root
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
        run("git", *author, *command, cwd=root)
    return f"git+{root.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_game_plays_with_no_checkout_and_no_npm(open_page, site, tmp_path, source):
    programs = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    venv.create(programs.parent)
    run(sys.executable, "-m", "pip", "--python", programs.parent, "install", source(tmp_path))
    (tmp_path / "checkout").rename(tmp_path / "gone")

    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PATH": str(programs), "PYTHONPATH": ""}}
    with serving(programs / "ninecubes", "--no-open", "--port", "0", **elsewhere) as url:
        page = wait_offline_ready(open_page(url=url, service_worker=True))
        make_a_move(page)
        page.close()
    run(programs / "ninecubes", "build", "out", **elsewhere)
    assert read_tree(tmp_path / "out") == read_tree(site)
