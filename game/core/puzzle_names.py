"""The name of a puzzle: its date, or its level and rung on the ladder."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

from game.core.errors import NotationError

LEVELS = (1, 2, 3, 4)
LAST_RUNG = 999_999
# What the first rungs of each level teach.
LESSONS = {
    1: ("last-cell", "only-place", "only-colour"),
    2: ("fill",),
    3: ("two-fills", "chain"),
    4: ("what-if",),
}
_DAILY = 0
_KINDS = 8  # 5 to 7 are kept for later versions of the generator
_WEEK_GRADES = (1, 2, 2, 3, 3, 4, 4)


class PuzzleName(NamedTuple):
    """Written "2027-03-02" for a daily puzzle, and "3.17" for rung 17 of level 3."""

    level: int  # 0 for a daily puzzle
    rung: int  # from 1. For a daily puzzle, the date's ordinal.

    @staticmethod
    def daily(day: date) -> PuzzleName:
        return PuzzleName(_DAILY, day.toordinal())

    @staticmethod
    def parse(text: str) -> PuzzleName:
        if re.fullmatch(r"[1-4]\.[1-9][0-9]{0,5}", text):
            return PuzzleName(int(text[0]), int(text[2:]))
        try:
            if (day := date.fromisoformat(text)).isoformat() == text:
                return PuzzleName.daily(day)
        except ValueError:
            pass
        raise _unknown()

    @staticmethod
    def numbered(number: int) -> PuzzleName:
        """The inverse of `number`."""
        rung, level = divmod(number, _KINDS)
        if level > max(LEVELS) or not 0 < rung <= (LAST_RUNG if level else date.max.toordinal()):
            raise _unknown()
        return PuzzleName(level, rung)

    @property
    def number(self) -> int:
        """The name in at most 25 bits, for a link."""
        return self.rung * _KINDS + self.level

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.rung) if self.level == _DAILY else None

    @property
    def grade(self) -> int:
        """The grade of its hardest step. A Saturday's may be one less."""
        return _WEEK_GRADES[self.day.weekday()] if self.day else self.level

    @property
    def lesson(self) -> str:
        """The technique that this rung teaches, if it is one of the first."""
        lessons = LESSONS.get(self.level, ())
        return lessons[self.rung - 1] if self.rung <= len(lessons) else ""

    def __str__(self) -> str:
        return self.day.isoformat() if self.day else f"{self.level}.{self.rung}"


def _unknown() -> NotationError:
    return NotationError("puzzle.name", "a puzzle is named like 2027-03-02 or 3.17")
