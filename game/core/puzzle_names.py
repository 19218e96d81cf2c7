"""The name of a puzzle: its date, or its level, rung and twist on the ladder."""

from __future__ import annotations

import re
from datetime import date
from itertools import combinations
from typing import NamedTuple

from game.core.errors import NotationError

# Names and their numbers stand for their puzzles for good, so generator 2 has lists of its own,
# which never grow. A new twist or level needs a new generator, with a new kind of number.
V2_TWISTS = ("neighbours", "counts", "variety", "census", "apart")
_V2_LADDER_TWISTS = ("plain", *V2_TWISTS, "mixed")
_RELEASED_LEVELS = (1, 2, 3, 4)  # of generators 1 and 2

# What the screens offer, which is what the generators can make.
LEVELS = _RELEASED_LEVELS
LADDER_TWISTS = ("", *V2_TWISTS, "mixed")
PAPER_TWISTS = _V2_LADDER_TWISTS

TWISTS_BEGIN = date(2026, 12, 28)  # the Monday from which generator 2 makes the dailies
BOOK_BEGINS = date(2027, 1, 11)  # and the one from which they come from the book
CYCLE = 140  # days or rungs, after which the grades and twists come round again
BOOK_DAYS = 3 * CYCLE
# What the first rungs of each level of the plain ladder teach.
LESSONS = {
    1: ("last-cell", "only-place", "only-colour"),
    2: ("fill",),
    3: ("two-fills", "chain"),
    4: ("what-if",),
}
_DAILY = 0
# What a daily's name has in place of a twist, for generator 1, generator 2 and the book: the first
# date for which it stands, and the kind of its number.
_BOOK = "b1"
_EDITIONS = {"": (date.min, 0), "v2": (TWISTS_BEGIN, 5), _BOOK: (BOOK_BEGINS, 7)}
_WEEK_GRADES = (1, 2, 2, 3, 3, 4, 4)
_MIXES = (*combinations(V2_TWISTS, 2), *combinations(V2_TWISTS, 3))
_MIX_STRIDE = 7  # it shares no factor with the number of mixes, so each gets its turn

# A name's number ends in its kind, which for a rung of generator 1 is its level.
_KINDS, _SECOND_RUNG = 8, 6
_LADDERS = [(level, twist) for twist in _V2_LADDER_TWISTS for level in _RELEASED_LEVELS]
_MOST_LADDERS = 32


class PuzzleName(NamedTuple):
    """A name that stands for one puzzle for good.

    Generator 1 makes "2026-12-02" and "3.17", generator 2 "2027-01-05.v2" and "3.17.apart", and
    "2027-03-02.b1" is in the book.
    """

    level: int  # 0 for a daily puzzle
    rung: int  # from 1. For a daily puzzle, the date's ordinal.
    twist: str = ""  # a ladder's, or a daily's edition; see `twists` for the kinds of clue

    @staticmethod
    def daily(day: date) -> PuzzleName:
        """The date's puzzle in the latest edition that has one."""
        editions = [edition for edition, (first, _) in _EDITIONS.items() if first <= day]
        return PuzzleName(_DAILY, day.toordinal(), editions[-1])

    @staticmethod
    def parse(text: str) -> PuzzleName:
        if rung := re.fullmatch(r"([1-4])\.([1-9][0-9]{0,5})(?:\.([a-z]+))?", text):
            return PuzzleName(int(rung[1]), int(rung[2]), rung[3] or "")._check()
        day, _, twist = text.partition(".")
        try:
            name = PuzzleName(_DAILY, date.fromisoformat(day).toordinal(), twist)
        except ValueError:
            raise _unknown() from None
        if str(name) != text:
            raise _unknown()
        return name._check()

    @staticmethod
    def from_number(number: int) -> PuzzleName:
        """The inverse of `number`."""
        rung, kind = divmod(number, _KINDS)
        for edition, (_, own_kind) in _EDITIONS.items():
            if kind == own_kind:
                return PuzzleName(_DAILY, rung, edition)._check()
        if kind == _SECOND_RUNG and rung % _MOST_LADDERS < len(_LADDERS):
            level, twist = _LADDERS[rung % _MOST_LADDERS]
            return PuzzleName(level, rung // _MOST_LADDERS, twist)._check()
        return PuzzleName(kind, rung)._check()

    def _check(self) -> PuzzleName:
        if self.level == _DAILY:
            edition = _EDITIONS.get(self.twist)
            known = bool(edition and edition[0].toordinal() <= self.rung <= date.max.toordinal())
        else:
            known = self.twist in ("", *_V2_LADDER_TWISTS) and 0 < self.rung <= self.last_rung
        if not known or self.level > max(_RELEASED_LEVELS):
            raise _unknown()
        return self

    @property
    def number(self) -> int:
        """The name in at most 25 bits, for a link."""
        if self.day:
            return self.rung * _KINDS + _EDITIONS[self.twist][1]
        if not self.twist:
            return self.rung * _KINDS + self.level
        ladder = _LADDERS.index((self.level, self.twist))
        return (self.rung * _MOST_LADDERS + ladder) * _KINDS + _SECOND_RUNG

    @property
    def source(self) -> str:
        """What gives the puzzle: "g1" or "g2" for a generator, or "b1" for the book."""
        return _BOOK if self.twist == _BOOK else "g2" if self.twist else "g1"

    @property
    def in_book(self) -> bool:
        return self.source == _BOOK

    @property
    def last_rung(self) -> int:
        return 99_999 if self.twist else 999_999

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.rung) if self.level == _DAILY else None

    @property
    def grade(self) -> int:
        """The grade of its hardest step. That of a Saturday of generator 1 may be one less."""
        return _WEEK_GRADES[self.day.weekday()] if self.day else self.level

    @property
    def twists(self) -> tuple[str, ...]:
        """The kinds of twist among its clues."""
        if self.twist == "mixed":
            return _MIXES[self.rung * _MIX_STRIDE % len(_MIXES)]
        if not (self.day and self.twist):
            return (self.twist,) if self.twist in V2_TWISTS else ()
        week, weekday = divmod(self.rung - TWISTS_BEGIN.toordinal(), 7)
        if weekday == 6:
            return _MIXES[week * _MIX_STRIDE % len(_MIXES)]
        stride = 1 + week % 4  # with the week as the start, twenty orders in turn
        return (V2_TWISTS[(week + (weekday - 1) * stride) % len(V2_TWISTS)],) if weekday else ()

    @property
    def ladder(self) -> str:
        """Of LADDER_TWISTS, the one with puzzles like this."""
        return "mixed" if len(self.twists) > 1 else "".join(self.twists)

    @property
    def lesson(self) -> str:
        """The technique that this rung teaches, if it is one of the first."""
        lessons = () if self.twist else LESSONS.get(self.level, ())
        return lessons[self.rung - 1] if self.rung <= len(lessons) else ""

    def __str__(self) -> str:
        stem = self.day.isoformat() if self.day else f"{self.level}.{self.rung}"
        return f"{stem}.{self.twist}" if self.twist else stem


def _unknown() -> NotationError:
    return NotationError("puzzle.name", "a puzzle is named like 2027-03-02.b1 or 3.17")
