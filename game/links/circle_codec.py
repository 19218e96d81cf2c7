"""The body of a circle's link: its members, and their scores. It holds no move and no code."""

from datetime import date, timedelta

from game.links import fields
from game.links.packing import Packer, Unpacker
from game.match.circle import (
    CIRCLE_NAME_LIMIT,
    COSTS,
    FIRST_YEAR,
    KINDS,
    LAST_YEAR,
    LINK_DAYS,
    LINK_RECORDS,
    QUARTERS,
    RECORD_LIMIT,
    SECONDS_LIMIT,
    WEEK,
    Circle,
    DailyKind,
    Member,
    Score,
    Try,
    monday_of,
)
from game.match.seats import NAME_LIMIT, RENAME_LIMIT, clean_name

_ORDINALS = date.max.toordinal() + 1


def put(packer: Packer, circle: Circle) -> None:
    """Its scores must lie within LINK_DAYS, and belong to its members."""
    fields.put_identity(packer, circle.id)
    packer.put_text(circle.name, CIRCLE_NAME_LIMIT)
    weeks = [week for m in circle.members for week in (m.since, m.until) if week]
    latest = max(weeks)
    packer.put(latest.toordinal(), _ORDINALS)
    packer.put(len(circle.members), LINK_RECORDS + 1)
    for member in circle.members:
        _put_member(packer, member, latest)
    played = {key.day for key in circle.scores}
    first = min(played, default=latest)
    days = _days(first, (max(played) - first).days + 1 if played else 0)
    packer.put(first.toordinal(), _ORDINALS)
    packer.put(len(days), LINK_DAYS + 1)
    for member in circle.members:
        for kind in KINDS:
            for day in days:
                _put_score(packer, kind, circle.scores.get(Try(kind, member.identity, day)))


def take(unpacker: Unpacker) -> Circle:
    circle_id = fields.take_identity(unpacker)
    name = clean_name(unpacker.take_text(CIRCLE_NAME_LIMIT), CIRCLE_NAME_LIMIT)
    latest = monday_of(_date(unpacker.take(_ORDINALS)))
    members = [_take_member(unpacker, latest) for _ in range(unpacker.take(LINK_RECORDS + 1))]
    if not (name and members):
        raise ValueError("a circle has a name and a member")
    days = _days(_date(unpacker.take(_ORDINALS)), unpacker.take(LINK_DAYS + 1))
    scores = {
        Try(kind, member.identity, day): score
        for member in members
        for kind in KINDS
        for day in days
        if (score := _take_score(unpacker, kind))
    }
    return Circle(circle_id, name, scores=scores).with_members(*members)


def _days(first: date, count: int) -> list[date]:
    return [first + timedelta(days=number) for number in range(count)]


def _date(ordinal: int) -> date:
    day = date.fromordinal(ordinal)
    if not FIRST_YEAR < day.year < LAST_YEAR:
        raise ValueError("not a date on which anybody plays")
    return day


def _put_member(packer: Packer, member: Member, latest: date) -> None:
    fields.put_identity(packer, member.identity)
    packer.put_text(member.name, NAME_LIMIT)
    packer.put(member.usual_name, 2)
    packer.put_count(member.renames, RENAME_LIMIT)
    packer.put_count(member.seat, RECORD_LIMIT)
    packer.put_count(member.revision, RENAME_LIMIT)
    packer.put_count((latest - member.since) // WEEK, _ORDINALS)
    packer.put(member.until is not None, 2)
    if member.until:
        packer.put_count((latest - member.until) // WEEK, _ORDINALS)
    packer.put(bool(member.same_as), 2)
    if member.same_as:
        fields.put_identity(packer, member.same_as)


def _take_member(unpacker: Unpacker, latest: date) -> Member:
    def take_week() -> date:
        return _date(latest.toordinal() - WEEK.days * unpacker.take_count(_ORDINALS))

    identity, name = fields.take_identity(unpacker), clean_name(unpacker.take_text(NAME_LIMIT))
    usual_name, renames = unpacker.take_flag(), unpacker.take_count(RENAME_LIMIT)
    seat, revision = unpacker.take_count(RECORD_LIMIT), unpacker.take_count(RENAME_LIMIT)
    since, until = take_week(), take_week() if unpacker.take_flag() else None
    same_as = fields.take_identity(unpacker) if unpacker.take_flag() else ""
    return Member(identity, since, seat, until, same_as, revision, name, usual_name, renames)


def _put_score(packer: Packer, kind: DailyKind, score: Score | None) -> None:
    packer.put(score is not None, 2)
    if score:
        packer.put(score.quarter, QUARTERS)
        packer.put(COSTS[kind].index(score.cost), len(COSTS[kind]))
        if kind == "puzzle" and score.cost is not None:
            packer.put(score.seconds, SECONDS_LIMIT + 1)


def _take_score(unpacker: Unpacker, kind: DailyKind) -> Score | None:
    if not unpacker.take_flag():
        return None
    quarter, cost = unpacker.take(QUARTERS), COSTS[kind][unpacker.take(len(COSTS[kind]))]
    timed = kind == "puzzle" and cost is not None
    return Score(quarter, cost, unpacker.take(SECONDS_LIMIT + 1) if timed else 0)
