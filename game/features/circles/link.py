"""The body of a circle's link: its members, and their scores. It holds no move and no code."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from game.features.circles.model import (
    WEEK,
    Circle,
    DailyKind,
    Member,
    Score,
    Status,
    Try,
    merge,
    monday_of,
)
from game.features.circles.record import statuses_of_format_3
from game.links import fields
from game.links.codec import Codec, Header
from game.links.packing import Packer, Unpacker
from game.slices import Sliced

# The formats' own numbers, whatever the rules allow.
MOST_DAYS = 16
MOST_MEMBERS = 1000
MOST_SECONDS = 3599
QUARTERS = 204
COSTS: dict[DailyKind, tuple[int | None, ...]] = {
    "code": (None, *range(-15, 16)),
    "puzzle": (None, 0, 1, 2),
}
_FIRST_YEAR, _LAST_YEAR = 1969, 9000
_ORDINALS = date.max.toordinal() + 1
_FORMAT_3_RECORDS = 80
_KINDS: tuple[DailyKind, ...] = ("code", "puzzle")  # the dailies in a link, in its order, for good

_Item = TypeVar("_Item")


class CircleLink(NamedTuple):
    circle: Circle
    kind: DailyKind = "code"  # the daily on whose table it opens


def _put(packer: Packer, link: CircleLink) -> None:
    """Its scores must lie within MOST_DAYS, and belong to its members."""
    circle = link.circle
    fields.put_identity(packer, circle.id)
    fields.put_title(packer, circle.name)
    latest = max(member.status().monday for member in circle.members)
    packer.put(latest.toordinal(), _ORDINALS)
    packer.put(circle.began.toordinal(), _ORDINALS)
    packer.put(_KINDS.index(link.kind), len(_KINDS))
    for member in _put_each(packer, circle.members):
        fields.put_player(packer, member.player)
        packer.put_count(member.seat, MOST_MEMBERS)
        for status in _put_each(packer, member.statuses):
            _put_status(packer, status, latest)
    played = {key.day for key in circle.scores}
    first = min(played, default=latest)
    days = _days(first, (max(played) - first).days + 1 if played else 0)
    packer.put(first.toordinal(), _ORDINALS)
    packer.put(len(days), MOST_DAYS + 1)
    for key in _tries(circle.members, days):
        _put_score(packer, key.kind, circle.scores.get(key))


def _take(unpacker: Unpacker, header: Header) -> Sliced[CircleLink]:
    yield from ()
    circle_id = fields.take_identity(unpacker)
    name = fields.take_title(unpacker)
    latest = monday_of(_date(unpacker.take(_ORDINALS)))
    if header.version == 3:
        began, kind, count = date.min, _KINDS[0], unpacker.take(_FORMAT_3_RECORDS + 1)
        members = [_take_member_of_format_3(unpacker, latest) for _ in range(count)]
    else:
        began, kind = _take_first_day(unpacker), _KINDS[unpacker.take(len(_KINDS))]
        members = [_take_member(unpacker, latest) for _ in iter(unpacker.take_flag, False)]
    if not (name and members and all(member.statuses for member in members)):
        raise ValueError("a circle has a name and a member")
    days = _days(_date(unpacker.take(_ORDINALS)), unpacker.take(MOST_DAYS + 1))
    scores = {key: s for key in _tries(members, days) if (s := _take_score(unpacker, key.kind))}
    return CircleLink(Circle(circle_id, name, (), scores, began).with_members(*members), kind)


def _put_each(packer: Packer, items: Sequence[_Item]) -> Iterator[_Item]:
    """Yield each item for the caller to put, after a 1. A 0 ends the list."""
    for item in items:
        packer.put(1, 2)
        yield item
    packer.put(0, 2)


def _tries(members: Sequence[Member], days: list[date]) -> Iterator[Try]:
    return (Try(kind, m.player.identity, day) for m in members for kind in _KINDS for day in days)


def _days(first: date, count: int) -> list[date]:
    return [first + timedelta(days=number) for number in range(count)]


def _date(ordinal: int) -> date:
    day = date.fromordinal(ordinal)
    if not _FIRST_YEAR < day.year < _LAST_YEAR:
        raise ValueError("not a date on which anybody plays")
    return day


def _take_first_day(unpacker: Unpacker) -> date:
    ordinal = unpacker.take(_ORDINALS)
    return date.min if ordinal == date.min.toordinal() else _date(ordinal)


def _take_week(unpacker: Unpacker, latest: date) -> date:
    return _date(latest.toordinal() - WEEK.days * unpacker.take_count(_ORDINALS))


def _put_status(packer: Packer, status: Status, latest: date) -> None:
    packer.put_count(status.revision, fields.MOST_RENAMES)
    packer.put_count((latest - status.monday) // WEEK, _ORDINALS)
    packer.put(status.has_row, 2)
    packer.put(bool(status.same_as), 2)
    if status.same_as:
        fields.put_identity(packer, status.same_as)
        packer.put(status.claimed.toordinal(), _ORDINALS)
    for identity in _put_each(packer, status.refused):
        fields.put_identity(packer, identity)


def _take_status(unpacker: Unpacker, latest: date) -> Status:
    revision, monday = unpacker.take_count(fields.MOST_RENAMES), _take_week(unpacker, latest)
    has_row = unpacker.take_flag()
    same_as = fields.take_identity(unpacker) if unpacker.take_flag() else ""
    claimed = _take_first_day(unpacker) if same_as else date.min
    refused = tuple(fields.take_identity(unpacker) for _ in iter(unpacker.take_flag, False))
    return Status(revision, monday, has_row, same_as, claimed, refused[:MOST_MEMBERS])


def _take_member(unpacker: Unpacker, latest: date) -> Member:
    player, seat = fields.take_member(unpacker), unpacker.take_count(MOST_MEMBERS)
    statuses = tuple(_take_status(unpacker, latest) for _ in iter(unpacker.take_flag, False))
    return Member(player, seat, statuses)


def _take_member_of_format_3(unpacker: Unpacker, latest: date) -> Member:
    identity, player = fields.take_identity(unpacker), fields.take_name(unpacker)
    unpacker.take_flag()  # whether the name followed that in the settings
    player = player._replace(identity=identity, renames=unpacker.take_count(fields.MOST_RENAMES))
    seat, revision = unpacker.take_count(MOST_MEMBERS), unpacker.take_count(fields.MOST_RENAMES)
    since = _take_week(unpacker, latest)
    until = _take_week(unpacker, latest) if unpacker.take_flag() else None
    same_as = fields.take_identity(unpacker) if unpacker.take_flag() else ""
    return Member(player, seat, statuses_of_format_3(player, revision, since, until, same_as))


def _put_score(packer: Packer, kind: DailyKind, score: Score | None) -> None:
    packer.put(score is not None, 2)
    if score:
        packer.put(score.quarter, QUARTERS)
        packer.put(COSTS[kind].index(score.cost), len(COSTS[kind]))
        if kind == "puzzle" and score.cost is not None:
            packer.put(score.seconds, MOST_SECONDS + 1)


def _take_score(unpacker: Unpacker, kind: DailyKind) -> Score | None:
    if not unpacker.take_flag():
        return None
    quarter, cost = unpacker.take(QUARTERS), COSTS[kind][unpacker.take(len(COSTS[kind]))]
    timed = kind == "puzzle" and cost is not None
    return Score(quarter, cost, unpacker.take(MOST_SECONDS + 1) if timed else 0)


def _gather(links: dict[str, CircleLink]) -> Sliced[dict[str, CircleLink]]:
    """One for each circle, by its id, merged from all its links. It opens as the last one does."""
    circles: dict[str, CircleLink] = {}
    for link in links.values():
        known = circles.get(link.circle.id, link).circle
        circles[known.id] = link._replace(circle=merge(known, link.circle))
        yield 0
    return circles


CODEC = Codec((2,), lambda _: 4, _put, _take, _gather)
