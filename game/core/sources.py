"""Where a round's answers come from.

Whatever the source, a round holds a code that gives every answer so far. So one save format serves
them all, and loading never has to believe a stored answer.
"""

from collections.abc import Callable, Iterable

from game.core.counts import count_codes, nth_code
from game.core.errors import IllegalMoveError
from game.core.model import Code, Colours, Move, in_order, parts_of
from game.core.tally import Knowledge
from game.core.view import Turn, View


class Source:
    """The usual source, which the others extend: a code that was hidden before the first move."""

    fixed = True  # the code never changes, so luck and par mean something
    told = False  # a person enters each answer, and the code is known only once it is solved

    def play(self, code: Code, view: View, move: Move, told: Colours | None) -> tuple[Code, View]:
        """The code and the view after a legal move."""
        return code, view.after(move, move.answer(code))

    def replay(self, code: Code, start: View, moves: Iterable[Move]) -> View:
        """The view after `moves`, given the code that the round held after the last of them.

        It takes linear time, since only right guesses restrict later moves.
        """
        turns, placed = [], start
        for move in moves:
            placed.check(move)
            turn = Turn(move, move.answer(code))
            turns.append(turn)
            if not turn.cost:
                placed = placed.after(*turn)
        return View(tuple(turns), start.givens)


class Adversary(Source):
    """A coder who picks a new code for each move, among those that fit the view."""

    fixed = False

    def __init__(self, pick: Callable[[View, Move], Code]) -> None:
        self._pick = pick

    def play(self, code: Code, view: View, move: Move, told: Colours | None) -> tuple[Code, View]:
        picked = self._pick(view, move)
        if not all(tile.is_true_of(picked) for tile in view.tiles):
            raise IllegalMoveError("move.swap", "that code contradicts an earlier answer")
        return super().play(picked, view, move, told)


class PersonAtBox(Source):
    """A coder at a real box, who enters each answer. The page never has their code."""

    fixed = False
    told = True

    def play(self, code: Code, view: View, move: Move, told: Colours | None) -> tuple[Code, View]:
        if told is None or not set(told) <= set(parts_of(move)[1]):
            raise IllegalMoveError("move.answer", f"{move} needs an answer among its colours")
        after = view.after(move, in_order(told))
        if not count_codes(after):
            raise IllegalMoveError("move.impossible", "no code gives all of these answers")
        return nth_code(Knowledge.of(after), 0), after


HIDDEN_CODE = Source()
