"""From the first byte to `data-ready`, and everything that can go wrong on the way."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.cli.build.prerender import pages
from tests.e2e.harness import FAILED_REQUEST, axe_violations, reload, run_python, wait_ready
from tests.e2e.host import BASE
from tests.e2e.play import act

PAGES = pages()
TEXTS = PAGES["en"]["texts"]

LAYOUT_SHIFTS = """
window.shifts = [];
new PerformanceObserver((list) => shifts.push(...list.getEntries().map((entry) => entry.value)))
  .observe({ type: "layout-shift", buffered: true });
"""

BLOCKED_STORAGE = """
const deny = { get() { throw new DOMException("Denied", "SecurityError"); } };
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, deny);
}
Object.defineProperty(navigator, "serviceWorker", deny);
"""


@pytest.fixture
def open_waiting(open_page, host):
    """Opens the game with Python's download stuck half way, until `host.release()`."""
    host.hold(".wasm")
    return lambda *args, **options: open_page(*args, ready=False, **options)


def screen(page, name):
    return page.locator(f'[data-screen="{name}"]')


def action(page, name):
    return page.locator(f'[data-action="{name}"]').first


def shows(page, markup):
    """Whether #app has exactly the words of `markup`."""
    return page.evaluate(
        """(markup) => {
            const template = Object.assign(document.createElement("template"), {innerHTML: markup});
            return document.getElementById("app").textContent === template.content.textContent;
        }""",
        markup,
    )


def expect_failure(page, message):
    expect(page.locator("#boot-failure")).to_contain_text(message)
    expect(page.get_by_role("progressbar")).to_have_count(0)


# The wait


