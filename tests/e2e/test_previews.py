"""Before Python is there, a returning player sees their own screen. Home takes taps."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.harness import at_time, axe_violations, wait_ready
from tests.e2e.host import BASE
from tests.visitor import NOON, Visitor

CLOCK = at_time(datetime.fromtimestamp(NOON, UTC)) + "; ahead = 864e5 * Number(window.name)"
WORDS = "document.getElementById('app').innerText"


@pytest.fixture
def returning(open_page, host):
    """A player who has solved today's code, at home with a solo round under way."""
    host.cache_control = "no-store"  # so that the host can hold Python up at every visit
    tab = Visitor().tap("daily").solve().tap("home").tap("solo").play("A?roy")
    return open_page(stored=tab.storage.items, init_script=CLOCK, timezone_id="UTC")


def reload_without_python(page, host, days_later=0):
    host.release()
    host.hold(".wasm")
    page.evaluate(f"window.name = {days_later}")
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("html:not([data-ready])")).to_have_attribute("data-boot", "shown")


def start_python(page, host):
    host.release()
    wait_ready(page)


def test_a_reload_shows_the_board_as_not_ready_and_its_taps_do_nothing(returning, host):
    page = returning
    do.go_on(page, "decode")
    reload_without_python(page, host)
    assert do.score(page) == 1
    expect(page.get_by_text("Starting…")).to_be_visible()
    assert axe_violations(page) == []
    move = [*(f'[data-colour="{c}"]' for c in "ogb"), '[data-line="B"]', '[data-action="confirm"]']
    for selector in move:
        expect(page.locator(selector)).to_be_disabled()
        page.locator(selector).tap(force=True)
    start_python(page, host)
    assert do.score(page) == 1
    expect(page.locator("[data-colour][aria-pressed=true], .boot-words")).to_have_count(0)
    do.play(page, "B?ogb")
    assert do.score(page) == 2


def test_home_is_the_players_own_today_tomorrow_and_next_week(returning, host):
    page = returning
    seen = []
    for days_later in (0, 1):
        reload_without_python(page, host, days_later)
        seen.append(page.evaluate(WORDS))
        start_python(page, host)
        assert seen[-1] == page.evaluate(WORDS)
    assert seen[0] != seen[1]

    reload_without_python(page, host, 7)
    early = page.evaluate(WORDS).splitlines()
    do.act(page, "confirm")
    start_python(page, host)
    assert do.score(page) == 1
    do.act(page, "home")
    assert set(early) <= set(page.evaluate(WORDS).splitlines())


def test_a_board_of_another_day_layout_language_version_or_position_never_shows(returning, host):
    page = returning
    do.go_on(page, "decode")
    reload_without_python(page, host)
    kept = page.evaluate("key => sessionStorage[key]", key := f"ninecubes-preview:{BASE}")
    version = page.evaluate("nineCubes.boot.version")

    def screen(text=kept, days_later=0):
        page.evaluate("item => sessionStorage.setItem(...item)", [key, text])
        page.evaluate(f"window.name = {days_later}")
        page.reload(wait_until="domcontentloaded")
        return page.locator("[data-screen]").get_attribute("data-screen")

    assert screen() == "decode"
    assert screen(days_later=1) == "loading"
    assert screen(kept.replace(version, "an older one")) == "loading"
    assert screen(kept.replace('"language":"en"', '"language":"fr"')) == "loading"
    assert screen(kept[:-9]) == "loading"
    page.set_viewport_size({"width": 640, "height": 360})
    assert screen() == "loading"
    page.set_viewport_size({"width": 360, "height": 640})
    assert screen() == "decode"
    do.store(page, {"anything": "that another tab has saved"})
    assert screen() == "loading"


def test_home_is_not_shown_in_the_place_of_a_reloaded_result(returning, host):
    page = returning
    do.act(page, "daily")
    result = page.locator("[data-screen]").get_attribute("data-screen")
    reload_without_python(page, host)
    do.on_screen(page, "loading")
    expect(page.get_by_text("Starting…")).to_be_visible()
    assert axe_violations(page) == []
    start_python(page, host)
    do.on_screen(page, result)


def test_home_is_not_shown_in_the_place_of_a_link(open_page, host):
    host.hold(".wasm")
    page = open_page(ready=False, suffix="#any-link")
    do.on_screen(page, "loading")
    expect(page.locator(".demonstration")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_home_that_another_tab_has_outdated_keeps_to_what_is_always_true(returning, host):
    page = returning
    reload_without_python(page, host)
    expect(page.locator('[data-action="learn"] small')).to_be_visible()
    do.store(page, {"anything": "that another tab has saved"})
    page.reload(wait_until="domcontentloaded")
    expect(page.locator('[data-action="learn"] small')).to_be_hidden()


def test_a_first_visit_shows_a_question_and_a_guess_without_words(open_page, host):
    host.hold(".wasm")
    page = open_page(ready=False)
    demonstration = page.locator(".demonstration")
    expect(demonstration).to_be_in_viewport()
    assert demonstration.text_content() == ""
    assert demonstration.evaluate("node => node.getAnimations({subtree: true}).length") > 0
    assert axe_violations(page) == []
    start_python(page, host)
    expect(demonstration).to_have_count(0)


@pytest.mark.parametrize(("theme", "system"), [("dark", "light"), ("light", "dark")])
def test_a_chosen_theme_is_there_before_python(open_page, host, theme, system):
    host.hold(".wasm")
    stored = Visitor().tap("settings").tap("theme", theme).storage.items
    page = open_page(stored=stored, color_scheme=system, ready=False)
    scheme = page.evaluate("getComputedStyle(document.documentElement).colorScheme")
    assert set(scheme.split()) - {"only"} == {theme}
    expect(page.locator('meta[name="darkreader-lock"]')).to_be_attached()


def test_a_puzzles_clock_counts_the_time_in_which_its_preview_could_be_read(open_page, host):
    host.cache_control = "no-store"
    page = open_page()
    do.act(page, "puzzle")
    do.act(page, "menu")
    do.act(page, "timer")
    do.act(page, "back")
    reload_without_python(page, host)
    expect(page.locator("[data-cell]")).to_have_count(9)
    page.evaluate("const now = performance.now(); performance.now = () => now + 15_000")
    page.evaluate("""addEventListener("ninecubes:ready", () => {
        delete performance.now;
        window.clock = document.querySelector(".clock").textContent;
    })""")
    start_python(page, host)
    assert page.evaluate("clock") >= "0:15"
