"""What the guided round wants next. It is read off the board, whatever has been played."""

from typing import NamedTuple

from game.core.counts import possible
from game.core.model import Guess, Move, Question
from game.core.view import View

_CENTRE = Guess("B2", "g")
_OPENING: dict[str, Move] = {
    "ask": Question("B", "rgb"),
    "read": Question("2", "ryg"),
    "cross": _CENTRE,
    "free": Question("A", "ryw"),
    "full": Question("1", "rgb"),
}
# The opening settles all of these but the last. Each is easiest to see in this order.
_CELLS = ("A1", "A2", "A3", "C2", "B1", "C1", "B3", "C3")
_LAST_QUESTION = Question("3", "oyg")
_ALONE = 2  # the tiles that the player works out with no pointer
_WORDS_OF_CELL = {"A1": "both-full", "B1": "repeat"}


class Step(NamedTuple):
    key: str  # its words are "guide.<key>"
    move: Move
    told: bool = True  # the words name the move; otherwise the player deduces it


def step_of(view: View) -> Step:
    """For a view of the guided round that is not solved."""
    colours = possible(view)
    for key, move in _OPENING.items():
        if move == _CENTRE and _CENTRE.cell not in view.placed:
            return Step(key if len(colours[_CENTRE.cell]) > 1 else "cross-certain", move)
        if move != _CENTRE and not view.repeats(move):
            return Step(key, move)
    left = [cell for cell in _CELLS if cell not in view.placed]
    guess = Guess(left[0], colours[left[0]][0])
    if len(left) > _ALONE:
        return Step(_WORDS_OF_CELL.get(guess.cell, "settled"), guess, told=False)
    if len(colours[left[-1]]) > 1:
        return Step("doubt", _LAST_QUESTION)
    return Step("alone", guess, told=False)
