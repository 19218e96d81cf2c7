"""A circle as lines of text: one for its members, and one for each year's scores.

docs/formats.md describes the fields. A page reads only the lines that it shows, and of a
year's line it unpacks only the weeks that it shows.
"""

from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from game.features.circles.model import (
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
    Status,
    Try,
    days_of,
    first_try,
    merge,
)
from game.match.seats import RENAME_LIMIT, Player, clean_name
from game.storage import checksum
from game.storage.fields import Fields, damaged, flag, items, named, text, truthy, whole
from game.storage.ids import PLAYER_FIELDS, player_fields, read_identity, read_player
from game.storage.records import Kind

_VERSION, _YEAR_VERSION = 4, 3
_CIRCLE_FIELDS = frozenset(("v", "sum", "id", "name", "members", "began"))
_YEAR_FIELDS = frozenset(("v", "sum", "id", *KINDS))
_MEMBER_FIELDS = PLAYER_FIELDS | {"seat", "statuses"}
_FORMAT_3_FIELDS = PLAYER_FIELDS | {"seat", "since", "until", "same_as", "revision", "usual_name"}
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
            if (score := _unpack(kind, row, offset))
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
    """Its scores, as they are stored."""
    years: dict[int, dict[Try, Score]] = {}
    for key, score in circle.scores.items():
        years.setdefault(year_of(key.day), {})[key] = score
    return [_with_scores(Year(circle.id, year, ()), scores) for year, scores in years.items()]


def statuses_of_format_3(
    player: Player, revision: int, since: date, until: date | None, same_as: str
) -> tuple[Status, ...]:
    """It knew one joining and one leaving for each browser, and a claim held for all its days."""
    joined = Status(revision, since, bool(player.name) or not same_as, same_as)
    if until is None:
        return (joined,)
    return (joined, Status(revision, until)) if since < until else (Status(revision, since),)


@lru_cache(maxsize=16)  # an open circle is read at every tap
def _read_members(line: str) -> Circle:
    fields = named(checksum.decode(line, _VERSION), _CIRCLE_FIELDS)
    name = clean_name(text(fields.get("name"), CIRCLE_NAME_LIMIT), CIRCLE_NAME_LIMIT)
    read = _member if fields["v"] == _VERSION else _member_of_format_3
    members = map(read, items(fields.get("members"), RECORD_LIMIT, 1))
    began = _date(fields["began"]) if "began" in fields else date.min
    return Circle(read_identity(fields.get("id")), name, began=began).with_members(*members)


def _write_members(circle: Circle) -> str:
    members = [
        player_fields(player) | {"seat": seat, "statuses": [*map(_status_fields, statuses)]}
        for player, seat, statuses in circle.members
    ]
    fields = {"id": circle.id, "name": circle.name, "members": members}
    began = truthy(began=circle.began > date.min and circle.began.isoformat())
    return checksum.encode(fields | began, _VERSION)


def _status_fields(status: Status) -> Fields:
    claimed = status.same_as and status.claimed > date.min and status.claimed.isoformat()
    return truthy(**status._asdict() | {"monday": status.monday.isoformat(), "claimed": claimed})


def _member(value: object) -> Member:
    fields = named(value, _MEMBER_FIELDS)
    statuses = tuple(map(_status, items(fields.get("statuses"), least=1)))
    return Member(read_player(fields), whole(fields.get("seat"), RECORD_LIMIT), statuses)


def _status(value: object) -> Status:
    fields = named(value, frozenset(Status._fields))
    return Status(
        whole(fields.get("revision", 0), RENAME_LIMIT),
        _monday(fields.get("monday")),
        flag(fields.get("has_row", False)),
        read_identity(fields["same_as"]) if "same_as" in fields else "",
        _date(fields["claimed"]) if "claimed" in fields else date.min,
        tuple(map(read_identity, items(fields.get("refused", []), RECORD_LIMIT))),
    )


def _member_of_format_3(value: object) -> Member:
    fields = named(value, _FORMAT_3_FIELDS)
    statuses = statuses_of_format_3(
        player := read_player(fields),
        whole(fields.get("revision", 0), RENAME_LIMIT),
        _monday(fields.get("since")),
        _monday(fields["until"]) if "until" in fields else None,
        read_identity(fields["same_as"]) if "same_as" in fields else "",
    )
    return Member(player, whole(fields.get("seat", 0), RECORD_LIMIT), statuses)


def _date(value: object) -> date:
    try:
        day = date.fromisoformat(text(value))
    except ValueError:
        raise damaged("a day is not a date") from None
    whole(day.year, LAST_YEAR, FIRST_YEAR)
    return day


def _monday(value: object) -> date:
    if (day := _date(value)).weekday():
        raise damaged("a week does not begin on a Monday")
    return day


def _write_year(year: Year) -> str:
    dailies: dict[str, Fields] = {kind: {} for kind in KINDS}
    for kind, identity, row in year.rows:
        dailies[kind][identity] = b2a_base64(row, newline=False).decode()
    return checksum.encode({"id": year.id, **dailies}, _YEAR_VERSION)


@lru_cache(maxsize=8)
def _read_year(line: str) -> Year:
    fields = named(checksum.decode(line, _YEAR_VERSION), _YEAR_FIELDS)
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
            rows.append((kind, read_identity(identity), row))
    return Year(read_identity(circle_id), year, tuple(sorted(rows)))


def _merge_years(first: Year, second: Year) -> Year:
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
        counting = first_try((score, _unpack(kind, row, offset) or score))
        row += bytes(max(0, (offset + 1) * width - len(row)))
        row[offset * width : (offset + 1) * width] = _pack(kind, counting)
    return year._replace(rows=tuple((*key, bytes(row)) for key, row in sorted(rows.items())))


def _pack(kind: DailyKind, score: Score) -> bytes:
    """All zeros is a day that was not played."""
    costs = COSTS[kind]
    number = (score.seconds * len(costs) + costs.index(score.cost)) * QUARTERS + score.quarter
    return (number + 1).to_bytes(_WIDTH[kind])


def _unpack(kind: DailyKind, row: bytes | bytearray, offset: int) -> Score | None:
    width, costs = _WIDTH[kind], COSTS[kind]
    number = int.from_bytes(row[offset * width : (offset + 1) * width])
    if not number:
        return None
    rest, quarter = divmod(number - 1, QUARTERS)
    seconds, cost = divmod(rest, len(costs))
    timed = kind == "puzzle" and costs[cost] is not None
    return Score(quarter, costs[cost], min(seconds, SECONDS_LIMIT) if timed else 0)


CIRCLES = Kind("circle", _read_members, _write_members, merge)  # without their scores
SCORES = Kind("circle-year", _read_year, _write_year, _merge_years, part_of=CIRCLES)
