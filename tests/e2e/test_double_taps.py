"""A quick second tap never does something new, whether or not the screen has changed."""

import random

import pytest
from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.play import act, on_screen

# What a player taps again on purpose: the board's places, and whatever steps or toggles.
REPEATED = {"place", "undo", "pencil", "fill-marks", "shuffle", "shown", "head-start"}
REPEATED |= {"month", "page", "step", "previous", "next-move", "show-answer", "clear", "clue"}
STEPPED_THROUGH = {"review-move", "review-master", "solution", "replay"}  # by the main button

# Two clicks at one point of a control. Nothing can come between them, however slow the machine.
DOUBLE_TAP = """(control, across) => {
    const CONTROLS = "[data-action], [data-colour], [data-line], [data-cell]";
    const seen = () => document.querySelector("#app").innerHTML + JSON.stringify(localStorage);
    control.scrollIntoView({block: "nearest"});
    const box = control.getBoundingClientRect();
    const at = {clientX: box.x + box.width * across, clientY: box.y + box.height / 2};
    return [1, 2].map(detail => {
        const under = detail === 1 ? control : document.elementFromPoint(at.clientX, at.clientY);
        const screen = document.querySelector("[data-screen]").dataset.screen, before = seen();
        const action = under?.closest(CONTROLS)?.dataset.action ?? "place";
        under?.dispatchEvent(new MouseEvent("click", {...at, detail, bubbles: true}));
        return {action, screen, changed: seen() !== before};
    });
}"""
# These would leave the page, for a share sheet, the clipboard or a file.
OUTSIDE = "[data-action^=share], [data-action^=copy], [data-action=export], [data-action=pick-file]"
ON_OFFER = f"""() => [...document.querySelectorAll("[data-action], [data-colour], [data-cell]")]
    .filter(each => each.checkVisibility())
    .filter(each => !each.closest(".page:has(+ :modal), [aria-disabled]"))
    .filter(each => !each.matches("{OUTSIDE}, .scrim"))"""


def double_tap(page, selector, across=0.5):
    return page.locator(f"{selector}:not([aria-disabled])").last.evaluate(DOUBLE_TAP, across)


def at_the_box(page, move):
    act(page, "real-box")
    do.go_on(page, "setup")
    do.go_on(page, "code")
    do.go_on(page, "decode")
    do.compose(page, move)


@pytest.mark.parametrize("way_in", ["pass-and-play", "real-box", "solo", "puzzle", "settings"])
def test_every_control_in_a_seeded_walk(open_page, way_in):
    page, rng = open_page(reduced_motion="reduce"), random.Random(way_in)
    page.evaluate("navigator.share = async () => {}")
    act(page, way_in)
    tried = set()
    for _ in range(80):
        page.keyboard.press("Shift")  # any such key ends the guard's pause
        pick = f"""([luck, across, tried]) => {{
            const all = ({ON_OFFER})();
            const fresh = all.filter(each => !tried.includes(each.dataset.action ?? "place"));
            const staying = fresh.filter(each => !/^(home|back)$/.test(each.dataset.action));
            const among = staying.length ? staying : all;
            return ({DOUBLE_TAP})(among[Math.floor(luck * among.length)], across);
        }}"""
        first, second = page.evaluate(pick, [rng.random(), rng.uniform(0.05, 0.95), list(tried)])
        tried.add(first["action"])
        if second["changed"]:
            assert (second["action"], second["screen"]) == (first["action"], first["screen"])
            assert first["action"] in REPEATED or first["screen"] in STEPPED_THROUGH, first
    assert len(tried) > 10


def test_a_seats_cross_removes_one_player(open_page):
    page = open_page()
    for action in ("pass-and-play", "add-player", "add-player"):
        act(page, action)
    double_tap(page, '[data-action="remove-player"][data-value="1"]')
    expect(page.locator('[id^="field-player-"]')).to_have_count(3)


def test_a_guess_at_the_box_is_not_answered_by_the_tap_that_asks_it(open_page):
    page = open_page()
    at_the_box(page, "B2=g")
    for across in (0.05, 0.95):
        _, second = double_tap(page, '[data-action="confirm"]', across)
        assert not second["changed"]
        page.keyboard.press("Escape")
    assert (do.score(page), page.locator('[data-cell="B2"]').get_attribute("data-tile")) == (0, "")


@pytest.mark.parametrize("by", ["finger", "keyboard"])
def test_wrong_twice_takes_no_hint(open_page, by):
    page = open_page()
    at_the_box(page, "B2=g")
    act(page, "confirm")
    if by == "finger":
        double_tap(page, '[data-action="wrong"]', 0.05)
    else:
        page.locator('[data-action="wrong"]:not([aria-disabled])').evaluate("""wrong => {
            wrong.focus();
            for (const press of [1, 2]) {
                const key = {key: "Enter", bubbles: true, cancelable: true};
                const focused = document.activeElement;
                if (focused.dispatchEvent(new KeyboardEvent("keydown", key))) focused.click();
            }
        }""")
    on_screen(page, "decode")
    assert do.score(page) == 1
    assert not any("helped" in text for text in do.stored(page).values())
