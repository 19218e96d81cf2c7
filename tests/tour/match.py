"""Pass and play, from its setup to its end."""

from tests.tour import LONG_NAMES


def long_match(visit):
    """A setup whose choices take the most room."""
    tab = visit().tap("pass-and-play")
    for seat, name in enumerate(LONG_NAMES):
        tab.type(f"player-{seat}", name)
    return tab.helping(1, head_start=1, shown=2, coach=True).tap("length", "3")


def stops(visit):
    tab = long_match(visit)
    yield "setup", tab
    yield "board: code", tab.tap("confirm")
    tab.hide().tap("confirm").solve(6).tap("confirm")
    yield "handover", tab.tap("shuffle").tap("confirm")
    yield "game over", tab.tap("confirm").give_up()
    yield "home: under way", tab.tap("home")
    yield "new game", tab.tap("pass-and-play")
    yield "abandon", tab.tap("back").tap("ask-leave", dict(tab.controls())["ask-leave"])
