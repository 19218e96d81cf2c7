"""A circle as lines of text: one for its members, and one for each year's scores.

docs/formats.md describes the fields. A page reads only the lines that it shows, and of a
year's line it unpacks only the weeks that it shows.
"""

from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from game.features.circles.model import (
    Circle,
    DailyKind,
    Member,
    Score,
    Status,
    Try,
    days_of,
    first_try,
    merge,
)
from game.match.seats import Player
from game.storage import checksum
from game.storage.fields import (
    MOST_RENAMES,
    MOST_TITLE_LETTERS,
    Fields,
    Schema,
    StoredField,
    damaged,
    each,
    flag,
    items,
    only,
    read_name,
    text,
    up_to,
    whole,
)
from game.storage.ids import PERSON, read_identity
from game.storage.records import Kind

MOST_MEMBERS = 1000  # that the format holds

_VERSION, _YEAR_VERSION = 4, 3
_FIRST_YEAR, _LAST_YEAR = 1969, 9000
# A day's score is one number, of these digits. They are frozen, whatever the rules allow.
_WIDTH: dict[DailyKind, int] = {"code": 2, "puzzle": 3}  # bytes
_QUARTERS = 204
_COSTS: dict[DailyKind, tuple[int | None, ...]] = {
    "code": (None, *range(-15, 16)),
    "puzzle": (None, 0, 1, 2),
}
_MOST_SECONDS = 3599


