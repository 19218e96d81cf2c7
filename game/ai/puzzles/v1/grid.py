"""A position as sets of marks (see game.core.marks), with no twists."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.ai.puzzles.dice import Dice
from game.core.givens import Given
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
from game.core.model import CELLS, COLOURS, LINES

_LINE_CELLS = [CELLS_AT[line] for line in LINES]
# For the marks of one colour in a line, those of every colour.
_ALONG = {line << shift: line * EVERY_COLOUR for line in _LINE_CELLS for shift in SHIFT.values()}


def tile_of(mark: int) -> Given:
    colour, cell = divmod(mark.bit_length() - 1, len(CELLS))
    return Given(CELLS[cell], COLOURS[colour], True)


class Grid(NamedTuple):
    open: int = ALL_CELLS
    marks: int = ALL_MARKS  # those that the open cells may still have
    needs: tuple[int, ...] = ()  # for each arrow tile not yet met, the marks that would meet it
    placed: int = 0

    def told(self, clues: Iterable[int]) -> Grid:
        """After some clues: each is a need, or the complement (~) of marks that it rules out."""
        marks, needs = self.marks, self.needs
        for clue in clues:
            if clue > 0:
                needs += (clue,)
            else:
                marks &= clue
        return Grid(self.open, marks, needs, self.placed)

    def without(self, marks: int) -> Grid:
        return Grid(self.open, self.marks & ~marks, self.needs, self.placed)

    def placing(self, mark: int) -> Grid:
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

    def only_colours(self) -> int:
        """The marks that are the only one left in their cell."""
        return alone(self.marks)

    def singles(self) -> int:
        return self.only_places() or self.only_colours()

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
        for mark in dice.shuffled(ways) if dice else ways:
            rest = self.placing(mark).solution(dice)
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
