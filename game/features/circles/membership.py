"""A circle as this device holds it: its own row, its weeks, and what it sends."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

from game.features.circles.model import (
    LINK_DAYS,
    MEMBER_LIMIT,
    WEEK,
    Circle,
    DailyKind,
    Entrant,
    Member,
    Status,
    Try,
    monday_of,
    rows_in,
)
from game.features.circles.week import Week, first_day, week_of
from game.match.seats import Player
from game.modes import DAILY_CODE
from game.modes.mode import Mode
from game.modes.puzzle import DAILY_PUZZLE

DAILIES: dict[DailyKind, Mode] = {"code": DAILY_CODE, "puzzle": DAILY_PUZZLE}
_LINK_IDLE = 10  # records with no row and no score, so that an older link cannot bring them back


@dataclass(frozen=True, eq=False)
class Membership:
    """A circle as this device holds it, with the scores of the weeks that were asked for."""

    circle: Circle
    today: date
    identities: tuple[str, ...] = ()  # this player's
    hidden: frozenset[str] = frozenset()

    @cached_property
    def rows(self) -> list[Entrant]:
        """This week's, hidden or not."""
        return rows_in(self.circle, monday_of(self.today), self.today)

    @cached_property
    def me(self) -> Member | None:
        """The record that this browser writes. A backup may have brought a second.

        Then it is one with a row if possible, and the one that this device had first.
        """
        owners = {row.player.identity for row in self.rows}
        present = {identity for row in self.rows for identity in row.browsers}
        records = {member.player.identity: member for member in self.circle.members}
        own = (identity for identity in reversed(self.identities) if identity in records)
        return records.get(max(own, key=lambda i: (i in owners, i in present), default=""))

    @property
    def identity(self) -> str:
        return self.me.player.identity if self.me else ""

    @property
    def status(self) -> Status:
        return self.me.status() if self.me else Status(0, date.min)

    @property
    def row(self) -> Entrant | None:
        """The one in which this browser's scores count. None unless it is in the circle."""
        return next((row for row in self.rows if self.identity in row.browsers), None)

    @property
    def has_left(self) -> bool:
        return self.me is not None and self.row is None and bool(self.me.player.name)

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= MEMBER_LIMIT

    @property
    def shown(self) -> Week:
        """This week's daily code, unless only the puzzle has been played."""
        code = self.week("code")
        return code if code.players or not (puzzle := self.week("puzzle")).players else puzzle

    def week(self, kind: DailyKind, day: date | None = None) -> Week:
        """By default, this week."""
        return _week(self, kind, monday_of(day or self.today))

    def counts(self, day: date) -> bool:
        """Whether what this browser plays on a day is for the circle."""
        first = date.min if self.status.has_row else self.status.claimed
        has_begun = day >= max(first, first_day(self.circle, self.today))
        return has_begun and _has_row(self, monday_of(day))

    def takes(self, key: Try) -> bool:
        return key not in self.circle.scores and self.counts(key.day)


@lru_cache(maxsize=8)  # it is asked for each day of a few weeks
def _has_row(member: Membership, monday: date) -> bool:
    rows = rows_in(member.circle, monday, member.today)
    return any(member.identity in row.browsers for row in rows)


@lru_cache(maxsize=128)  # a year of both dailies
def _week(member: Membership, kind: DailyKind, monday: date) -> Week:
    return week_of(member.circle, kind, monday, member.today, member.identity, member.hidden)


def link_weeks(today: date) -> list[date]:
    """The Mondays of last week, this week and the next, which may have begun elsewhere."""
    return [monday_of(today) + step * WEEK for step in (-1, 0, 1)]


def to_send(member: Membership) -> Circle:
    """All who have a row or a score in this week or the last, and the latest of the others."""
    circle, first = member.circle, link_weeks(member.today)[0]
    scores = {key: s for key, s in circle.scores.items() if 0 <= (key.day - first).days < LINK_DAYS}
    shown = {key.identity for key in scores} | {
        row.player.identity
        for monday in link_weeks(member.today)
        for row in rows_in(circle, monday, member.today)
    }
    needed, idle = list[Member](), list[Member]()
    for player, seat, statuses in circle.members:
        recent = statuses[max(sum(status.monday <= first for status in statuses) - 1, 0) :]
        if player.identity in (*shown, member.identity) or statuses[-1].has_row:
            needed.append(Member(player, seat, recent))
        else:
            idle.append(Member(Player(identity=player.identity), seat, recent))
    idle.sort(key=lambda record: record.status().monday)
    return circle._replace(members=(), scores=scores).with_members(*needed, *idle[-_LINK_IDLE:])
