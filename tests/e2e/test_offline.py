"""After one visit the game needs no network. The server is really stopped."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import FAILED_REQUEST, reload, wait_offline_ready, wait_ready
from tests.e2e.host import BASE
from tests.e2e.solo import make_a_move, resume

EVICT = """async (part) => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) if (key.url.includes(part)) await cache.delete(key);
    }
}"""


@pytest.fixture
def visit(open_page, host):
    """Visits until the offline copy is whole. The HTTP cache is off, so it cannot stand in."""
    host.cache_control = "no-store"
    open_page.allow(FAILED_REQUEST)  # the update check, once the server has stopped
    return lambda **options: wait_offline_ready(open_page(service_worker=True, **options))


def test_a_saved_game_goes_on_with_no_server(visit, host):
    page = visit()
    position = make_a_move(page)
    host.stop()
    wait_offline_ready(reload(page))
    assert resume(page) == position


def test_every_file_and_address_works_with_no_server(visit, open_page, host, site):
    first = visit()
    host.stop()
    page = open_page(beside=first, suffix="index.html?from=chat#")
    assets = [p.relative_to(site).as_posix() for p in site.glob("assets/**/*") if p.is_file()]
    names = [*assets, "manifest.webmanifest", "licences.txt"]
    sizes = page.evaluate(
        "(names) => Promise.all(names.map(async (n) => (await (await fetch(n)).blob()).size))",
        names,
    )
    assert sizes == [(site / name).stat().st_size for name in names]
    page.evaluate("Promise.all([nineCubes.qr(), nineCubes.extras()]).then(() => {})")


def test_a_first_visit_fetches_nothing_twice_and_a_return_only_checks_for_updates(open_page, host):
    page = wait_offline_ready(open_page(service_worker=True))
    assert [path for path, count in Counter(host.downloads()).items() if count > 1] == []
    assert {sent.status for sent in host.log} == {200}
    host.log.clear()
    wait_offline_ready(reload(page))
    assert {sent.path for sent in host.log} == {BASE + "sw.js"}
    assert sum(sent.size for sent in host.log) < 30_000


def test_the_runtime_is_fetched_once_even_with_no_http_cache(visit, host):
    visit()
    large = [path for path in host.downloads() if path.endswith((".wasm", ".bin"))]
    assert len(large) == len(set(large)) == 4


@pytest.mark.parametrize("evicted", ["", "uqr-", ".wasm"], ids=["all", "late file", "runtime"])
def test_an_evicted_copy_heals(visit, host, evicted):
    page = visit()
    page.evaluate(EVICT, evicted)
    wait_offline_ready(reload(page))
    host.stop()
    reload(page).evaluate("nineCubes.qr().then(() => {})")


def test_an_interrupted_first_copy_is_finished_when_the_network_returns(open_page, host):
    open_page.allow(f"{FAILED_REQUEST}|does not have")
    host.refused.add("uqr-")
    page = open_page(service_worker=True, ready=False, init_script=_NOTE_FAILED_INSTALL)
    wait_ready(page).wait_for_function("window.installFailed")
    expect(page.locator("html[data-offline-ready]")).to_have_count(0)
    host.refused.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_offline_ready(page)


_NOTE_FAILED_INSTALL = """
const register = ServiceWorkerContainer.prototype.register;
ServiceWorkerContainer.prototype.register = async function (url) {
  const registration = await register.call(this, url);
  registration.installing?.addEventListener("statechange", ({ target }) => {
    window.installFailed = target.state === "redundant";
  });
  return registration;
};
"""


@pytest.mark.parametrize("other", ["/games/other/", BASE + "beta/"], ids=["beside", "inside"])
def test_two_copies_on_one_origin_keep_apart(visit, host, site, other):
    host.mounts[other] = site
    first = visit()
    position = make_a_move(first)
    second = visit(beside=first, url=host.origin + other)
    expect(second.locator('[data-screen="home"]')).to_be_visible()
    expect(second.locator('[data-action="confirm"]')).to_have_count(0)  # nothing to resume
    assert sorted(second.evaluate("caches.keys()")) == sorted(
        [f"ninecubes:{BASE}", f"ninecubes:{other}"]
    )
    host.stop()
    wait_offline_ready(reload(second))
    assert resume(wait_offline_ready(reload(first))) == position


def test_the_game_runs_where_there_are_no_service_workers(open_page):
    page = open_page(init_script="delete Navigator.prototype.serviceWorker; delete window.caches")
    make_a_move(page)
    expect(page.locator("html[data-offline-ready]")).to_have_count(0)


@pytest.mark.parametrize("file", ["extras-", "offline.js", "uqr-"])
def test_a_late_download_that_fails_once_is_tried_again_with_no_reload(open_page, host, file):
    open_page.allow(f"{FAILED_REQUEST}|does not have")
    host.refused.add(file)
    page = open_page(service_worker=True)
    while sum(file in sent.path for sent in host.log) < (1 if file == "offline.js" else 2):
        page.evaluate("new Promise(requestAnimationFrame)")
    host.refused.clear()
    wait_offline_ready(page).evaluate("nineCubes.extras()")
