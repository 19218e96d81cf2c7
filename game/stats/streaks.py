"""Runs of daily codes solved on their own day."""

from collections.abc import Iterable
from typing import NamedTuple

from game.stats.figures import Streak

# A long flight can swallow a whole date. One missed day is forgiven when the clock has been put
# forward by at least this many minutes since the last round.
LONG_FLIGHT = 6 * 60


class Run(NamedTuple):
    last: int  # the number of its last day
    utc_offset: int  # where that day was played
    length: int

    def reaches(self, day: int, utc_offset: int | None) -> bool:
        """Whether the run is unbroken on `day`. After a clock is set back, that may precede it."""
        flew = utc_offset is not None and utc_offset - self.utc_offset >= LONG_FLIGHT
        return day <= self.last + (2 if flew else 1)


def runs_of(days: Iterable[tuple[int, int]]) -> list[Run]:
    """The runs, oldest first, in (day number, UTC offset) pairs."""
    runs: list[Run] = []
    for day, utc_offset in sorted(days):
        before = runs.pop().length if runs and runs[-1].reaches(day, utc_offset) else 0
        runs.append(Run(day, utc_offset, before + 1))
    return runs


def streak_on(runs: list[Run], today: int, utc_offset: int | None) -> Streak:
    current = next((run.length for run in runs if run.reaches(today, utc_offset)), 0)
    return Streak(current, max((run.length for run in runs), default=0))