class Year(NamedTuple):
    """A circle's scores in one ISO year, still packed."""

    circle_id: str
    year: int
    rows: tuple[tuple[DailyKind, str, bytes], ...]  # by daily and identity: a few bytes a day

    @property
    def id(self) -> str:
        return year_id(self.circle_id, self.year)

    def scores(self, mondays: Iterable[date]) -> dict[Try, Score]:
        """The scores of those of the given weeks that lie in this year."""
        days = [
            day for monday in mondays if year_of(monday) == self.year for day in days_of(monday)
        ]
        offsets = [(day, _offset(day)) for day in days]
        return {
            Try(kind, identity, day): score
            for kind, identity, row in self.rows
            for day, offset in offsets
            if (score := _unpack(kind, row, offset))
        }

    @property
    def mondays(self) -> list[date]:
        """The Mondays of the weeks in which anybody has played, oldest first."""
        first = date.fromisocalendar(self.year, 1, 1)
        weeks = {
            start // (7 * _WIDTH[kind])
            for kind, _, row in self.rows
            for start in range(0, len(row), 7 * _WIDTH[kind])
            if any(row[start : start + 7 * _WIDTH[kind]])
        }
        return [first + timedelta(weeks=week) for week in sorted(weeks)]

    @property
    def last_days(self) -> list[tuple[date, str]]:
        """The last day played in each row, with its identity."""
        eve = date.fromisocalendar(self.year, 1, 1) - timedelta(days=1)
        return [(eve + timedelta(len(row) // _WIDTH[kind]), who) for kind, who, row in self.rows]


def year_of(day: date) -> int:
    """The ISO year, so that a week never lies in two."""
    return day.isocalendar().year


def year_id(circle_id: str, year: int) -> str:
    return f"{circle_id}-{year}"


def years_of(circle: Circle) -> list[Year]:
    """A circle's scores by year, as they are stored."""
    years: dict[int, dict[Try, Score]] = {}
    for key, score in circle.scores.items():
        years.setdefault(year_of(key.day), {})[key] = score
    return [_with_scores(Year(circle.id, year, ()), scores) for year, scores in years.items()]


def statuses_of_format_3(
    player: Player, revision: int, since: date, until: date | None, same_as: str
) -> tuple[Status, ...]:
    """Statuses for a member of format 3, which knew one joining, one leaving and one claim."""
    joined = Status(revision, since, bool(player.name) or not same_as, same_as)
    if until is None:
        return (joined,)
    return (joined, Status(revision, until)) if since < until else (Status(revision, since),)


@lru_cache(maxsize=16)  # an open circle is read at every tap
def _read_circle(line: str) -> Circle:
    fields = only(checksum.decode(line, _VERSION), checksum.HEAD, _CIRCLE.names)
    values = _CIRCLE.read(fields)
    read = _read_member if fields["v"] == _VERSION else _read_member_of_format_3
    members = map(read, values.pop("members"))
    return Circle(**values).with_members(*members)


def _write_circle(circle: Circle) -> str:
    members = [PERSON.write(member.player) | _MEMBER.write(member) for member in circle.members]
    return checksum.encode(_CIRCLE.write(circle, members=members), _VERSION)


def _read_member(value: object) -> Member:
    fields = only(value, PERSON.names, _MEMBER.names)
    return Member(Player(**PERSON.read(fields)), **_MEMBER.read(fields))


def _read_member_of_format_3(value: object) -> Member:
    fields = only(value, PERSON.names, _MEMBER_OF_FORMAT_3.names, ["usual_name"])
    player, values = Player(**PERSON.read(fields)), _MEMBER_OF_FORMAT_3.read(fields)
    return Member(player, values.pop("seat"), statuses_of_format_3(player, **values))


def _read_status(value: object) -> Status:
    return Status(**_STATUS.read(only(value, _STATUS.names)))


def _write_statuses(statuses: Iterable[Status]) -> list[Fields]:
    """Only a claim has a date."""
    return [_STATUS.write(s, claimed=s.claimed if s.same_as else date.min) for s in statuses]


def _read_date(value: object) -> date:
    try:
        day = date.fromisoformat(text(value))
    except ValueError:
        raise damaged("a day is not a date") from None
    whole(day.year, _LAST_YEAR, _FIRST_YEAR)
    return day


def _read_monday(value: object) -> date:
    if (day := _read_date(value)).weekday():
        raise damaged("a week does not begin on a Monday")
    return day


def _write_year(year: Year) -> str:
    dailies = {kind: [row[1:] for row in year.rows if row[0] == kind] for kind in _WIDTH}
    return checksum.encode(_YEAR.write(year, **dailies), _YEAR_VERSION)


@lru_cache(maxsize=8)
def _read_year(line: str) -> Year:
    values = _YEAR.read(only(checksum.decode(line, _YEAR_VERSION), checksum.HEAD, _YEAR.names))
    circle_id, _, digits = values["id"].partition("-")
    if not (len(digits) == 4 and digits.isascii() and digits.isdecimal()):
        raise damaged("its id names no year")
    year = whole(int(digits), _LAST_YEAR, _FIRST_YEAR)
    days = _offset(date(year, 12, 28)) // 7 * 7 + 7  # that date is always in the last week
    rows = sorted((kind, identity, row) for kind in _WIDTH for identity, row in values[kind])
    if any(len(row) % _WIDTH[kind] or len(row) > days * _WIDTH[kind] for kind, _, row in rows):
        raise damaged("scores are not a whole number of the year's days")
    return Year(read_identity(circle_id), year, tuple(rows))


def _write_rows(rows: Iterable[tuple[str, bytes]]) -> Fields:
    return {identity: b2a_base64(row, newline=False).decode() for identity, row in rows}


def _read_rows(value: Any) -> list[tuple[str, bytes]]:
    try:
        return [
            (read_identity(who), a2b_base64(row, strict_mode=True)) for who, row in value.items()
        ]
    except (AttributeError, TypeError, ValueError):
        raise damaged("a daily's scores are not base 64 by identity") from None


def _merge_years(first: Year, second: Year) -> Year:
    """It unpacks only the days in which they differ."""
    known = {(kind, identity): row for kind, identity, row in first.rows}
    monday, news = date.fromisocalendar(first.year, 1, 1), {}
    for kind, identity, row in set(second.rows) - set(first.rows):
        pairs = enumerate(zip_longest(row, known.get((kind, identity), b""), fillvalue=0))
        for offset in {at // _WIDTH[kind] for at, (byte, other) in pairs if byte != other}:
            if score := _unpack(kind, row, offset):
                news[Try(kind, identity, monday + timedelta(offset))] = score
    return _with_scores(first, news)


def _offset(day: date) -> int:
    """Days since the Monday with which its ISO year begins."""
    _, week, weekday = day.isocalendar()
    return 7 * (week - 1) + weekday - 1


def _with_scores(year: Year, scores: Mapping[Try, Score]) -> Year:
    rows = {(kind, identity): bytearray(row) for kind, identity, row in year.rows}
    for (kind, identity, day), score in scores.items():
        row = rows.setdefault((kind, identity), bytearray())
        offset, width = _offset(day), _WIDTH[kind]
        counting = first_try((score, _unpack(kind, row, offset) or score))
        row += bytes(max(0, (offset + 1) * width - len(row)))
        row[offset * width : (offset + 1) * width] = _pack(kind, counting)
    return year._replace(rows=tuple((*key, bytes(row)) for key, row in sorted(rows.items())))


def _pack(kind: DailyKind, score: Score) -> bytes:
    """A day's bytes. All zeros is a day that was not played."""
    costs = _COSTS[kind]
    number = (score.seconds * len(costs) + costs.index(score.cost)) * _QUARTERS + score.quarter
    return (number + 1).to_bytes(_WIDTH[kind])


def _unpack(kind: DailyKind, row: bytes | bytearray, offset: int) -> Score | None:
    width, costs = _WIDTH[kind], _COSTS[kind]
    number = int.from_bytes(row[offset * width : (offset + 1) * width])
    if not number:
        return None
    rest, quarter = divmod(number - 1, _QUARTERS)
    seconds, cost = divmod(rest, len(costs))
    timed = kind == "puzzle" and costs[cost] is not None
    return Score(quarter, costs[cost], min(seconds, _MOST_SECONDS) if timed else 0)


_CIRCLE = Schema[Circle](
    StoredField("id", "id", read_identity),
    StoredField("name", "name", lambda name: read_name(name, MOST_TITLE_LETTERS)),
    StoredField("began", "began", _read_date, date.min, date.isoformat),
    StoredField("members", "members", lambda members: items(members, MOST_MEMBERS, 1)),
)
_SEAT = StoredField("seat", "seat", up_to(MOST_MEMBERS))
_REVISION = StoredField("revision", "revision", up_to(MOST_RENAMES), 0)
_SAME_AS = StoredField("same_as", "same_as", read_identity, "")
_MEMBER = Schema[Member](
    _SEAT, StoredField("statuses", "statuses", each(_read_status, least=1), write=_write_statuses)
)
_STATUS = Schema[Status](
    _REVISION,
    StoredField("monday", "monday", _read_monday, write=date.isoformat),
    StoredField("has_row", "has_row", flag, False),
    _SAME_AS,
    StoredField("claimed", "claimed", _read_date, date.min, date.isoformat),
    StoredField("refused", "refused", each(read_identity, MOST_MEMBERS), ()),
)
_MEMBER_OF_FORMAT_3 = Schema[Member](
    _SEAT._replace(default=0),
    _REVISION,
    StoredField("since", "since", _read_monday),
    StoredField("until", "until", _read_monday, None),
    _SAME_AS,
)
_YEAR = Schema[Year](
    StoredField("id", "id", text),
    *(StoredField(kind, kind, _read_rows, write=_write_rows) for kind in _WIDTH),
)

CIRCLES = Kind("circle", _read_circle, _write_circle, merge)  # without their scores
SCORES = Kind("circle-year", _read_year, _write_year, _merge_years, part_of=CIRCLES)
