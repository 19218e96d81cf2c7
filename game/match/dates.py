"""The days of the modes that have one round for each local date."""

from datetime import date
from typing import NamedTuple

from game.modes.mode import Mode

FIRST_DAY = date(2026, 12, 1)


class Daily(NamedTuple):
    """What ties a round to its date."""

    day: str  # ISO date
    on_time: bool  # begun on its own local date, so it can count for the streak
    utc_offset: int = 0  # minutes east of UTC where it was begun
    par: int | None = None  # master's score on the code, once worked out


def day_number(day: date) -> int:
    """Counts calendar days, so no clock change can skip or repeat one. Also the seed of par."""
    return (day - FIRST_DAY).days + 1


def dated_id(mode: Mode, day: date) -> str:
    return f"{mode.name}-{day.isoformat()}"
