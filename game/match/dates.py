"""The days of the modes that have one round for each local date."""

import datetime
from datetime import date
from typing import NamedTuple

from game.modes.mode import Mode

FIRST_DAY = date(2026, 12, 1)
_EPOCH, _DAY = date(1970, 1, 1), 24 * 3600


class Daily(NamedTuple):
    """What ties a round to its date."""

    day: str  # ISO date
    on_time: bool  # it was begun on its own local date
    utc_offset: int = 0  # minutes east of UTC where it was begun
    par: int | None = None  # master's score on the code, once worked out

    @property
    def date(self) -> datetime.date:
        return date.fromisoformat(self.day)

    def begun_next_day(self, started: int) -> bool:
        """Whether a try begun at this Unix time was one day late, by the clocks where it began."""
        return (started + 60 * self.utc_offset) // _DAY == (self.date - _EPOCH).days + 1


def day_number(day: date) -> int:
    """Counts calendar days, so no clock change can skip or repeat one. Also the seed of par."""
    return (day - FIRST_DAY).days + 1


def dated_id(mode: Mode, day: date) -> str:
    return f"{mode.name}-{day.isoformat()}"
