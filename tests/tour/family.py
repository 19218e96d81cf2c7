"""Six at one device, and a fair game for a child."""

from tests.family import FOUR, lopsided, play_rounds, seated
from tests.tour import LONG_NAMES


def stops(visit):
    yield "board: setup for two", visit().tap("pass-and-play")
    yield "board: setup against the computer", visit().tap("computer")
    tab = seated(*LONG_NAMES, *FOUR, tab=visit()).helping(2, head_start=4, shown=3, coach=True)
    yield "setup for six", tab.tap("length", "2")
    yield "help for one", tab.tap("handicap", "1")
    yield "a name taken", tab.tap("back").type("player-5", "ann").tap("confirm")
    play_rounds(tab.type("player-5", "Dev").tap("confirm"), 5)
    yield "hand-over of six", tab.tap("shuffle").tap("confirm")
    yield "board: six markers", tab.tap("confirm")
    yield "standings", tab.tap("menu").tap("standings")
    tab.tap("back").solve(1).tap("confirm")
    yield "table of places", play_rounds(tab, 5, None, 7, 3)
    yield "board: second game", tab.tap("confirm").tap("shuffle").tap("confirm").tap("confirm")
    tab = lopsided(seated(*FOUR[:2], tab=visit()).tap("confirm"))
    yield "lopsided", tab
    yield "setup, with advice", tab.tap("home").tap("pass-and-play").type("player-0", "Ann").work()
