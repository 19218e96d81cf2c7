"""A return visit starts from a memory snapshot, and does without one that is not sound."""

import pytest

from tests.e2e import play as do
from tests.e2e.harness import IPHONE, PATIENCE_MS, reload, run_python, wait_offline_ready
from tests.e2e.test_other_browsers import Player, firefox, webkit
from tests.e2e.test_pyodide import LATE_PATHS

AS_AN_IPAD = """Object.defineProperty(Navigator.prototype, "platform", { get: () => "MacIntel" });
    Object.defineProperty(Navigator.prototype, "maxTouchPoints", { get: () => 5 })"""

# Pyodide's wasm-gc code is in two small modules of its own, which it compiles from bytes.
COUNT_WASM_GC = """window.smallModules = 0;
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => (smallModules++, compile(bytes));
    WebAssembly.Module = new Proxy(Module, { construct(_, [bytes]) {
        smallModules += new Uint8Array(bytes).join().includes(",251,"); // the prefix of wasm-gc
        return new Module(bytes);
    } })"""

TOOLS = """
const name = `ninecubes:${nineCubes.base}`;
const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
async function use(request) {
    const database = await done(indexedDB.open(name));
    const table = database.transaction("snapshots", "readwrite").objectStore("snapshots");
    const result = await done(request(table));
    database.close();
    return result;
}
async function rewrite(change) {
    const [key] = await use((all) => all.getAllKeys());
    const stored = await use((all) => all.get(key));
    const bytes = new Uint8Array(await new Response(stored.memory).arrayBuffer());
    const [newKey, checksum] = await change(bytes, key, stored.checksum);
    await use((all) => all.clear());
    await use((all) => all.put({ ...stored, memory: bytes.buffer, checksum, key: newKey }, newKey));
}
"""

# What is done to the snapshot, and what the next visit then reports.
MISHAPS = {
    "nothing": ("", "used"),
    "one bit changed": (
        "await rewrite((bytes, ...rest) => ((bytes[bytes.length >> 1] ^= 1), rest))",
        "stored",
    ),
    "refused by Pyodide": (
        """await rewrite(async (bytes, key) => {
            bytes[0] = 7;
            const loader = nineCubes.base + nineCubes.boot.files.loader;
            const { checksumOf } = await import(loader.replace("python.js", "snapshot.js"));
            return [key, checksumOf(bytes.buffer)];
        })""",
        "stored",
    ),
    "of another version": (
        "await rewrite((_, key, checksum) => [key.replace(nineCubes.boot.version, 'x'), checksum])",
        "stored",
    ),
    "missing": ("await done(indexedDB.deleteDatabase(name))", "stored"),
    "cannot be stored": (
        """await done(indexedDB.deleteDatabase(name));
        const opening = indexedDB.open(name);
        const refusesKeys = { keyPath: "x" };
        opening.onupgradeneeded = () => opening.result.createObjectStore("snapshots", refusesKeys);
        (await done(opening)).close()""",
        "unavailable",
    ),
}


COUNT_WORKERS = """window.workers = { started: 0, stopped: 0 };
    const Real = Worker;
    class Counted extends Real {
        constructor(...details) { super(...details); workers.started++; }
        postMessage(message) { if (!window.stuck) super.postMessage(window.broken ? {} : message); }
        terminate() { super.terminate(); workers.stopped++; }
    }
    window.Worker = function (url, options) {
        return new (String(url).includes("snapshot-worker") ? Counted : Real)(url, options);
    }"""


def script(code):
    return f"(async () => {{ {TOOLS}\n{code} }})()"


def outcome(page):
    page.wait_for_selector("html[data-snapshot]", state="attached", timeout=PATIENCE_MS)
    return page.locator("html").get_attribute("data-snapshot")


def test_every_mishap_gives_way_to_a_normal_start(open_page):
    page = open_page(service_worker=True)
    do.act(page, "solo")
    assert outcome(page) == "stored"
    for score, (name, (mishap, expected)) in enumerate(MISHAPS.items(), 1):
        page.evaluate(script(mishap))
        assert outcome(reload(page)) == expected, name
        do.play(page, "B?ogb")
        assert do.score(page) == score


def test_a_return_visit_opens_no_archive_and_has_no_page_left_to_import(open_page):
    page = open_page(service_worker=True)
    assert (outcome(page), outcome(reload(page))) == ("stored", "used")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert [url for url in fetched if "/library-" in url or "/game-" in url] == []
    files = run_python(page, "import os; [n for _, _, ns in os.walk('/site/game') for n in ns]")
    assert "en.json" in files
    assert [name for name in files if name.endswith(".pyc")] == []
    assert "Did you mean: 'colour'?" in run_python(page, LATE_PATHS)
    page.add_init_script("window.Worker = class { constructor() { throw Error('blocked'); } }")
    assert outcome(reload(page)) == "unavailable"


