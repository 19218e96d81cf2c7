"""A puzzle: a code, and the clues that are dealt as it is solved."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.core.deduction import Reasoner, certain, certain_marks, settle
from game.core.errors import IllegalMoveError, NotationError
from game.core.marks import cells_of, marks_in, names_of
from game.core.model import CELLS, Cell, Code, Colours, Given, Guess, Move
from game.core.sources import Source
from game.core.twists import load_twist, parse_clue
from game.core.twists.twist import Clue, Twist
from game.core.view import Slip, Turn, View

Deal = tuple[Clue, ...]  # clues that arrive together


def view_of(clues: Deal, turns: tuple[Turn, ...] = (), slips: tuple[Slip, ...] = ()) -> View:
    givens = tuple(clue for clue in clues if isinstance(clue, Given))
    return View(turns, givens, slips, tuple(clue for clue in clues if isinstance(clue, Twist)))


class Puzzle(NamedTuple):
    """A code and its deals. The first is there at once; each other comes when it is needed."""

    code: Code
    deals: tuple[Deal, ...]

    @staticmethod
    @lru_cache(maxsize=2)
    def parse(text: str) -> Puzzle:
        """Read deals such as "B+g 1-g 3-g/A:r2 A1-r/…". Together they must leave one code."""
        deals = tuple(tuple(map(parse_clue, deal.split(" "))) for deal in text.split("/"))
        clues = sum(deals, ())
        cubes = certain(view_of(clues))
        shows_late = view_of(clues).placed != view_of(deals[0]).placed
        if len(cubes) < len(CELLS) or len(set(clues)) < len(clues) or shows_late:
            raise NotationError("puzzle.clues", "these clues do not make a puzzle")
        return Puzzle(Code("".join(cubes.values())), deals)

    @property
    def opening(self) -> View:
        return view_of(self.deals[0])

    def __str__(self) -> str:
        return "/".join(" ".join(map(str, deal)) for deal in self.deals)


def lesson_puzzles(kind: str) -> Iterator[Puzzle]:
    """The three small puzzles that teach a twist."""
    for lesson in load_twist(kind).lessons:
        rows, *clues = lesson.split()
        cubes = zip(CELLS, rows.replace("/", ""), strict=True)
        shown = [f"{cell}+{cube}" for cell, cube in cubes if cube != "."]
        yield Puzzle.parse(" ".join(shown + clues))


def certain_after(clues: Deal, placed: int, code: int) -> int:
    """The placed marks, and those of the code that the clues then prove."""
    reasoner = Reasoner(clues)
    return placed | sum(certain_marks(reasoner, settle(reasoner.marks, placed), code, placed))


class Dealer(Source):
    """Places a tile that the board proves, hands any other back, and deals clues when needed."""

    def __init__(self, puzzle: Puzzle | None) -> None:
        """With no puzzle, as while one is being made, it refuses every round."""
        self._code = puzzle and puzzle.code
        self._dealt = [*accumulate(puzzle.deals)] if puzzle else []  # the clues after each deal
        self._proved: list[int] = []  # the marks that they prove, as far as play has come

    def play(self, code: Code, view: View, move: Move, told: Colours | None) -> tuple[Code, View]:
        return code, self.replay(code, View(), [*view.moves, move])

    def replay(self, code: Code, start: View, moves: Iterable[Move]) -> View:
        if code != self._code:
            raise IllegalMoveError("move.swap", "that code contradicts the puzzle's clues")
        view, slips = view_of(self._dealt[0]), []
        clues, proved = self._stage(code, view)
        for move in moves:
            view.check(move)
            if not isinstance(move, Guess):
                raise IllegalMoveError("move.kind", "a puzzle has no questions")
            if move.cell in proved and move.answer(code):
                view = view.after(move, move.colour)
                clues, proved = self._stage(code, view)
            else:
                slips.append(Slip(move, len(view.turns)))
        return view_of(clues, view.turns, tuple(slips))

    def _stage(self, code: Code, view: View) -> tuple[Deal, set[Cell]]:
        """The first stage of the puzzle that proves an open cell: its clues, and those cells."""
        known = 0
        for index, clues in enumerate(self._dealt):
            if index == len(self._proved):
                self._proved.append(certain_after(clues, known, marks_in(code)))
            known = self._proved[index]
            if cells := set(names_of(cells_of(known))).difference(view.placed):
                return clues, cells
        return self._dealt[-1], set()
