"""The positions and techniques by which generator 1 grades a step. They are frozen with it."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from game.ai.exact import Dice
from game.core.marks import (
    ALL_CELLS,
    ALL_MARKS,
    CELLS_AT,
    EVERY_COLOUR,
    SHIFT,
    alone,
    cells_of,
    each,
)
from game.core.model import LINES

_LINE_CELLS = [CELLS_AT[line] for line in LINES]
# For the marks of one colour in a line, those of every colour.
_ALONG = {line << shift: line * EVERY_COLOUR for line in _LINE_CELLS for shift in SHIFT.values()}
_WHAT_IF_ROUNDS = 3  # a longer what-if is too much to hold in one's head


class Grid(NamedTuple):
    """A position as sets of marks (see game.core.marks), with no twists."""

    open: int = ALL_CELLS
    marks: int = ALL_MARKS  # those that the open cells may still have
    needs: tuple[int, ...] = ()  # for each arrow tile not yet met, the marks that would meet it
    placed: int = 0

    def with_clues(self, clues: Iterable[int]) -> Grid:
        """Add some clues. Each is a need, or the complement (~) of the marks that it rules out."""
        marks, needs = self.marks, self.needs
        for clue in clues:
            if clue > 0:
                needs += (clue,)
            else:
                marks &= clue
        return Grid(self.open, marks, needs, self.placed)

    def without(self, marks: int) -> Grid:
        return Grid(self.open, self.marks & ~marks, self.needs, self.placed)

    def place(self, mark: int) -> Grid:
        cell = cells_of(mark)
        marks = self.marks & ~(cell * EVERY_COLOUR)
        needs = tuple([need for need in self.needs if not need & mark])
        return Grid(self.open & ~cell, marks, needs, self.placed | mark)

    def is_connected(self) -> bool:
        """Whether one can get from any open cell to any other, by lines that they share."""
        reached = self.open & -self.open
        for line in _LINE_CELLS * len(_LINE_CELLS):
            if line & reached:
                reached |= line & self.open
        return reached == self.open

    def only_places(self) -> int:
        """The marks that are the only way left to meet a need."""
        found, marks = 0, self.marks
        for need in self.needs:
            if (marks & need).bit_count() == 1:
                found |= marks & need
        return found

    def last_cells(self) -> int:
        """The marks that meet a need in the last open cell of its line."""
        open_marks = self.open * EVERY_COLOUR
        return Grid(self.open, open_marks, self.needs).only_places()

    def singles(self) -> int:
        return self.only_places() or alone(self.marks)

    def fills(self) -> list[int]:
        """For each set of one line's needs that fills as many cells, the marks it shuts out."""
        found = []
        for size, needed in _sets_of(self.needs):
            room = cells_of(self.marks & needed)
            if room.bit_count() <= size and (shut := self.marks & room * EVERY_COLOUR & ~needed):
                found.append(shut)
        return found

    def is_dead_end(self) -> bool:
        """Whether a cell has no colour left, or some of a line's needs have too few cells."""
        marks = self.marks
        if cells_of(marks) != self.open or not all(marks & need for need in self.needs):
            return True
        sets = _sets_of(self.needs)
        return any(cells_of(marks & needed).bit_count() < size for size, needed in sets)

    def solution(self, dice: Dice | None = None) -> int | None:
        """A mark for each open cell that meets every need: any, or one picked by the dice."""
        if cells_of(self.marks) != self.open:
            return None
        if not self.needs:
            cells = (self.marks & cell * EVERY_COLOUR for cell in each(self.open))
            return sum(dice.choose([*each(cell)]) if dice else cell & -cell for cell in cells)
        ways = [*each(min([self.marks & need for need in self.needs], key=int.bit_count))]
        for mark in dice.shuffle(ways) if dice else ways:
            rest = self.place(mark).solution(dice)
            if rest is not None:
                return rest | mark
        return None

    def has_certain_cell(self, solution: int) -> bool:
        """Whether every solution shares a mark with this one."""
        shared = solution & self.marks
        while shared:
            other = self.without(shared & -shared).solution()
            if other is None:
                return True
            shared &= other
        return False


@lru_cache(maxsize=512)
def _sets_of(needs: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    """Each set of two or three needs in one line: its size and its marks."""
    if not needs:
        return ()
    last, earlier = needs[-1], needs[:-1]  # whose sets are usually in the cache
    others = [need for need in earlier if need & _ALONG[last] == need]
    added = [(2, last | need) for need in others]
    if len(others) == 2:
        added.append((3, last | others[0] | others[1]))
    return (*_sets_of(earlier), *added)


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
    if (marks := alone(grid.marks)) or limit < Technique.FILL:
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
        grid = grid.place(marks & -marks)
        if grid.is_dead_end():
            return True
    return False
