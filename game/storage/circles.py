"""A circle as lines of text: one for its members, and one for each year's scores.

docs/formats.md describes the fields. A page reads only the lines that it shows, and of a
year's line it unpacks only the weeks that it shows.
"""

from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from game.match.circle import (
    CIRCLE_NAME_LIMIT,
    COSTS,
    FIRST_YEAR,
    KINDS,
    LAST_YEAR,
    QUARTERS,
    RECORD_LIMIT,
    SECONDS_LIMIT,
    Circle,
    DailyKind,
    Member,
    Score,
    Try,
    days_of,
    first_try,
    merged,
)
from game.match.seats import NAME_LIMIT, RENAME_LIMIT, clean_name
from game.storage import checksum
from game.storage.fields import Fields, damaged, flag, items, named, text, whole
from game.storage.identities import checked_identity
from game.storage.records import Kind

_VERSION = 3  # the first format that has circles
_MEMBERS_FIELDS = frozenset(("v", "sum", "id", "name", "members"))
_YEAR_FIELDS = frozenset(("v", "sum", "id", *KINDS))
_MEMBER_FIELDS = frozenset(Member._fields)
_WIDTH: dict[DailyKind, int] = {"code": 2, "puzzle": 3}  # bytes for each day


class Year(NamedTuple):
    """A circle's scores in one ISO year, still packed."""

    circle_id: str
    year: int
    rows: tuple[tuple[DailyKind, str, bytes], ...]  # by daily and identity: a few bytes a day

    @property
    def id(self) -> str:
        return year_id(self.circle_id, self.year)

    def scores(self, mondays: Iterable[date]) -> dict[Try, Score]:
        """Those of the given weeks that lie in this year."""
        days = [
            day for monday in mondays if year_of(monday) == self.year for day in days_of(monday)
        ]
        offsets = [(day, _offset(day)) for day in days]
        return {
            Try(kind, identity, day): score
            for kind, identity, row in self.rows
            for day, offset in offsets
            if (score := _unpacked(kind, row, offset))
        }

    @property
    def mondays(self) -> list[date]:
        """Of the weeks in which anybody has played, oldest first."""
        first = date.fromisocalendar(self.year, 1, 1)
        weeks = {
            start // (7 * _WIDTH[kind])
            for kind, _, row in self.rows
            for start in range(0, len(row), 7 * _WIDTH[kind])
            if any(row[start : start + 7 * _WIDTH[kind]])
        }
        return [first + timedelta(weeks=week) for week in sorted(weeks)]


def year_of(day: date) -> int:
    """The ISO year, so that a week never lies in two."""
    return day.isocalendar().year


def year_id(circle_id: str, year: int) -> str:
    return f"{circle_id}-{year}"


def years_of(circle: Circle) -> list[Year]:
    """Its scores, as they are stored."""
    years: dict[int, dict[Try, Score]] = {}
    for key, score in circle.scores.items():
        years.setdefault(year_of(key.day), {})[key] = score
    return [_with_scores(Year(circle.id, year, ()), scores) for year, scores in years.items()]


@lru_cache(maxsize=16)  # an open circle is read at every tap
def _read_members(line: str) -> Circle:
    fields = named(checksum.decode(line, _VERSION), _MEMBERS_FIELDS)
    name = clean_name(text(fields.get("name"), CIRCLE_NAME_LIMIT), CIRCLE_NAME_LIMIT)
    members = map(_member, items(fields.get("members"), RECORD_LIMIT, 1))
    return Circle(checked_identity(fields.get("id")), name).with_members(*members)


def _write_members(circle: Circle) -> str:
    members = [
        {
            name: value.isoformat() if isinstance(value, date) else value
            for name, value in member._asdict().items()
            if value
        }
        for member in circle.members
    ]
    return checksum.encode({"id": circle.id, "name": circle.name, "members": members}, _VERSION)


