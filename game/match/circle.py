"""A circle: its members, and their scores in the two dailies.

Nothing in it depends on the device that holds it, and `merged` is a union. So copies that
travel in links give the same circle in any order, any number of times.
"""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Literal, NamedTuple

CIRCLE_NAME_LIMIT = 24  # characters
MEMBER_LIMIT = 20  # people
RECORD_LIMIT = 1000  # `Member` records: every browser that has ever joined
LINK_RECORDS = 80  # the most members' records in one link
LINK_DAYS = 16  # two weeks, and the two days that may have begun elsewhere on a Sunday
COST_LIMIT = 15  # points over or under par that a score can hold
FAULT_LIMIT = 2  # slips and hints: any more earn the same one star
SECONDS_LIMIT = 3599  # a longer time, or an unknown one, counts as this
QUARTERS = 204  # quarters of an hour in which a date can be played, somewhere in the world
FIRST_YEAR, LAST_YEAR = 1969, 9000

DailyKind = Literal["code", "puzzle"]  # of daily
KINDS: tuple[DailyKind, ...] = ("code", "puzzle")
COSTS: dict[
    DailyKind, list[int | None]
] = {  # all that a score can have, in the order of the formats
    "code": [None, *range(-COST_LIMIT, COST_LIMIT + 1)],
    "puzzle": [None, *range(FAULT_LIMIT + 1)],
}
WEEK = timedelta(days=7)


class Member(NamedTuple):
    """One browser's record in a circle. One person may have several: see `people`."""

    identity: str
    since: date  # the Monday of the week in which it joined
    seat: int = 0  # how many had joined before it, as far as it knew
    until: date | None = None  # the Monday of the week in which it left
    same_as: str = ""  # the identity of a row about which it said "that is me"
    revision: int = 0  # counts the changes to the fields above: the highest wins
    name: str = ""
    usual_name: bool = False  # it is the name in that browser's settings, and follows it
    renames: int = 0  # counts the changes to these two


class Try(NamedTuple):
    """Whose first try a score is, and at which daily."""

    kind: DailyKind
    identity: str
    day: date


class Score(NamedTuple):
    quarter: int  # when it ended: of two tries by one person, the earlier counts
    cost: int | None  # points over par, or a puzzle's slips and hints. None earns nothing.
    seconds: int = 0  # in a solved puzzle


class Circle(NamedTuple):
    id: str
    name: str = ""
    members: tuple[Member, ...] = ()  # in the order of joining
    scores: Mapping[Try, Score] = {}

    def with_members(self, *members: Member) -> "Circle":
        return merged(self, Circle(self.id, self.name, members))


class Person(NamedTuple):
    """A row of the table: the records that have been said to be the same person."""

    records: tuple[Member, ...]  # the first gives the row its name

    @property
    def identity(self) -> str:
        return self.records[0].identity

    @property
    def name(self) -> str:
        return self.records[0].name

    @property
    def identities(self) -> frozenset[str]:
        return frozenset(record.identity for record in self.records)

    @property
    def since(self) -> date:
        return min(record.since for record in self.records)

    @property
    def until(self) -> date | None:
        """None while any of their browsers is a member."""
        weeks = [record.until for record in self.records if record.until]
        return max(weeks) if len(weeks) == len(self.records) else None


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def days_of(monday: date) -> list[date]:
    return [monday + timedelta(days=number) for number in range(WEEK.days)]


def merged(first: Circle, second: Circle) -> Circle:
    """All that two copies of a circle know."""
    members: dict[str, Member] = {}
    for member in first.members + second.members:
        members[member.identity] = _newest(member, members.get(member.identity, member))
    scores = dict(first.scores)
    for key, score in second.scores.items():
        scores[key] = first_try((score, scores.get(key, score)))
    ordered = sorted(members.values(), key=_arrival)[:RECORD_LIMIT]
    return Circle(first.id, max(first.name, second.name), tuple(ordered), scores)


def first_try(scores: Iterable[Score]) -> Score:
    """The one that counts. Where the time cannot tell, it is the worse: the other knew more."""
    return min(scores, key=lambda s: (s.quarter, s.cost is not None, -(s.cost or 0), -s.seconds))


def people(circle: Circle) -> list[Person]:
    """Everybody who is or was a member, in the order of joining."""
    rows = {member.identity: [member] for member in circle.members}
    for member in circle.members:
        own, other = rows[member.identity], rows.get(member.same_as)
        if other is not None and other is not own:
            other += own
            rows |= {record.identity: other for record in own}
    distinct = {id(row): row for row in rows.values()}.values()
    return [
        Person(tuple(sorted(row, key=lambda m: (not m.name, bool(m.same_as), _arrival(m)))))
        for row in distinct
    ]


def _arrival(member: Member) -> tuple[int, str]:
    return member.seat, member.identity


def _newest(*copies: Member) -> Member:
    named = max(copies, key=lambda m: (m.renames, m.name, m.usual_name))
    latest = max(
        copies, key=lambda m: (m.revision, m.until or date.min, m.same_as, m.since, m.seat)
    )
    return latest._replace(name=named.name, usual_name=named.usual_name, renames=named.renames)
