"""Playing by keyboard, by screen reader, and with other eyes."""

from base64 import b64encode
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.harness import axe_violations
from tests.e2e.play import CODE, act, on_screen
from tests.features.real_box.helpers import at_the_box

NAMES = dict(zip("roygbw", ["Red", "Orange", "Yellow", "Green", "Blue", "White"], strict=True))
RECORD_SPEECH = """window.spoken = [];
    new MutationObserver(changes => changes.forEach(change => {
        if (change.target.role === "status") spoken.push(change.target.textContent);
    })).observe(document, {childList: true, subtree: true})"""


def test_axe_finds_nothing_in_the_real_page_as_it_changes(open_page):
    page = open_page(reduced_motion="reduce")
    assert axe_violations(page) == []
    act(page, "solo")
    do.play(page, "B?ogb")
    assert axe_violations(page) == []
    act(page, "menu")
    assert axe_violations(page) == []


def tab_to(page, selector):
    """Press Tab until the control has the focus, which must be visible."""
    for _ in range(60):
        if page.locator(f"{selector}:focus-visible").count():
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {selector}")


def press(page, action):
    expect(page.locator(f'[data-action="{action}"]')).to_be_enabled()
    tab_to(page, f'[data-action="{action}"]')
    page.keyboard.press("Enter")


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)


def test_a_whole_game_by_keyboard(open_page):
    page = open_page("laptop")
    press(page, "pass-and-play")
    tab_to(page, "#field-player-0")
    page.keyboard.type("Ann 1\n\n")
    for cost in (3, 0):
        on_screen(page, "code")
        tab_to(page, '[data-cell="A1"]')
        for row in CODE.split("/"):
            for colour, step in zip(row, ["ArrowRight", "ArrowRight", "ArrowDown"], strict=True):
                keys(page, str("roygbw".index(colour) + 1), "Space", step)
            keys(page, "ArrowLeft", "ArrowLeft")
        press(page, "confirm")
        press(page, "confirm")
        expect(page.locator("h1")).to_be_focused()
        if cost:
            keys(page, "2", "4", "5", "b", "Enter", "1", "3", "4", "8", "Enter")
            expect(page.locator('[data-action="confirm"]')).to_be_focused()
            tab_to(page, '[data-cell="B2"]')
            keys(page, "1", "Enter")
            expect(page.locator('[data-cell="B2"]')).to_be_focused()
            expect(page.locator('[data-cell="B2"] .halo')).to_be_visible()
            press(page, "confirm")
        keys(page, "t")
        page.keyboard.type(" ".join(do.guesses(CODE)) + "\n")
        if cost:
            assert do.score(page) == cost
            press(page, "confirm")
    expect(page.locator("h1")).to_contain_text("Ann 1 wins")


def test_the_focus_never_passes_to_another_control(open_page):
    page = open_page("laptop", stored=at_the_box().storage.items)
    do.go_on(page, "decode")
    keys(page, "1", "2", "3", "a")
    for next_label in ("None of them", "Confirm"):
        expect(page.locator('[data-action="confirm"]:not([aria-disabled])')).to_be_focused()
        keys(page, "Enter")
        expect(page.locator('[data-action="confirm"]')).to_have_text(next_label)
    expect(page.locator('[data-action="confirm"]')).to_be_focused()
    keys(page, "Shift", "Enter")
    assert do.score(page) == 1
    assert not any("helped" in text for text in do.stored(page).values())


@pytest.mark.parametrize("undo", ["Control+z", "u", "Backspace"])
def test_enter_works_after_an_undo(open_page, undo):
    page = open_page("laptop")
    act(page, "solo")
    keys(page, "1", "ArrowUp", "Enter", undo, "Enter")
    expect(page.locator(".prompt")).to_contain_text("Red in B2?")
    keys(page, "Escape", undo, "Enter")
    expect(page.locator(".move-list li")).to_have_count(1)


def test_a_dialog_takes_the_focus_and_gives_it_back(open_page):
    page = open_page("laptop")
    act(page, "solo")
    press(page, "menu")
    expect(page.locator("#dialog-title")).to_be_focused()
    keys(page, "1", "Shift+Tab", "Shift+Tab")
    expect(page.locator(".page :focus, [data-colour][aria-pressed=true]")).to_have_count(0)
    keys(page, "Escape")
    expect(page.locator('[data-action="menu"]')).to_be_focused()


def test_escape_and_a_tap_beside_a_dialog_close_it_and_drop_its_entry_in_the_history(open_page):
    page = open_page("laptop")
    act(page, "solo")
    entry = page.evaluate("history.state")
    for close in (lambda: keys(page, "Escape"), lambda: page.mouse.click(5, 5)) * 2:
        act(page, "menu")
        expect(page.locator("dialog:modal")).to_be_visible()
        expect(page.locator("[data-held]")).to_have_count(0)
        close()
        expect(page.locator("dialog:modal")).to_have_count(0)
        page.wait_for_function("entry => history.state === entry", arg=entry)
        on_screen(page, "decode")


def test_a_message_is_heard_and_can_be_closed_while_a_dialog_is_open(open_page):
    page = open_page()
    page.evaluate("navigator.share = undefined; navigator.clipboard.writeText = async () => {}")
    for action in ("puzzle", "menu", "share-puzzle"):
        act(page, action)
    expect(page.locator("dialog:modal [role=status]")).to_contain_text("Copied")
    act(page, "dismiss")
    expect(page.locator(".toast")).to_have_count(0)
    expect(page.locator("#dialog-title")).to_be_focused()