def test_it_waits_for_a_pause_and_stops_when_play_goes_on(open_page):
    playing = "window.playing = setInterval(() => dispatchEvent(new Event('pointerdown')), 200)"
    page = open_page(service_worker=True, init_script=f"{COUNT_WORKERS}; stuck = true; {playing}")
    wait_offline_ready(page)
    page.wait_for_function(
        "since => performance.now() > since + 7000", arg=page.evaluate("performance.now()")
    )
    assert page.evaluate("clearInterval(playing), workers.started") == 0
    page.wait_for_function("() => workers.started === 1")
    page.evaluate("stuck = false")
    do.act(page, "solo")
    assert page.evaluate("workers.stopped") == 1
    assert outcome(page) == "stored"


def test_where_it_fails_it_is_not_tried_again_for_a_week(open_page):
    clock = "const now = Date.now; Date.now = () => now() + 864e5 * Number(window.name)"
    page = open_page(service_worker=True, init_script=f"{COUNT_WORKERS}; broken = true; {clock}")
    assert (outcome(page), page.evaluate("workers.started")) == ("unavailable", 1)
    assert (outcome(reload(page)), page.evaluate("workers.started")) == ("unavailable", 0)
    page.evaluate("window.name = 8")
    assert (outcome(reload(page)), page.evaluate("workers.started")) == ("unavailable", 1)


@pytest.mark.other_browsers
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_every_mishap_gives_way_in_other_browsers_too(host, launch):
    with launch() as driver:
        driver.set_window_size(1280, 800)
        driver.get(host.url)
        player = Player(driver)
        player.begin()
        player.click("action", "solo")
        assert player.find("html[data-snapshot]").get_attribute("data-snapshot") == "stored"
        for score, (name, (mishap, expected)) in enumerate(MISHAPS.items(), 1):
            driver.execute_async_script(f"{script(mishap)}.then(arguments[0])")
            driver.get("about:blank")  # Firefox's `refresh` would go past the service worker
            driver.get(host.url)
            player.begin()
            found = player.find("html[data-snapshot]").get_attribute("data-snapshot")
            assert found == expected, name
            player.click("action", "confirm")
            player.compose("B?ogb")
            player.confirm("decode")
            player.find(f'[data-score="{score}"]')
            assert player.errors() == []


def test_a_snapshot_holds_nothing_of_the_players_and_repeats_no_code(open_page, host):
    page = open_page(service_worker=True)
    do.start_match(page, "Quetzalina", "Bob")
    assert outcome(page) == "stored"
    page.evaluate(script(MISHAPS["missing"][0]))
    assert outcome(reload(page)) == "stored"  # made anew, while the page holds the match
    holds = """const [stored] = await use((all) => all.getAll());
        return (await new Response(stored.memory).text()).includes({!r})"""
    assert page.evaluate(script(holds.format("pass-and-play")))
    assert not page.evaluate(script(holds.format("Quetzalina")))

    draw = "from game.browser.main import _secret_randrange; str(_secret_randrange(2**64))"
    assert run_python(reload(page), draw) != run_python(reload(page), draw)
    assert outcome(page) == "used"


@pytest.mark.parametrize(
    ("agent", "disguise"),
    [(IPHONE, ""), pytest.param(None, AS_AN_IPAD, marks=pytest.mark.full)],
    ids=["iPhone", "iPad"],
)
def test_ios_is_spared_the_wasm_gc_that_crashed_it_and_plays_a_game(open_page, agent, disguise):
    page = open_page(
        service_worker=True, user_agent=agent, init_script=f"{COUNT_WASM_GC};\n{disguise}"
    )
    do.act(page, "solo")
    do.play(page, "B?ogb")
    assert (outcome(page), page.evaluate("smallModules")) == ("stored", 0)
    assert (outcome(reload(page)), page.evaluate("smallModules")) == ("used", 0)
    do.solve(page, do.peek(page))


def test_other_devices_do_use_wasm_gc(open_page):
    """Or the test of iOS could not fail."""
    assert open_page(init_script=COUNT_WASM_GC).evaluate("smallModules") == 2


def test_python_never_leaves_the_pages_own_stack(open_page):
    page = open_page()
    assert page.evaluate("'Suspending' in WebAssembly")
    assert run_python(page, "from pyodide.ffi import can_run_sync; can_run_sync()") is False