@pytest.mark.parametrize(
    ("locale", "language"), [("en-US", "en"), ("fr-CA", "fr"), ("de", "de"), ("ja-JP", "en")]
)
def test_home_and_rules_are_readable_in_the_visitors_language_before_python(
    open_waiting, locale, language
):
    page = open_waiting(locale=locale)
    expect(screen(page, "home")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert page.title() == PAGES[language]["title"]
    assert shows(page, PAGES[language]["home"])
    action(page, "rules").tap()
    assert shows(page, PAGES[language]["rules"])
    action(page, "back").tap()
    assert shows(page, PAGES[language]["home"])
    assert page.evaluate("nineCubes.early()") is None


@pytest.mark.parametrize(
    ("saved", "language"),
    [('{"language": "nl"}', "nl"), ('{"language": "constructor"}', "fr"), ("{damaged", "fr")],
)
def test_a_saved_language_comes_before_the_browsers(open_waiting, saved, language):
    script = f"localStorage.setItem('ninecubes:{BASE}:settings', {json.dumps(saved)})"
    page = open_waiting(locale="fr", init_script=script)
    assert shows(page, PAGES[language]["home"])


def test_the_progress_bar_follows_the_download(open_waiting, host):
    page = open_waiting()
    bar = page.get_by_role("progressbar", name=TEXTS["loading"])
    expect(bar).to_have_attribute("aria-valuenow", re.compile(r"^[2-6]\d$"))
    assert axe_violations(page) == []
    host.release()
    wait_ready(page)
    expect(bar).to_have_count(0)


def test_the_last_early_tap_is_acknowledged_at_once_and_carried_out_later(open_waiting, host):
    page = open_waiting()
    action(page, "solo").tap()
    expect(action(page, "solo")).to_have_attribute("aria-busy", "true")
    action(page, "pass-and-play").tap()
    expect(page.locator("[aria-busy]")).to_have_attribute("data-action", "pass-and-play")
    host.release()
    wait_ready(page)
    expect(screen(page, "setup")).to_be_visible()
    expect(page.locator("[aria-busy]")).to_have_count(0)


def test_rules_opened_early_stay_open(open_waiting, host):
    page = open_waiting()
    action(page, "rules").tap()
    host.release()
    wait_ready(page)
    expect(screen(page, "rules")).to_be_visible()


@pytest.mark.parametrize(("device", "locale"), [("phone", "de"), ("laptop", "en")])
def test_nothing_shifts_while_starting(open_waiting, host, device, locale):
    page = open_waiting(device, locale=locale, init_script=LAYOUT_SHIFTS)
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    host.release()
    wait_ready(page)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate("shifts") == []


def test_what_the_first_screen_does_not_need_does_not_hold_it_up(open_page, host):
    host.hold("extras-")
    host.hold("uqr-")
    page = open_page()
    host.release()
    assert page.evaluate("nineCubes.qr().then((uqr) => uqr.encode('nine').size)") > 0


def test_late_downloads_are_tried_again(open_page, host):
    open_page.allow(FAILED_REQUEST)
    host.refused = {"extras-", "uqr-"}
    page = open_page()
    attempt = """() => Promise.allSettled([nineCubes.extras(), nineCubes.qr()])
        .then((results) => results.map((result) => result.status))"""
    assert page.evaluate(attempt) == ["rejected", "rejected"]
    host.refused.clear()
    assert page.evaluate(attempt) == ["fulfilled", "fulfilled"]


# Browsers and hosts that are in the way


def test_the_game_starts_when_all_storage_throws(open_page):
    page = open_page(init_script=BLOCKED_STORAGE)
    action(page, "solo").tap()
    expect(screen(page, "decode")).to_be_visible()


def test_the_start_up_gives_back_the_globals_that_it_borrows(open_page):
    page = open_page()
    assert page.evaluate("indexedDB instanceof IDBFactory")
    for name in ("fetch", "WebAssembly.instantiateStreaming", "document.body.attachShadow"):
        assert "[native code]" in page.evaluate(f"String({name})")
    assert page.evaluate("MutationObserver.prototype.observe.name") == "observe"


def test_pyscript_does_not_search_each_new_screen(open_page):
    count = """const { evaluate } = XPathExpression.prototype;
        window.searches = 0;
        XPathExpression.prototype.evaluate = function (...details) {
            return searches++, evaluate.apply(this, details);
        }"""
    page = open_page(init_script=count)
    at_start = page.evaluate("searches")
    act(page, "solo")
    assert page.evaluate("searches") == at_start > 0


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("delete window.WebAssembly", "no-wasm"),
        ("delete window.DecompressionStream", "old-browser"),
        ("CSS.supports = () => false", "old-browser"),
        ("WebAssembly.validate = () => false", "old-browser"),
    ],
)
def test_a_browser_that_cannot_run_the_game_is_told_so(open_page, host, script, reason):
    page = open_page(init_script=script, locale="fr", ready=False)
    expect_failure(page, PAGES["fr"]["texts"][reason])
    assert not [path for path in host.downloads() if path.endswith(".wasm")]


def test_without_javascript_home_shows_and_says_what_is_missing(open_page):
    open_page.allow("/loader-")  # Chromium reports the preload that it will not make
    page = open_page(java_script_enabled=False, ready=False)
    expect(screen(page, "home")).to_be_visible()
    expect(page.locator("noscript p")).to_be_visible()
    assert page.locator("noscript p").text_content() == TEXTS["no-script"]
    expect(page.locator(".boot-with-script")).to_be_hidden()


def test_opening_the_file_itself_says_to_use_a_server(open_page, site):
    open_page.allow(f"CORS policy|{FAILED_REQUEST}")
    page = open_page(url=(site / "index.html").as_uri(), ready=False)
    expect_failure(page, TEXTS["file-url"])


@pytest.mark.parametrize(
    ("fault", "file"),
    [
        ("refused", "python.js"),
        ("refused", "runtime.js"),
        ("refused", "pyodide.asm.js"),
        ("refused", "/core-"),
        ("refused", "main-"),
        ("refused", ".wasm"),
        ("cut", ".wasm"),
        ("cut", "library-"),
    ],
)
def test_a_failed_download_can_be_tried_again(open_page, host, fault, file):
    open_page.allow(FAILED_REQUEST)
    getattr(host, fault).add(file)
    page = open_page(ready=False)
    expect_failure(page, TEXTS["download-failed"])
    getattr(host, fault).clear()
    with page.expect_navigation():
        page.get_by_role("button", name=TEXTS["retry"]).tap()
    wait_ready(page)


