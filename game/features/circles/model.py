"""A circle: its members, and their scores in the two dailies.

Each browser writes only its own record and its own scores, and `merge` is a union. So copies that
travel in links give the same circle in any order, any number of times.
"""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Literal, NamedTuple

from game.match.seats import Player, last_named

CIRCLE_NAME_LIMIT = 24  # characters
MEMBER_LIMIT = 20  # rows, from which on nobody can join
RECORD_LIMIT = 1000  # `Member` records: every browser that has ever joined
LINK_DAYS = 16  # two weeks, and the two days that may have begun elsewhere on a Sunday
COST_LIMIT = 15  # points over or under par that a score can hold
FAULT_LIMIT = 2  # slips and hints: any more earn the same one star
SECONDS_LIMIT = 3599  # a longer time, or an unknown one, counts as this
QUARTERS = 204  # quarters of an hour in which a date can be played, somewhere in the world

DailyKind = Literal["code", "puzzle"]
KINDS: tuple[DailyKind, ...] = ("code", "puzzle")
WEEK = timedelta(days=7)
ZONES = timedelta(days=2)  # how far apart two right calendars can be


class Status(NamedTuple):
    """What a browser says of itself, from one week on. Earlier weeks keep the earlier status."""

    revision: int  # it replaces those of a lower one, from its week on
    monday: date
    has_row: bool = False  # it has joined under a name, and has not left
    same_as: str = ""  # the identity of a row that it claims, in place of any row of its own
    claimed: date = date.min  # the day on which it said so. Without one, the two are equals.
    refused: tuple[str, ...] = ()  # browsers that claim its row, and are somebody else's


class Member(NamedTuple):
    """One browser's record."""

    player: Player
    seat: int  # how many had joined before it, as far as it knew
    statuses: tuple[Status, ...]  # oldest first

    def status(self, monday: date = date.max) -> Status:
        """Its status in a week, or else its latest."""
        earlier = (status for status in reversed(self.statuses) if status.monday <= monday)
        return next(earlier, Status(0, monday))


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
    began: date = date.min  # earlier days do not count

    def with_members(self, *members: Member) -> "Circle":
        return merge(self, self._replace(members=members, scores={}))


class Entrant(NamedTuple):
    """A person in a week's table."""

    player: Player
    browsers: dict[str, date]  # the player's own, then those that claim the row, and since when


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def days_of(monday: date) -> list[date]:
    return [monday + timedelta(days=number) for number in range(WEEK.days)]


def merge(first: Circle, second: Circle) -> Circle:
    """All that two copies of a circle know."""
    members: dict[str, Member] = {}
    for member in first.members + second.members:
        identity = member.player.identity
        members[identity] = _merge_member(member, members.get(identity, member))
    scores = dict(first.scores)
    for key, score in second.scores.items():
        scores[key] = first_try((score, scores.get(key, score)))
    ordered = sorted(members.values(), key=lambda member: (member.seat, member.player.identity))
    name, began = max(first.name, second.name), min(first.began, second.began)
    return Circle(first.id, name, tuple(ordered[:RECORD_LIMIT]), scores, began)


def first_try(scores: Iterable[Score]) -> Score:
    """The earliest score. Of two at one time it is the worse, since the other knew more."""
    return min(scores, key=lambda s: (s.quarter, s.cost is not None, -(s.cost or 0), -s.seconds))


def rows_in(circle: Circle, monday: date, today: date) -> list[Entrant]:
    """Who is in a week, in the order of joining. Nothing else works that out.

    This week also has those who joined where the next has begun.
    """
    current = monday >= monday_of(today)
    said = {
        m.player.identity: m.status(max(monday, m.statuses[0].monday) if current else monday)
        for m in circle.members
    }
    players = (m.player for m in circle.members if said[m.player.identity].has_row)
    rows = {player.identity: Entrant(player, {player.identity: date.min}) for player in players}
    for identity, status in said.items():
        if status.same_as not in said or identity in said[status.same_as].refused:
            continue
        row = next((row for row in rows.values() if status.same_as in row.browsers), None)
        if row and identity not in row.browsers:
            joining = rows.pop(identity).browsers if identity in rows else {identity: date.min}
            row.browsers.update({each: max(day, status.claimed) for each, day in joining.items()})
    return list(rows.values())


def _merge_member(first: Member, second: Member) -> Member:
    statuses: list[Status] = []
    for status in sorted({*first.statuses, *second.statuses}, reverse=True):
        if not statuses or status.monday < statuses[0].monday:
            statuses.insert(0, status)
    seat = min(first.seat, second.seat)
    return Member(last_named(first.player, second.player), seat, tuple(statuses))