def _member(value: object) -> Member:
    fields = named(value, _MEMBER_FIELDS)
    return Member(
        checked_identity(fields.get("identity")),
        _monday(fields.get("since")),
        whole(fields.get("seat", 0), RECORD_LIMIT),
        _monday(fields["until"]) if "until" in fields else None,
        checked_identity(fields["same_as"]) if "same_as" in fields else "",
        whole(fields.get("revision", 0), RENAME_LIMIT),
        clean_name(text(fields.get("name", ""), NAME_LIMIT)),
        flag(fields.get("usual_name", False)),
        whole(fields.get("renames", 0), RENAME_LIMIT),
    )


def _monday(value: object) -> date:
    try:
        day = date.fromisoformat(text(value))
    except ValueError:
        raise damaged("a week is not a date") from None
    if day.weekday() or not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise damaged("a week does not begin on a Monday")
    return day


def _write_year(year: Year) -> str:
    dailies: dict[str, Fields] = {kind: {} for kind in KINDS}
    for kind, identity, row in year.rows:
        dailies[kind][identity] = b2a_base64(row, newline=False).decode()
    return checksum.encode({"id": year.id, **dailies}, _VERSION)


@lru_cache(maxsize=8)
def _read_year(line: str) -> Year:
    fields = named(checksum.decode(line, _VERSION), _YEAR_FIELDS)
    circle_id, _, digits = text(fields.get("id")).partition("-")
    if not (len(digits) == 4 and digits.isascii() and digits.isdecimal()):
        raise damaged("its id names no year")
    year, rows = whole(int(digits), LAST_YEAR, FIRST_YEAR), []
    days = _offset(date(year, 12, 28)) // 7 * 7 + 7  # that date is always in the last week
    for kind in KINDS:
        if type(fields.get(kind)) is not dict:
            raise damaged("a daily's scores are not an object")
        for identity, packed in fields[kind].items():
            try:
                row = a2b_base64(text(packed), strict_mode=True)
            except ValueError:
                raise damaged("scores are not in base 64") from None
            if len(row) % _WIDTH[kind] or len(row) > days * _WIDTH[kind]:
                raise damaged("scores are not a whole number of the year's days")
            rows.append((kind, checked_identity(identity), row))
    return Year(checked_identity(circle_id), year, tuple(sorted(rows)))


def _merged_years(first: Year, second: Year) -> Year:
    news = second._replace(rows=tuple(set(second.rows) - set(first.rows)))
    return _with_scores(first, news.scores(news.mondays))


def _offset(day: date) -> int:
    """Days since the Monday with which its ISO year begins."""
    _, week, weekday = day.isocalendar()
    return 7 * (week - 1) + weekday - 1


def _with_scores(year: Year, scores: Mapping[Try, Score]) -> Year:
    rows = {(kind, identity): bytearray(row) for kind, identity, row in year.rows}
    for (kind, identity, day), score in scores.items():
        row, offset, width = (
            rows.setdefault((kind, identity), bytearray()),
            _offset(day),
            _WIDTH[kind],
        )
        counting = first_try((score, _unpacked(kind, row, offset) or score))
        row += bytes(max(0, (offset + 1) * width - len(row)))
        row[offset * width : (offset + 1) * width] = _packed(kind, counting)
    return year._replace(rows=tuple((*key, bytes(row)) for key, row in sorted(rows.items())))


def _packed(kind: DailyKind, score: Score) -> bytes:
    """All zeros is a day that was not played."""
    costs = COSTS[kind]
    number = (score.seconds * len(costs) + costs.index(score.cost)) * QUARTERS + score.quarter
    return (number + 1).to_bytes(_WIDTH[kind])


def _unpacked(kind: DailyKind, row: bytes | bytearray, offset: int) -> Score | None:
    width, costs = _WIDTH[kind], COSTS[kind]
    number = int.from_bytes(row[offset * width : (offset + 1) * width])
    if not number:
        return None
    rest, quarter = divmod(number - 1, QUARTERS)
    seconds, cost = divmod(rest, len(costs))
    timed = kind == "puzzle" and costs[cost] is not None
    return Score(quarter, costs[cost], min(seconds, SECONDS_LIMIT) if timed else 0)


CIRCLES = Kind("circle", _read_members, _write_members, merged)  # without their scores
SCORES = Kind("circle-year", _read_year, _write_year, _merged_years)
