"""The easiest reasoning that proves an open cell."""

from enum import IntEnum
from functools import reduce
from operator import or_
from typing import NamedTuple

from game.ai.puzzles.v1.grid import Grid
from game.core.marks import each

_WHAT_IF_ROUNDS = 3  # a longer what-if is too much to hold in one's head


class Technique(IntEnum):
    LAST_CELL = 0  # an arrow's colour goes in the last open cell of its line
    ONLY_PLACE = 1
    ONLY_COLOUR = 2
    FILL = 3  # one fill, then an only place or colour
    TWO_FILLS = 4  # several fills, none of which needs another
    CHAIN = 5  # a fill that only another fill brings about
    WHAT_IF = 6

    @property
    def grade(self) -> int:
        return (1, 1, 1, 2, 3, 3, 4)[self]


class Deduction(NamedTuple):
    technique: Technique
    mark: int  # the lowest that it proves


def easiest(grid: Grid, solution: int, limit: Technique) -> Deduction | None:
    """The easiest deduction, if there is one no harder than `limit`."""
    technique, marks = _easiest(grid, solution, limit)
    return Deduction(technique, marks & -marks) if marks and technique <= limit else None


def _easiest(grid: Grid, solution: int, limit: Technique) -> tuple[Technique, int]:
    if marks := grid.only_places():
        last = grid.last_cells()
        return (Technique.LAST_CELL, last) if last else (Technique.ONLY_PLACE, marks)
    if (marks := grid.only_colours()) or limit < Technique.FILL:
        return Technique.ONLY_COLOUR, marks
    technique, further, fills = Technique.TWO_FILLS, grid, grid.fills()
    while fills:
        further = further.without(reduce(or_, fills))
        if marks := further.singles():
            return _after_one_fill(grid) or (technique, marks)
        technique, fills = Technique.CHAIN, further.fills()
    if limit < Technique.WHAT_IF:
        return technique, 0
    tried = each(solution & further.marks)
    return Technique.WHAT_IF, next((m for m in tried if _fails_soon(further.without(m))), 0)


def _after_one_fill(grid: Grid) -> tuple[Technique, int] | None:
    marks = reduce(or_, [grid.without(fill).singles() for fill in grid.fills()])
    return (Technique.FILL, marks) if marks else None


def _fails_soon(grid: Grid) -> bool:
    """Whether placing what is forced, a tile at a time, soon comes to a dead end."""
    for _ in range(_WHAT_IF_ROUNDS):
        marks = grid.singles()
        if not marks:
            return False
        grid = grid.placing(marks & -marks)
        if grid.is_dead_end():
            return True
    return False
