"""Passes, which measure what a person sees in a position and owe nothing to the prover.

In a *look*, one line or one census narrows its cells by its own clues. A *pass* is every look at
once. Bins, struck tiles and placed tiles are read for free, and "apart" is a clue of every line.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import product
from typing import NamedTuple

from game.core.deduction import settle
from game.core.marks import (
    ALL_CELLS,
    ALL_MARKS,
    CELLS_AT,
    EVERY_COLOUR,
    alone,
    cells_of,
    each,
    marks_of,
    rivals_of,
)
from game.core.model import CELLS_OF, COLOURS, LINES, Given, Line
from game.core.twists.census import Census
from game.core.twists.neighbours import Neighbours
from game.core.twists.twist import Clue

HARD = 3  # passes, or more
ENDLESS = 9  # in place of a number of passes, where none proves a tile

# A filling gives a colour to each cell of a line. A set of a line's fillings is 216 bits.
_FILLINGS = {
    line: [sum(map(marks_of, CELLS_OF[line], cubes)) for cubes in product(COLOURS, repeat=3)]
    for line in LINES
}
_HAVING = {
    line: [
        (mark, sum(1 << index for index, filling in enumerate(fillings) if filling & mark))
        for mark in each(CELLS_AT[line] * EVERY_COLOUR)
    ]
    for line, fillings in _FILLINGS.items()
}


class _LineLook(dict[int, int]):
    """For the marks in a line, the marks of the board that a look at that line leaves."""

    def __init__(self, line: Line, fillings: int) -> None:
        self.line, self.fillings, self.scope = line, fillings, CELLS_AT[line] * EVERY_COLOUR

    def __missing__(self, marks: int) -> int:
        left = self[marks] = self.left_by(self.fitting(marks))
        return left

    def fitting(self, marks: int) -> int:
        fillings = self.fillings
        for mark, having in _HAVING[self.line]:
            if not mark & marks:
                fillings &= ~having
        return fillings

    def left_by(self, fillings: int) -> int:
        left = ALL_MARKS ^ self.scope
        for mark, having in _HAVING[self.line]:
            if fillings & having:
                left |= mark
        return left


_line_look = lru_cache(maxsize=40_000)(_LineLook)
_NO_CLUES = tuple(_line_look(line, (1 << len(_FILLINGS[line])) - 1) for line in LINES)


def _look_at_census(census: Census, marks: int) -> int:
    room = marks & census.scope
    found = room & alone(marks)
    if not found.bit_count() <= census.count <= room.bit_count():
        return 0
    if found.bit_count() == census.count:
        return marks ^ room ^ found
    return marks & ~rivals_of(room) if room.bit_count() == census.count else marks


def _add_up(census: Census, parallel: tuple[_LineLook, ...], marks: int) -> int:
    """What is left if the census is shared among three lines, each by its own clues."""
    shares = [
        {count: fit for count in range(4) if (fit := look.fitting(marks) & having[count])}
        for look in parallel
        for having in [_by_count(look.line, census.scope)]
    ]
    splits = [split for split in product(*shares) if sum(split) == census.count]
    for index, look in enumerate(parallel):
        marks &= look.left_by(sum({shares[index][split[index]] for split in splits}))
    return marks


@cache
def _by_count(line: Line, counted: int) -> list[int]:
    """The fillings that have none of these marks, one, two and three."""
    counts = [(filling & counted).bit_count() for filling in _FILLINGS[line]]
    return [sum(1 << i for i, own in enumerate(counts) if own == count) for count in range(4)]


@cache
def _fillings_allowed(clue: Clue) -> list[tuple[int, int]]:
    """For each line of which this is a clue, its index and the fillings that obey the clue."""
    if isinstance(clue, Given):
        lines, obeys = clue.place, marks_of(clue.place, clue.colour).__and__
    else:
        lines, obeys = clue.line if isinstance(clue, Neighbours) else clue.lines, clue.holds
    return [
        (LINES.index(line), sum(1 << i for i, one in enumerate(_FILLINGS[line]) if obeys(one)))
        for line in lines
    ]


class Passes(NamedTuple):
    """Some clues, ready to be looked at."""

    marks: int = ALL_MARKS  # that the bins and the struck tiles leave
    lines: tuple[_LineLook, ...] = _NO_CLUES
    censuses: tuple[Census, ...] = ()

    def plus(self, clue: Clue) -> Passes:
        marks, lines, censuses = self
        if isinstance(clue, Census):
            return Passes(marks, lines, (*censuses, clue))
        if isinstance(clue, Given) and not clue.present:
            return Passes(marks & ~marks_of(clue.place, clue.colour), lines, censuses)
        looks = list(lines)
        for index, fillings in _fillings_allowed(clue):
            looks[index] = _line_look(LINES[index], looks[index].fillings & fillings)
        return Passes(marks, tuple(looks), censuses)

    def plus_all(self, clues: Iterable[Clue]) -> Passes:
        return reduce(Passes.plus, clues, self)

    def _after_pass(self, marks: int) -> int:
        left = marks
        for look in self.lines:
            left &= look[marks & look.scope]
        for census in self.censuses:
            left &= _look_at_census(census, marks)
        return left

    def step(self, placed: int, limit: int = ENDLESS) -> tuple[int, int]:
        """How many passes first prove a tile, and those tiles. (ENDLESS, 0) past the limit."""
        marks = settle(self.marks, placed)
        for count in range(1, limit + 1):
            before, marks = marks, self._after_pass(marks)
            if proved := alone(marks) & ~placed:
                return count, proved
            if marks == before:
                break
        return ENDLESS, 0

    def by_what_if(self, placed: int, wanted: int) -> int:
        """A wanted tile without which a few passes meet a dead end, or 0."""
        start = settle(self.marks, placed)
        for mark in each(wanted & ~placed):
            marks = start & ~mark
            for _ in range(4):
                before, marks = marks, self._after_pass(marks)
                if marks == before:
                    break
            if cells_of(marks) != ALL_CELLS:
                return mark
        return 0

    def needs_what_if(self, placed: int) -> bool:
        """Whether no passes prove a tile, even for somebody who adds a census up line by line."""
        before, marks = 0, settle(self.marks, placed)
        while marks != before:
            before, marks = marks, self._after_pass(marks)
            for census, parallel in product(self.censuses, (self.lines[:3], self.lines[3:])):
                marks = _add_up(census, parallel, marks)
        return not alone(marks) & ~placed

    def is_seen_within(self, placed: int, looks: int) -> bool:
        """Whether so many looks, one after another, can prove a tile."""
        states = {settle(self.marks, placed)}
        for _ in range(looks):
            states = {m & look[m & look.scope] for m in states for look in self.lines} | {
                _look_at_census(census, m) for m in states for census in self.censuses
            }
        return any(alone(marks) & ~placed for marks in states)
