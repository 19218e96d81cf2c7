"""Several people at one device."""

from game import Move
from game.app.navigation import refresh
from tests.visitor import Visitor

FOUR = ("Ann", "Ben", "Cleo", "Dev")


def seated(*names, tab=None):
    """On setup, with these names typed."""
    tab = (tab or Visitor()).tap("pass-and-play")
    for seat, name in enumerate(names):
        if f'id="field-player-{seat}"' not in tab.markup:
            tab.tap("add-player")
        tab.type(f"player-{seat}", name)
    return tab


def to_board(tab):
    """From the coder's screen."""
    return tab.tap("shuffle").tap("confirm").tap("confirm")


def play_rounds(tab, *costs):
    """From the coder's screen, to the next one or the ending. None gives up."""
    for cost in costs:
        to_board(tab)
        if cost is None:
            tab.give_up()
        else:
            match = tab.state.playing  # far quicker than tapping
            for _ in range(cost):
                match = match.play(Move.parse("A?roy"), tab.now)
            tab.repository.save(match)
            tab.send(refresh).solve()
        tab.now += 60
        tab.leave_round()
    return tab


def lopsided(tab, games=3):
    """Ann scores 9 and Ben 14, in single games from the coder's screen."""
    for game in range(games):
        if game:
            tab.tap("confirm")
        play_rounds(tab, *((9, 14) if game % 2 else (14, 9)))
    return tab.work()
