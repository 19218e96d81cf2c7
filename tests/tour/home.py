"""Home for a newcomer and as it fills up, and the calendar."""

from tests.tour import LONG_NAMES

DAY = 24 * 3600


def stops(visit):
    tab = visit()
    yield "home: newcomer", tab
    tab.now += DAY
    for cost in (9, 12, 7):
        tab.tap("daily").work().solve(cost).tap("home")
        tab.now += DAY
    tab.tap("daily").play("A?roy")
    yield "home: one game", tab.play(f"B2={tab.code.at('B2')}").tap("home")
    tab.tap("daily").solve(8).tap("home")
    tab.now += 2 * DAY
    yield "calendar: a day to make up", tab.tap("calendar")
    tab.tap("home").tap("pass-and-play")
    for seat, name in enumerate(LONG_NAMES):
        tab.type(f"player-{seat}", name)
    yield "home: two rows", tab.tap("confirm").hide().tap("home")
    yield "home: more games", tab.tap("solo").play("A?roy").tap("home")
    yield "all games", tab.tap("games")
    yield "setup: devious", tab.tap("back").tap("computer").tap("level", "devious")
