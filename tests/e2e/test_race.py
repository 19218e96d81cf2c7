"""Whole races in the browser, and the show that an answer makes."""

import pytest
from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.harness import reload, run_python, wait_ready
from tests.e2e.play import CODE, OTHER_CODE, act, go_on, on_screen
from tests.e2e.still import Size, measure
from tests.race import racing
from tests.tour import tour
from tests.visitor import Visitor

CONFIRM = '[data-action="confirm"]'
COVER = "#suspense:not([hidden])"
TABLET = {"viewport": {"width": 820, "height": 1180}}


def has_move(page, seat):
    expect(page.locator("[data-mover]")).to_have_attribute("data-mover", str(seat))


def resumed(open_page, tab, *device, **options):
    """At the real speed of animations, which a page has if the harness does not wait for it."""
    page = wait_ready(open_page(*device, stored=tab.storage.items, ready=False, **options))
    go_on(page, "decode")
    return page


def test_a_whole_race_on_a_phone(open_page):
    page = open_page()
    do.start_race(page, "Ann", "Ben")
    do.play(page, "B2=g", "B?ogb")
    has_move(page, 1)
    expect(page.locator("#announcer")).to_contain_text("Ann’s turn")
    act(page, "confirm")
    has_move(page, 0)
    act(page, "look", 1)
    expect(page.locator("h1")).to_have_text("Ben’s board")
    page.go_back()
    do.play(page, "A1=r")
    has_move(reload(page), 1)
    do.compose(page, *(guess for guess in do.guesses(CODE) if guess != "B2=g"))
    act(page, "confirm")
    act(page, "confirm")
    expect(page.locator(".stake")).to_contain_text("Last chance")
    do.solve(page, OTHER_CODE)
    expect(page.locator("[data-winner]")).to_have_attribute("data-winner", "draw")
    expect(page.locator(".overall")).to_contain_text("1 draw")
    act(page, "one-at-a-time")
    do.hide(page)
    on_screen(page, "handover")


def test_on_a_laptop_the_keyboard_follows_the_move_from_board_to_board(open_page):
    page = open_page("laptop")
    do.start_race(page, "Ann", "Ben")
    expect(page.locator(".board")).to_have_count(2)
    for seat, line in (1, "a"), (0, "b"), (1, "c"):
        has_move(page, seat)
        for key in ("1", "2", "3", line, "Enter"):
            page.keyboard.press(key)
    page.keyboard.press("t")
    page.keyboard.type("A1=w A2=r")
    page.keyboard.press("Enter")
    has_move(page, 1)
    expect(page.locator("[data-dialog]")).to_have_count(0)
    assert do.score(page) == 2
    page.locator(".resting .cell").first.click(force=True)
    for key in "Space", "Enter", "ArrowDown":  # on the resting board, only the last does anything
        page.keyboard.press(key)
    expect(page.locator('[data-cell="B2"]')).to_be_focused()


def test_a_turned_board_takes_taps_and_drags(open_page):
    page = resumed(open_page, racing(), **TABLET)
    act(page, "turn-board")
    assert do.middle(page, "A1")[1] > do.middle(page, "A3")[1]
    do.drag(page, "r", "A1")
    act(page, "confirm")
    expect(page.locator('[data-cell="A1"]')).to_have_attribute("data-tile", "r")
    do.play(page, "B?ogb")
    has_move(page, 0)
    assert do.middle(page, "A1")[1] < do.middle(page, "A3")[1]


def test_a_touch_tablet_on_its_side_has_no_field_for_typed_moves(open_page):
    page = resumed(open_page, Visitor().start_match(), viewport={"width": 1180, "height": 820})
    expect(page.locator("#field-move")).to_have_count(0)
    assert page.locator(".square").bounding_box()["width"] > 750


def test_a_race_against_the_computer_needs_no_tap_for_its_turns(open_page):
    page = open_page()
    act(page, "computer")
    act(page, "level", "master")
    act(page, "race")
    go_on(page, "code")
    do.hide(page)
    do.play(page, "A?roy", "B?roy", "C?roy")
    expect(page.locator('[data-action="look"][data-value="1"]')).to_contain_text("3 points")
    expect(page.locator("h1")).to_have_text("Your turn")


def test_neither_the_strip_nor_a_stake_shrinks_the_board_of_a_common_phone(stills):
    stops = [*tour("race", "de", ["tall"]), *tour("results", "de", ["tall"])]
    screens = [stop.markup["tall"] for stop in stops]
    width = "() => document.querySelector('.cell .well')?.getBoundingClientRect().width ?? 99"
    assert 72 <= min(measure(stills.page(Size(390, 750, "tall"), "de"), screens, width)) < 99


# For each tile of an answer, the time at which it comes into sight.
APPEARANCES = """() => new Promise(resolve => {
    document.querySelector("[data-action=confirm]").click();
    const look = () => {
        const flights = document.getAnimations().filter(each => !each.animationName);
        if (flights.length < 3) return requestAnimationFrame(look);
        resolve(flights.map(({effect}) => [effect.target.dataset.from,
            effect.getKeyframes().find(each => each.opacity > 0).offset
                * effect.getTiming().duration,
            getComputedStyle(document.querySelector(".say")).opacity]));
    };
    look();
})"""


