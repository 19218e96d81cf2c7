"""Exact answers about a puzzle's board. Unlike game.core.counts, they take twists in."""

from collections.abc import Iterator

from game.core.errors import NotationError
from game.core.marks import (
    ALL_CELLS,
    EVERY_COLOUR,
    alone,
    by_cell,
    cells_of,
    each,
)
from game.core.model import Cell, Colour, Colours
from game.core.reasoning import Reasoner, after, settling
from game.core.view import View

_MOST_TRIES = 5000  # in one search. Only clues written to be slow come near it.


def solution(clues: Reasoner, marks: int, like: int = 0) -> int:
    """The marks of a code that fits and lies within `marks`, or 0. It is close to `like`."""
    stack = [marks]
    for _ in range(_MOST_TRIES):
        if not stack:
            return 0
        if marks := _narrowed(clues, stack.pop()):
            code = _completed(marks, like)
            doubtful = min(_doubts(clues, marks, code), key=int.bit_count, default=None)
            if doubtful is None:
                return code
            if mark := doubtful & like or doubtful:
                mark &= -mark
                stack += marks & ~mark, settling(marks, mark)
    raise NotationError("puzzle.clues", "these clues take too long to check")


def _narrowed(clues: Reasoner, marks: int) -> int:
    """The marks once nothing more follows, or 0 at a dead end."""
    while findings := clues.findings(marks, alone(marks)):
        if any(finding.role == "dead-end" for finding in findings):
            return 0
        marks = after(marks, 0, findings)[0]
    return marks


def _completed(marks: int, like: int) -> int:
    code = marks & like
    for cell in each(ALL_CELLS ^ cells_of(code)):
        options = marks & cell * EVERY_COLOUR
        code |= options & -options
    return code


def _doubts(clues: Reasoner, marks: int, code: int) -> Iterator[int]:
    """For each clue that the code breaks, the undecided marks that could mend it."""
    undecided = marks & ~alone(marks)
    yield from (need & undecided for need in clues.needs if not need & code)
    yield from (clue.scope & undecided for clue in clues.twists if not clue.holds(code))


def certain_marks(clues: Reasoner, marks: int, code: int, known: int = 0) -> Iterator[int]:
    """The marks of a fitting `code` that every fitting code has, but for those `known`."""
    unproved = code & ~known
    while unproved:
        mark = unproved & -unproved
        other = solution(clues, marks & ~mark, code)
        if not other:
            yield mark
        unproved &= (other or code) & ~mark


def reasoner(view: View) -> Reasoner:
    return Reasoner((*view.tiles, *view.twists))


def certain(view: View) -> dict[Cell, Colour]:
    """The cells that have one colour in every code that fits, placed ones included."""
    clues = reasoner(view)
    code = solution(clues, clues.marks)
    marks = code & clues.settled | sum(certain_marks(clues, clues.marks, code, clues.settled))
    return {cell: colour for cell, colour in by_cell(marks).items() if colour}


def readings(view: View) -> dict[Cell, Colours]:
    """The colours that the bins, the struck tiles and a plain reading of each twist leave."""
    clues = reasoner(view)
    found = (f for f in clues.findings(clues.marks, clues.settled) if f.role == "reading")
    return by_cell(after(clues.marks, clues.settled, found)[0])
