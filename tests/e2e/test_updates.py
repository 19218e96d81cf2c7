"""A new version arrives whole, waits to be asked for, and never mixes with the old one.

Leave the site's service workers in peace while one replaces another. A request that reaches the old
one as it stops costs a player nothing, but under Playwright it can stall the change or a reload.
"""

import pytest

from tests.checkout import GAME, Checkout, serving
from tests.e2e.harness import (
    FAILED_REQUEST,
    PATIENCE_MS,
    reload,
    run_python,
    wait_offline_ready,
    wait_ready,
)
from tests.e2e.host import BASE
from tests.e2e.play import stored
from tests.e2e.solo import make_a_move, resume

MARK = "\nEDITION = 'new'\n"
# Making a snapshot sends requests at a moment of its own.
NO_SNAPSHOT = "window.Worker = class { constructor() { throw new Error('No workers') } }"
CACHED = """async () => {
    const cache = await caches.open(`ninecubes:${nineCubes.base}`);
    return (await cache.keys()).map((request) => request.url);
}"""


@pytest.fixture(scope="module")
def new_site(site, build_once):
    def edited(folder):
        checkout = Checkout(folder / "checkout")
        checkout.append("game/__init__.py", MARK)
        return checkout.root

    return build_once("updated", edited)


@pytest.fixture
def page(open_page):
    """The old version, with its offline copy."""
    open_page.allow(FAILED_REQUEST)
    return wait_offline_ready(open_page(service_worker=True, init_script=NO_SNAPSHOT))


def edition(page):
    return run_python(page, "import game; getattr(game, 'EDITION', 'old')")


def look_for_update(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def wait_for_offer(page):
    page.wait_for_function("nineCubes.updateReady", timeout=PATIENCE_MS)


def apply_update(page):
    with page.expect_navigation():
        page.evaluate("nineCubes.applyUpdate()")
    return wait_ready(page)


def test_an_update_published_mid_game_waits_and_keeps_the_save(page, host, new_site):
    position = make_a_move(page)
    saved = stored(page)
    page.evaluate("addEventListener('ninecubes:update', () => (window.told = true))")
    host.mounts[BASE] = new_site
    look_for_update(page)
    wait_for_offer(page)
    assert page.evaluate("window.told")
    assert stored(page) == saved != {}

    host.stop()
    assert edition(reload(page)) == "old"
    wait_for_offer(page)
    assert edition(apply_update(page)) == "new"
    assert resume(page) == position


def test_an_update_fetches_only_what_changed_and_then_drops_the_old_files(page, host, new_site):
    before = page.evaluate(CACHED)
    host.mounts[BASE] = new_site
    host.log.clear()
    wait_for_offer(reload(page))
    fetched = {path.split("/")[-1].split("-")[0] for path in host.downloads()}
    assert fetched - {"", "index.html"} == {"sw.js", "boot", "game"}

    wait_offline_ready(apply_update(page))
    after = page.evaluate(CACHED)
    assert len(after) == len(before)
    assert after != before
    assert not page.evaluate("nineCubes.updateReady")


def test_another_tab_keeps_its_old_files(page, open_page, host, site, new_site):
    other = wait_offline_ready(open_page(beside=page))
    host.mounts[BASE] = new_site
    look_for_update(page)
    wait_for_offer(page)
    assert edition(wait_offline_ready(apply_update(page))) == "new"

    host.stop()
    [old_archive] = site.glob("assets/game-*")
    fetch = "(url) => fetch(url, {cache: 'no-store'}).then((response) => response.ok)"
    assert other.evaluate(fetch, f"assets/{old_archive.name}")
    make_a_move(other)
    assert edition(other) == "old"
    wait_for_offer(other)
    assert edition(apply_update(other)) == "new"


def test_an_update_starts_and_stays_while_the_old_worker_is_busy(page, open_page, host, new_site):
    other = wait_offline_ready(open_page(beside=page))
    host.mounts[BASE] = new_site
    look_for_update(page)
    wait_for_offer(page)
    host.mounts[BASE + "assets/slow/"] = new_site
    host.hold("/slow/")
    other.evaluate("async () => { window.unfinished = await fetch('assets/slow/index.html') }")

    assert edition(apply_update(page)) == "new"
    assert edition(reload(page)) == "new"
    assert page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))")


def test_an_ignored_rollback_starts_after_the_last_tab(page, open_page, host, site, new_site):
    other = wait_offline_ready(open_page(beside=page))  # so that nothing is pruned
    host.mounts[BASE] = new_site
    look_for_update(page)
    wait_for_offer(page)
    assert edition(wait_offline_ready(apply_update(page))) == "new"
    other.close()

    host.mounts[BASE] = host.mounts["/elsewhere/"] = site
    look_for_update(page)
    wait_for_offer(page)
    page.goto(host.origin + "/elsewhere/sw.js")
    page.evaluate(
        """async (scope) => {
            const { waiting, active } = await navigator.serviceWorker.getRegistration(scope);
            const newest = waiting ?? active;
            const change = () => new Promise((done) => (newest.onstatechange = done));
            while (newest.state !== "activated") await change();
        }""",
        BASE,
    )
    page.goto(host.url)
    assert edition(wait_ready(page)) == "old"


@pytest.mark.parametrize("fault", ["refused", "cut"])
def test_an_interrupted_update_changes_nothing_and_heals(page, open_page, host, new_site, fault):
    open_page.allow("does not have|Failed to fetch")
    host.mounts[BASE] = new_site
    getattr(host, fault).add("/game-")
    outcome = page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((done) => installing.addEventListener("statechange", done));
            return installing.state;
        }"""
    )
    assert outcome == "redundant"
    assert edition(wait_offline_ready(reload(page))) == "old"
    assert not page.evaluate("nineCubes.updateReady")

    getattr(host, fault).clear()
    look_for_update(page)
    wait_for_offer(page)
    host.stop()
    assert edition(apply_update(page)) == "new"


def test_an_evicted_copy_heals_after_the_host_has_moved_on(page, host, new_site):
    page.evaluate(
        """async () => {
            const cache = await caches.open(`ninecubes:${nineCubes.base}`);
            await cache.delete(nineCubes.boot.files.game.url);
        }"""
    )
    host.mounts[BASE] = new_site
    assert edition(wait_offline_ready(reload(page))) == "new"
    assert not page.evaluate("nineCubes.updateReady")
    host.stop()
    assert edition(reload(page)) == "new"


def test_serve_shows_an_edit_at_the_next_reload(open_page, checkout):
    with serving(*GAME, "--no-open", "--port", "0", cwd=checkout.root) as url:
        page = wait_offline_ready(open_page(url=url, service_worker=True))
        checkout.append("game/__init__.py", MARK)
        page.reload(timeout=PATIENCE_MS)
        assert edition(wait_offline_ready(wait_ready(page))) == "new"
        assert not page.evaluate("nineCubes.updateReady")
        page.close()