def test_shortcuts_suit_other_layouts_leave_the_browsers_alone_and_can_be_turned_off(open_page):
    page = open_page("laptop")
    act(page, "solo")

    def used(key, code, **modifiers):
        event = {"key": key, "code": code, "bubbles": True, "cancelable": True, **modifiers}
        send = "event => !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', event))"
        return page.evaluate(send, event)

    assert not any(used("1", "Digit1", **{key: True}) for key in ("ctrlKey", "altKey", "metaKey"))
    assert all([used("&", "Digit1"), used("2", "Numpad2"), used('"', "Digit3"), used("и", "KeyB")])
    expect(page.locator(".prompt")).to_have_text("Red, orange or yellow in column B? 1 point")
    act(page, "menu")
    act(page, "settings")
    act(page, "toggle", "shortcuts")
    act(page, "back")
    assert not used("1", "Digit1")


def test_a_whole_game_through_roles_and_names_alone(open_page):
    page = open_page(init_script=RECORD_SPEECH)

    def push(*names):
        for name in names:
            page.get_by_role("button", name=name).click()

    def lay(code):
        for guess in do.guesses(code):
            page.get_by_role("button", name=NAMES[guess[-1]], exact=True).click()
            push(f"{guess[:2]}.")

    push("Pass and play")
    page.get_by_role("textbox", name="Player 2").fill("Bob")
    page.get_by_role("button", name="Start", exact=True).click()
    for asks in (True, False):
        expect(page.get_by_role("heading", level=1)).to_have_accessible_description(
            "Your code is a secret, and a screen reader speaks the colours that you pick. "
            "Use headphones, or shuffle."
        )
        lay(CODE)
        expect(page.get_by_role("button", name="B2. Filled.")).to_be_visible()
        push("Close the lid", "Start decoding")
        if asks:
            push("Orange", "Green", "Blue", "Column B. No tiles.")
            page.get_by_role("button", name="Ask", exact=True).click()
            push("Red", "B2. Empty.")
            page.get_by_role("button", name="Guess", exact=True).click()
            for known in ("Column B. Has green. Has no orange or blue.", "B2. Not red."):
                expect(page.get_by_role("button", name=known)).to_be_visible()
            expect(page.get_by_role("img", name="Score: 2 points.")).to_be_visible()
        lay(CODE)
        push("Guess 9 tiles")
        codes = page.get_by_role("img", name="The code. Row 1: red, green, blue.")
        expect(codes).to_have_count(1 if asks else 2)
        if asks:
            push("Swap roles")
    expect(page.get_by_role("heading", name="Player 1 wins")).to_be_visible()
    answers = [line for line in page.evaluate("spoken") if "Score" in line]
    assert answers == [
        "Column B has green. No orange or blue. Score: 1 point.",
        "No, B2 is not red. Score: 2 points.",
        "Yes, 9 tiles are right. Score: 2 points.",
        "Yes, 9 tiles are right. Score: 0 points.",
    ]


# The share of a screenshot's pixels that differ clearly in lightness from another's.
DIFFERENCE = """async shots => {
    const [a, b] = await Promise.all(shots.map(async text => {
        const bytes = Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
        const picture = await createImageBitmap(new Blob([bytes]));
        const pen = new OffscreenCanvas(32, 32).getContext("2d");
        pen.filter = "grayscale(1)";
        pen.drawImage(picture, 0, 0, 32, 32);
        return pen.getImageData(0, 0, 32, 32).data;
    }));
    return a.filter((level, i) => i % 4 === 0 && Math.abs(level - b[i]) > 40).length / 1024;
}"""


def eyes_in_turn(page):
    devtools = page.context.new_cdp_session(page)
    for eyes in ("protanopia", "deuteranopia", "tritanopia", "achromatopsia"):
        devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": eyes})
        yield eyes
    devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": "none"})
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    yield "auto-dark"
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    page.emulate_media(forced_colors="active")
    yield "forced"


def test_tiles_differ_from_each_other_and_from_an_empty_cell_without_colour(open_page):
    page = open_page()
    act(page, "challenge")
    do.compose(page, *do.guesses("roy/gbw/rrr")[:6])
    for eyes in eyes_in_turn(page):
        shots = [
            b64encode(cell.screenshot()).decode() for cell in page.locator("[data-cell]").all()[:7]
        ]
        for pair in combinations(shots, 2):
            assert page.evaluate(DIFFERENCE, pair) > 0.08, eyes
        assert page.evaluate(DIFFERENCE, shots[5:]) > 0.5, eyes  # white against empty


def test_pinch_zoom_is_allowed_but_fast_taps_neither_zoom_nor_select(open_page):
    page = open_page("laptop")
    viewport = page.locator('meta[name="viewport"]').get_attribute("content")
    assert "scalable" not in viewport and "maximum" not in viewport
    expect(page.locator("html")).to_have_css("touch-action", "manipulation")
    act(page, "solo")
    page.locator('[data-line="A"] text').dblclick()
    assert page.evaluate("getSelection().toString()") == ""
