"""Streaks: runs of dailies that were solved on their own day, or made up the day after."""

from collections.abc import Iterable
from typing import NamedTuple

from game.stats.figures import Streak

# A long flight can swallow a whole date. One missed day is forgiven when the clock has been put
# forward by at least this many minutes since the last round.
LONG_FLIGHT = 6 * 60
MAKE_UP_EVERY = 7  # days: only one in so many can be made up


class Solved(NamedTuple):
    """A daily that may count for a streak."""

    day: int  # its number: see `day_number`
    utc_offset: int
    late: bool = False  # begun the day after, so it counts only if it can be made up


class Run(NamedTuple):
    last: int  # the number of its last day
    utc_offset: int  # where that day was played
    length: int
    made_up: int = -MAKE_UP_EVERY  # the latest day that was made up, in this run or an earlier one

    def reaches(self, day: int, utc_offset: int | None) -> bool:
        """Whether the run is unbroken on `day`. After a clock is set back, that may precede it."""
        flew = utc_offset is not None and utc_offset - self.utc_offset >= LONG_FLIGHT
        return day <= self.last + (2 if flew else 1)

    def can_make_up(self, day: int) -> bool:
        return day == self.last + 1 and day - self.made_up >= MAKE_UP_EVERY


def runs_of(days: Iterable[Solved]) -> tuple[list[Run], set[int]]:
    """The runs, oldest first, and the days in them that were made up."""
    runs: list[Run] = []
    made_up = set()
    for day, utc_offset, late in sorted(days):
        before = runs[-1] if runs else Run(day, utc_offset, 0)
        if late and not before.can_make_up(day):
            continue
        if late:
            made_up.add(day)
        length = runs.pop().length if runs and before.reaches(day, utc_offset) else 0
        runs.append(Run(day, utc_offset, length + 1, day if late else before.made_up))
    return runs, made_up


def streak_on(runs: list[Run], today: int, utc_offset: int | None) -> Streak:
    current = next((run.length for run in runs if run.reaches(today, utc_offset)), 0)
    return Streak(current, max((run.length for run in runs), default=0))


def joined_length(runs: list[Run], waiting: set[int], last: int) -> int:
    """Of the streak up to day `last`. Days that are `waiting` neither break it nor add to it."""
    lengths, total = {run.last: run.length for run in runs}, 0
    while last in lengths or last in waiting:
        total += lengths.get(last, 0)
        last -= lengths.get(last, 1)
    return total
