"""A visitor with a real box: the test holds the code, and the page is told only the answers."""

from game import Code, Guess, Move, decoder
from game.core.model import CELLS
from game.features.real_box.answering import Asked
from tests.visitor import CODE, Visitor


def at_the_box(tab=None):
    """On the board of a game for two."""
    return (tab or Visitor()).tap("real-box").tap("confirm").tap("confirm").tap("confirm")


def facing_master(tab=None):
    return (tab or Visitor()).tap("real-box").tap("my-code").tap("confirm").work()


def answer(tab, told=None, code=CODE):
    """The move that waits: as `told`, or else truthfully."""
    asked = tab.state.find(Asked)
    told = asked.move.answer(Code.parse(code)) if told is None else told
    if isinstance(asked.move, Guess):
        return tab.tap("confirm" if told else "wrong")
    for colour in set(told) ^ set(asked.answer):
        tab.tap("colour", colour)
    return tab.tap("confirm")


def enter(tab, move, told=None):
    return answer(tab.type("move", str(Move.parse(move))).tap("play-typed"), told)


def finish(tab):
    """Place the tiles that are left."""
    for cell in CELLS:
        if cell not in tab.state.view.placed:
            enter(tab, f"{cell}={Code.parse(CODE).at(cell)}")
    return tab


def step(tab):
    if tab.screen != "decode":
        return tab if tab.state.match.over else tab.tap("confirm")
    if tab.state.find(Asked):
        return answer(tab)
    return enter(tab, str(decoder("normal")(tab.state.view)))