def test_a_questions_tiles_come_one_at_a_time_and_its_words_last(open_page):
    page = resumed(open_page, Visitor().start_match())
    do.compose(page, "B?ogb")
    colours, times, words = zip(*page.evaluate(APPEARANCES), strict=True)
    assert (colours, set(words)) == (("o", "g", "b"), {"0"})
    assert times == pytest.approx([0, 300, 600])
    expect(page.locator(".say")).to_have_css("opacity", "1")


FREEZE = """() => {
    document.querySelector("[data-action=confirm]").click();
    document.querySelector("#suspense")?.getAnimations().forEach(each => each.pause());
}"""


def test_a_bet_is_saved_at_once_and_the_tap_that_skips_its_show_passes_no_turn(open_page):
    page = resumed(open_page, racing())
    do.compose(page, "B2=r")
    page.wait_for_selector(f"{CONFIRM}:not([aria-disabled])")
    page.evaluate(FREEZE)
    assert (page.locator(COVER).count(), do.score(page)) == (1, 1)
    assert "B2=r" in str(do.stored(page))
    box = page.locator(CONFIRM).bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator(COVER)).to_have_count(0)
    expect(page.locator("[data-held]")).to_have_count(0)
    has_move(page, 1)


def test_the_tap_that_skips_a_questions_show_passes_no_turn(open_page):
    page = resumed(open_page, racing())
    do.compose(page, "B?ogb")
    page.wait_for_selector(f"{CONFIRM}:not([aria-disabled])")
    page.evaluate(APPEARANCES)
    page.evaluate("document.getAnimations().forEach(each => each.pause())")
    box = page.locator(CONFIRM).bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator(".say")).to_have_css("opacity", "1")
    expect(page.locator("[data-held]")).to_have_count(0)
    has_move(page, 1)


def test_a_tap_on_a_colour_skips_the_show_and_counts(open_page):
    page = resumed(open_page, racing())
    do.compose(page, "B2=g")
    page.wait_for_selector(f"{CONFIRM}:not([aria-disabled])")
    page.evaluate(FREEZE)
    expect(page.locator(COVER)).to_have_count(1)
    do.tap_place(page, "r")
    expect(page.locator(COVER)).to_have_count(0)
    expect(page.locator('[data-colour="r"]')).to_have_attribute("aria-pressed", "true")


def test_a_result_keeps_still_under_its_bet_until_a_tap_on_nothing_skips_that(open_page):
    page = resumed(open_page, Visitor().tap("solo").play("A?roy"))
    do.compose(page, *do.guesses(do.peek(page)))
    page.wait_for_selector(f"{CONFIRM}:not([aria-disabled])")
    at_once = f"""() => (({FREEZE})(), [document.activeElement.tagName,
        ...[".doors", ".finished"].map(each => document.querySelector(each).checkVisibility())])"""
    assert page.evaluate(at_once) == ["H1", True, False]  # the picture comes a frame later
    expect(page.locator(".finished")).to_be_visible()
    states = "document.querySelector('#app').getAnimations({subtree: true}).map(a => a.playState)"
    assert set(page.evaluate(states)) == {"paused"}
    page.touchscreen.tap(3, 200)
    expect(page.locator(COVER)).to_have_count(0)
    assert "paused" not in page.evaluate(states)


def test_a_drag_skips_the_show_as_its_tile_lifts(open_page):
    page = resumed(open_page, racing(), "laptop")
    do.compose(page, "B2=g")
    page.wait_for_selector(f"{CONFIRM}:not([aria-disabled])")
    page.evaluate(FREEZE)
    page.mouse.move(*do.middle(page, "r"))
    page.mouse.down()
    page.mouse.move(*do.middle(page, "A1"), steps=3)
    expect(page.locator("#dragged")).to_have_count(1)
    expect(page.locator(COVER)).to_have_count(0)


def test_reduced_motion_holds_no_beat(open_page):
    page = resumed(open_page, racing(), reduced_motion="reduce")
    do.compose(page, "B2=g")
    page.wait_for_selector(f"{CONFIRM}:not([aria-disabled])")
    page.evaluate(FREEZE)
    assert page.locator(COVER).count() == 0
    expect(page.locator('[data-cell="B2"]')).to_have_attribute("data-tile", "g")


# The loudest sample of each cue, the loudest of its first few, and its last.
LISTEN = """
import js
from game.browser import sound
heard = {}
for name in sound.NOTES:
    audio = js.OfflineAudioContext.new(1, 88200, 44100)
    sound.schedule(audio, ((0, name),))
    wave = (await audio.startRendering()).getChannelData(0).to_py().tolist()
    heard[name] = [max(map(abs, wave)), max(map(abs, wave[:9])), abs(wave[-1])]
heard
"""


def test_every_sound_is_soft_starts_without_a_click_and_dies_away(open_page):
    heard = run_python(open_page(), LISTEN)
    assert all(
        0.03 < peak < 0.4 and start < 0.02 and not end for peak, start, end in heard.values()
    )
    assert min(heard, key=heard.get) == "tap"
