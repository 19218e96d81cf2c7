"""A walk through every screen and dialog, for checks that must hold on all of them."""

import json

from playwright.sync_api import expect

from game.storage.backend import MemoryStorage
from game.storage.repository import Repository
from tests.e2e import play as do
from tests.e2e.play import OTHER_CODE, act, go_on, on_screen
from tests.samples import fill

LONG_NAMES = ("Maximilian-Alexa", "Wilhelmina Marie")
NO_SHARING = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"


def _learning(page):
    yield "home"
    act(page, "rules")
    yield "rules"
    act(page, "tutorial")
    for move in ("B?rgb", "2?ryg", "B2=g", "B1=g"):
        do.compose(page, move)
        yield f"board: lesson {move}"
        act(page, "confirm")
    yield "board: last lesson"
    go_on(page, "round-over")
    yield "lesson over"
    go_on(page, "home")


def _decoding(page):
    yield "board: empty"
    do.play(page, "A?ygb", "1?oyw", "3?ygb", "C?oyw", "C?gbw", "C3=r")
    yield "board: answered"
    do.compose(page, "C?gbw")
    yield "board: repeat"
    act(page, "pencil")
    do.compose(page, "B1=g")
    yield "board: pencil"
    act(page, "hint")
    expect(page.locator(".lit")).to_have_count(1)
    yield "board: where to look"
    act(page, "hint")
    yield "board: hint"
    page.keyboard.press("t")
    page.locator("#field-move").fill("A?rox")
    page.keyboard.press("Enter")
    yield "typing"
    page.keyboard.press("Escape")
    act(page, "menu")
    yield "menu"
    act(page, "give-up")
    yield "give up"
    act(page, "back")
    do.compose(page, *do.guesses(do.CODE))
    yield "board: nine guesses"
    go_on(page, "round-over")


def _match(page):
    act(page, "pass-and-play")
    for seat, name in enumerate(LONG_NAMES):
        page.locator(f"#field-player-{seat}").fill(name)
    act(page, "head-start", "1:1")
    act(page, "setup-coach", 1)
    act(page, "length", 3)
    yield "setup"
    go_on(page, "code")
    yield "board: code"
    do.hide(page)
    go_on(page, "decode")
    yield from _decoding(page)
    yield "round over"
    act(page, "review")
    expect(page.locator(".chart")).to_be_visible()
    yield "review"
    act(page, "step")
    yield "board: review"
    act(page, "back")
    go_on(page, "code")
    act(page, "shuffle")
    go_on(page, "handover")
    yield "handover"
    go_on(page, "decode")
    do.give_up(page)
    go_on(page, "game-over")
    yield "game over"
    act(page, "home")
    act(page, "pass-and-play")
    yield "new game"
    act(page, "back")
    act(page, "ask-leave")
    yield "abandon"
    act(page, "back")


def _alone(page):
    act(page, "devious")
    yield "board: devious"
    act(page, "home")
    act(page, "computer")
    yield "computer setup"
    go_on(page, "handover")
    go_on(page, "decode")
    do.give_up(page)
    go_on(page, "code")
    do.hide(page, OTHER_CODE)
    expect(page.locator(".prompt .aside")).to_be_visible()
    yield "board: computer"
    act(page, "home")
    act(page, "daily")
    do.give_up(page)
    yield "daily over"
    act(page, "share-result")
    expect(page.locator("textarea")).to_be_visible()
    yield "copy"
    act(page, "back")
    go_on(page, "calendar")
    act(page, "back")


def _duel(page, open_friend):
    act(page, "challenge")
    do.hide(page)
    on_screen(page, "waiting")
    yield "duel: invite"
    act(page, "qr")
    expect(page.locator(".qr path")).not_to_have_attribute("d", "")
    yield "qr"
    act(page, "back")
    friend = open_friend(do.duel_link(page))
    go_on(friend, "decode")
    do.give_up(friend)
    go_on(friend, "code")
    do.hide(friend)
    reply = do.duel_link(friend)
    friend.close()
    act(page, "ask-link")
    page.locator("#field-pasted").fill(reply[:-3])
    act(page, "confirm")
    yield "cut link"
    page.locator("#field-pasted").fill(reply)
    go_on(page, "handover")
    go_on(page, "decode")
    do.solve(page)
    go_on(page, "game-over")
    yield "duel: result"
    act(page, "home")


def _keeping(page):
    storage = MemoryStorage()
    fill(Repository(storage), 60, 1)
    do.store(page, storage.items | {"game:spoilt": json.dumps({"v": 1})})
    act(page, "record")
    expect(page.locator(".banner")).to_be_visible()
    yield "record"
    act(page, "calendar")
    yield "calendar"
    act(page, "back")
    act(page, "back")
    yield "home: notices"
    act(page, "settings")
    act(page, "export")
    yield "settings"


def tour(open_page, device="phone", **options):
    """Yields the page and the name of each stop. Names of screens with a board begin "board"."""
    page = open_page(device, init_script=NO_SHARING, reduced_motion="reduce", **options)
    friend = _duel(page, lambda link: open_page(url=link))
    for part in (_learning(page), _match(page), _alone(page), friend, _keeping(page)):
        for name in part:
            yield page, name