def test_losing_the_very_first_script_also_has_a_way_out(open_page, host, site):
    open_page.allow(FAILED_REQUEST)
    host.refused.add(re.search(r'<script src="(.*?)"', (site / "index.html").read_text())[1])
    page = open_page(ready=False)
    expect(page.get_by_role("alert")).to_contain_text(TEXTS["download-failed"])
    host.refused.clear()
    with page.expect_navigation():
        page.get_by_role("link", name=TEXTS["retry"]).tap()
    wait_ready(page)


def test_a_stalled_download_is_reported_and_may_still_recover(open_page, host):
    host.hold(".wasm")
    page = open_page(ready=False)
    page.clock.install()
    page.reload(wait_until="domcontentloaded")
    while not page.locator("#boot-failure").count():  # bytes still arriving restart the wait
        page.clock.fast_forward("00:30")
    host.release()
    expect(page.locator("#boot-failure")).to_have_count(0)
    wait_ready(page)


def test_a_host_that_knows_neither_wasm_nor_mjs_still_works(open_page, host):
    del host.types[".wasm"], host.types[".mjs"], host.types[".py"]
    expect(screen(open_page(), "home")).to_be_visible()


def test_scripts_sent_with_a_wrong_type_are_named(open_page, host):
    open_page.allow("MIME type")
    host.types[".js"] = "text/plain"
    page = open_page(ready=False)
    expect_failure(page, TEXTS["wrong-type"].split("{{file}}")[-1])
    expect(page.locator("#boot-failure")).to_contain_text("python.js")
    assert axe_violations(page) == []


# Safety


def test_the_policy_stops_inline_script_and_other_origins(open_page, host):
    open_page.allow("Content Security Policy|left the origin")
    page = open_page()
    page.evaluate(
        """() => document.head.append(
            Object.assign(document.createElement("script"), {textContent: "window.ran = true"}))"""
    )
    assert not page.evaluate("'ran' in window")
    elsewhere = host.url.replace("127.0.0.1", "localhost") + "preview.png"  # the same server
    page.evaluate("(url) => fetch(url, {mode: 'no-cors'}).catch(() => {})", elsewhere)
    assert BASE + "preview.png" not in host.downloads()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_uncaught_python_error_apologises_with_details_to_copy(open_page, scheme):
    open_page.allow("ZeroDivisionError|PythonError")
    page = open_page(color_scheme=scheme, permissions=["clipboard-read", "clipboard-write"])
    run_python(
        page,
        "import js, pyodide.ffi\njs.setTimeout(pyodide.ffi.create_once_callable(lambda: 1 / 0))",
    )
    dialog = page.get_by_role("alertdialog", name=TEXTS["crashed"])
    dialog.get_by_role("button", name=TEXTS["crash-copy"]).tap()
    assert "ZeroDivisionError" in page.evaluate("navigator.clipboard.readText()")
    assert axe_violations(page) == []
    with page.expect_navigation():
        dialog.get_by_role("button", name=TEXTS["crash-back"]).tap()
    wait_ready(page)


def test_a_fatal_error_of_the_interpreter_apologises(open_page):
    open_page.allow(".")
    page = open_page()
    run_python(
        page, "import js, os, pyodide.ffi\njs.setTimeout(pyodide.ffi.create_proxy(os.abort))"
    )
    expect(page.get_by_role("alertdialog", name=TEXTS["crashed"])).to_be_visible()
    reload(page)


def test_a_python_error_at_the_start_apologises(open_page, host, checkout, tmp_path):
    open_page.allow("broken on purpose")
    checkout.append("game/browser/main.py", "\nraise LookupError('broken on purpose')\n")
    host.mounts[BASE] = checkout.build(tmp_path / "broken")
    page = open_page(ready=False)
    with pytest.raises(AssertionError, match=r"(?s)browser/main\.py.*broken on purpose"):
        wait_ready(page)
    expect(page.get_by_role("progressbar")).to_have_count(0)
