"""Two people, one screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.harness import reload
from tests.e2e.play import CODE, OTHER_CODE, act, go_on, on_screen

FIRST_ROUND = [("B?ogb", 1), ("2?ryg", 2), ("B2=r", 3), ("B2=g", 3)]


def position(page):
    expect(page.locator("[data-held]")).to_have_count(0)
    return page.locator(".board").aria_snapshot()


@pytest.mark.parametrize("device", ["phone", pytest.param("laptop", marks=pytest.mark.full)])
def test_a_whole_match(open_page, device):
    page = open_page(device)
    do.start_match(page, "Ann", "Bob", wins=2)
    for move, score in FIRST_ROUND:
        do.play(page, move)
        assert do.score(page) == score
    expect(page.locator('[data-line="2"]')).to_have_attribute("data-found", "ryg")
    do.solve(page, found=["B2"])
    expect(page.locator("h1")).to_have_text("Bob cracked it for 3 points")
    # Ann wins the first game with 1 against 3, and opens the second as its decoder.
    for decoder, cost, then in ("Ann", 1, "game-over"), ("Ann", 0, None), ("Bob", 2, "game-over"):
        go_on(page, "code")
        do.hide(page, OTHER_CODE)
        expect(page.locator("h1")).to_have_text(f"{decoder}’s turn")
        go_on(page, "decode")
        do.play(page, *["A?roy", "B?roy"][:cost])
        do.solve(page, OTHER_CODE)
        if then:
            on_screen(page, then)
    expect(page.locator("h1")).to_have_text("Ann wins the match!")
    go_on(page, "code")


def test_a_reload_after_every_move_comes_back_to_the_same_position(open_page):
    page = open_page()
    act(page, "pass-and-play")
    go_on(page, "code")
    act(page, "shuffle")
    expect(reload(page).locator(".cell use")).to_have_count(0)
    for moves in ([move for move, _ in FIRST_ROUND], ["B2=g"]):
        do.hide(page)
        on_screen(reload(page), "handover")
        go_on(page, "decode")
        for move in moves:
            do.play(page, move)
            before = position(page)
            assert position(reload(page)) == before
        do.solve(page, found=["B2"])
        if len(moves) > 1:
            on_screen(reload(page), "round-over")
            act(page, "confirm")
    expect(reload(page).locator("h1")).to_contain_text("Player 1 wins")


def test_a_closed_tab_is_resumed_from_home(open_page):
    page = open_page()
    do.start_match(page)
    do.play(page, "B?ogb")
    before = position(page)
    again = open_page(beside=page)
    page.close()
    go_on(again, "decode")
    assert position(again) == before


def test_a_double_tap_neither_pays_twice_nor_skips_the_handover(open_page):
    page = open_page("laptop")
    act(page, "pass-and-play")
    go_on(page, "code")
    act(page, "shuffle")
    twice = "for (const _ of [1, 2]) document.querySelector('[data-action=confirm]').click()"
    page.evaluate(twice)
    on_screen(page, "handover")
    go_on(page, "decode")
    do.compose(page, "B?ogb")
    page.evaluate(twice)
    assert do.score(page) == 1


# Two clicks at one point: on a control, then on whatever lies there. Returns both their actions.
DOUBLE_TAP = """(control, {x, y, width, height}) => {
    const at = {clientX: x + width / 2, clientY: y + height / 2, bubbles: true};
    return [1, 2].map(detail => {
        const under = detail === 1 ? control : document.elementFromPoint(at.clientX, at.clientY);
        under.dispatchEvent(new MouseEvent("click", {...at, detail}));
        return under.closest("[data-action]")?.dataset.action;
    });
}"""


def test_a_double_tap_does_not_fall_through_to_the_next_screen(open_page):
    def box_of(action):
        return page.locator(f'[data-action="{action}"]').bounding_box()

    def double_tap(selector, over):
        """As if the control lay over that box, which it does on some screens."""
        return page.locator(f"{selector}:not([aria-disabled])").evaluate(DOUBLE_TAP, over)

    page = open_page(reduced_motion="reduce")
    act(page, "solo")
    do.play(page, "B?rgb")
    act(page, "home")
    challenge = box_of("challenge")
    act(page, "confirm")
    do.compose(page, "A?rgb")
    confirm = box_of("confirm")
    assert double_tap('[data-action="menu"]', box_of("menu")) == ["menu", "back"]
    act(page, "give-up")
    assert double_tap('.actions [data-action="back"]', confirm) == ["back", "confirm"]
    assert do.score(page) == 1
    act(page, "confirm")
    assert do.score(page) == 2
    act(page, "menu")
    assert double_tap('.dialog [data-action="home"]', challenge) == ["home", "challenge"]
    on_screen(page, "home")


def test_a_tile_in_flight_does_not_take_the_tap_meant_for_the_reserve(open_page):
    page = open_page()
    act(page, "solo")
    do.compose(page, "A?rgb")
    flights, under = page.evaluate("""() => {
        document.querySelector("[data-action=confirm]").click();
        const red = document.querySelector("[data-colour=r]").getBoundingClientRect();
        const under = document.elementFromPoint(red.x + red.width / 2, red.y + red.height / 2);
        const flights = document.getAnimations().filter(each => each.effect.target.dataset.from);
        return [flights.length, under.closest("[data-colour]")?.dataset.colour];
    }""")
    assert (flights, under) == (3, "r")


def test_the_code_is_nowhere_to_be_read_while_the_lid_is_closed(open_page):
    seen = []
    for code in (CODE, "wgy/oyb/gwr"):  # both answer B?ogb with green
        page, logged = open_page(), []
        page.on("console", lambda message, logged=logged: logged.append(message.text))
        do.start_match(page, code=code)
        do.play(page, "B?ogb")
        kept = " ".join(
            [*do.stored(page).values(), *logged, page.url, page.evaluate("history.state")]
        )
        assert not re.search(code.replace("/", r"\W*"), kept)
        expect(page.locator("[data-arriving], [data-held]")).to_have_count(0)  # it is at rest
        seen.append(page.locator("body").inner_html())
    assert seen[0] == seen[1]


def test_back_closes_things_and_never_reopens_the_lid_or_undoes_a_move(open_page):
    page = open_page()
    do.start_match(page)
    do.play(page, "B?ogb")
    act(page, "moves")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    act(page, "rules")
    page.go_back()
    on_screen(page, "decode")
    page.go_back()
    on_screen(page, "home")
    page.go_forward()
    on_screen(page, "decode")
    assert do.score(page) == 1
    act(page, "home")
    page.wait_for_function("() => !JSON.parse(history.state)?.length")
    page.go_back()
    assert page.url == "about:blank"


@pytest.mark.parametrize(("motion", "flying"), [("no-preference", 3), ("reduce", 0)])
def test_tiles_travel_unless_motion_is_reduced(open_page, motion, flying):
    page = open_page(reduced_motion=motion)
    act(page, "solo")
    do.compose(page, "B?ogb")
    count = """() => {
        document.querySelector("[data-action=confirm]").click();
        return document.getAnimations().filter(a => a.effect.target.matches("[data-from]")).length;
    }"""
    assert page.evaluate(count) == flying


def test_names_are_text_in_any_script(open_page):
    page = open_page()
    do.start_match(page, "<b>\"A'</b>", "שרה 🎲")
    expect(page.locator("h1")).to_contain_text("שרה 🎲")
    do.give_up(page)
    go_on(page, "code")
    expect(reload(page).locator(".prompt")).to_contain_text("<b>\"A'</b>, look away!")
    expect(page.locator("main b")).to_have_count(0)


def test_sound_and_vibration_are_off_until_asked_for(open_page):
    spy = """window.cues = [];
        delete Navigator.prototype.userActivation;  // as in older Firefox
        navigator.vibrate = () => cues.push("vibration");
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => cues.push("sound")"""
    page = open_page(init_script=spy)
    act(page, "solo")
    do.play(page, "A?roy")
    assert page.evaluate("cues") == []
    act(page, "menu")
    act(page, "settings")
    act(page, "toggle", "sound")
    act(page, "toggle", "vibration")
    act(page, "back")
    page.evaluate("cues.length = 0")
    do.play(page, "B?roy")
    assert set(page.evaluate("cues")) == {"sound", "vibration"}
