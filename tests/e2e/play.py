"""Playing the game in a page, through the attributes of its public interface."""

import re
from functools import cache

from playwright.sync_api import expect

from game import Code, Move
from game.core.model import CELLS, parts_of
from game.storage import save_format

CODE = "rgb/ygr/wro"
OTHER_CODE = "wwb/oyg/bry"

# The middle of a control, if it lies still and a tap there reaches it now.
_AIM = """selector => {
    const control = [...document.querySelectorAll(selector)].at(-1);
    const moves = each => each.playState === "running" && each.effect.target.contains(control);
    if (!control || document.getAnimations().some(moves)) return null;
    const box = control.getBoundingClientRect();
    const x = box.x + box.width / 2, y = box.y + box.height / 2;
    const reached = control.contains(document.elementFromPoint(x, y));
    return reached ? [x, y, navigator.maxTouchPoints] : null;
}"""


def tap(page, selector):
    """By touch on a touch screen, else by mouse. Waits until the control takes taps.

    Playwright's own waiting is slow, so it is kept for a control that is not yet within reach.
    """
    selector = f":is({selector}):not([aria-disabled])"
    if aim := page.evaluate(_AIM, selector):
        x, y, by_touch = aim
        return page.touchscreen.tap(x, y) if by_touch else page.mouse.click(x, y)
    press = page.tap if page.evaluate("navigator.maxTouchPoints") else page.click
    return press(f"{selector} >> nth=-1")


def place(name):
    """The selector of a colour, an arrow or a cell."""
    return ",".join(f'[data-{kind}="{name}"]' for kind in ("colour", "line", "cell"))


def tap_place(page, name):
    tap(page, place(name))


def middle(page, name):
    box = page.locator(place(name)).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@cache
def devtools(page):
    """One for the page's life: attaching and detaching would be timed as part of a drag."""
    return page.context.new_cdp_session(page)


def drag(page, source, target, steps=4):
    """From one place to another: by finger on a touch screen, else by mouse."""
    (x, y), (to_x, to_y) = middle(page, source), middle(page, target)
    if not page.evaluate("navigator.maxTouchPoints"):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(to_x, to_y, steps=steps)
        page.mouse.up()
        return
    for step in range(steps + 1):
        point = {"x": x + (to_x - x) * step / steps, "y": y + (to_y - y) * step / steps}
        kind = "touchMove" if step else "touchStart"
        devtools(page).send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    devtools(page).send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def act(page, action, value=None):
    suffix = "" if value is None else f'[data-value="{value}"]'
    tap(page, f'[data-action="{action}"]{suffix}')


def on_screen(page, name):
    expect(page.locator("[data-screen]")).to_have_attribute("data-screen", name)


def go_on(page, to):
    """Press the main button, and wait for the screen that it should lead to."""
    act(page, "confirm")
    on_screen(page, to)


def score(page):
    return int(page.locator("[data-score]").get_attribute("data-score"))


def hide(page, code=CODE):
    on_screen(page, "code")
    cubes = Code.parse(code).cubes
    for colour in dict.fromkeys(cubes):
        tap_place(page, colour)
        for cell, cube in zip(CELLS, cubes, strict=True):
            if cube == colour:
                tap_place(page, cell)
    act(page, "confirm")


def compose(page, *moves):
    """Put together a question, or some guesses, without confirming."""
    for move in moves:
        where, colours = parts_of(Move.parse(move))
        for colour in colours:
            tap_place(page, colour)
        tap_place(page, where)


def play(page, *moves):
    """Play moves one by one."""
    for move in moves:
        compose(page, move)
        act(page, "confirm")


def guesses(code):
    return [f"{cell}={Code.parse(code).at(cell)}" for cell in CELLS]


def solve(page, code=CODE, found=()):
    """Lay out all the tiles but those `found`, and confirm them together."""
    compose(page, *(guess for guess in guesses(code) if guess[:2] not in found))
    _end_round(page)


def give_up(page):
    act(page, "menu")
    act(page, "give-up")
    _end_round(page)


def _end_round(page):
    """The last round of a game leads straight to its ending."""
    act(page, "confirm")
    on_screen(page, re.compile("^(round|game)-over$"))


def start_match(page, *names, wins=1, code=CODE):
    """From home to the decoder's board of a pass-and-play match."""
    act(page, "pass-and-play")
    for seat, name in enumerate(names):
        page.locator(f"#field-player-{seat}").fill(name)
    act(page, "length", wins)
    go_on(page, "code")
    hide(page, code)
    on_screen(page, "handover")
    go_on(page, "decode")


def start_race(page, *names):
    """From home to the first board of a race for two. Seat 1 begins, on CODE."""
    act(page, "pass-and-play")
    for seat, name in enumerate(names):
        page.locator(f"#field-player-{seat}").fill(name)
    act(page, "race")
    go_on(page, "code")
    hide(page, CODE)
    hide(page, OTHER_CODE)
    on_screen(page, "decode")


def stored(page):
    """All that the game has saved, by key. Previews are not saves."""
    items = page.evaluate("({...localStorage})")
    return {key: text for key, text in items.items() if not key.startswith("ninecubes-preview:")}


def store(page, items):
    """Put items in the game's storage, by the keys that the repository knows them by."""
    page.evaluate(
        """items => Object.entries(items).forEach(([key, value]) =>
            localStorage.setItem(`ninecubes:${nineCubes.base}:${key}`, value))""",
        items,
    )


def duel_link(page):
    return page.locator("[data-link]").input_value()


def peek(page):
    """The code of the only round under way, unmasked from its save."""
    find = "Object.keys(localStorage).filter(k => k.includes(':game:')).map(k => localStorage[k])"
    (save,) = page.evaluate(find)
    return str(save_format.read(save).round.code)
