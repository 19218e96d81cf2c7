"""A circle's table for one daily and one week."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from game.match.circle import (
    MEMBER_LIMIT,
    Circle,
    DailyKind,
    Person,
    Score,
    Try,
    days_of,
    first_try,
    monday_of,
    people,
)

WORST_DAY = 5  # points over par: the most that a daily code counts, and what a missed one does
MOST_STARS = 3


class Standing(NamedTuple):
    person: Person
    scores: tuple[Score | None, ...]  # from Monday to Sunday; None where they have not played
    total: int  # points over par, or stars
    seconds: int
    place: int  # from 1; equal results share it


class Week(NamedTuple):
    kind: DailyKind
    monday: date
    counted: int  # how many of its days are in the totals
    standings: tuple[Standing, ...]  # best first

    def row_of(self, person: Person | None) -> Standing | None:
        return next((row for row in self.standings if row.person == person), None)

    @property
    def players(self) -> int:
        """How many have played at all."""
        return sum(any(row.scores) for row in self.standings)

    @property
    def leaders(self) -> list[Standing]:
        return [row for row in self.standings if row.place == 1] if self.players else []

    @property
    def winners(self) -> list[Standing]:
        """Its leaders, unless they had nobody to beat."""
        return self.leaders if self.players > 1 else []


def worth(kind: DailyKind, score: Score | None) -> int:
    """What one day adds to a total."""
    cost = score.cost if score else None
    if kind == "puzzle":
        return 0 if cost is None else MOST_STARS - cost
    return WORST_DAY if cost is None else min(cost, WORST_DAY)


def members_in(circle: Circle, monday: date, today: date) -> list[Person]:
    """Who has a row in a week. Where too many joined at once, those who came first.

    This week shows even those who joined in a time zone where the next has begun.
    """
    current = monday >= monday_of(today)
    return [
        person
        for person in people(circle)
        if (current or person.since <= monday) and (person.until is None or person.until > monday)
    ][:MEMBER_LIMIT]


def week_of(
    circle: Circle, kind: DailyKind, monday: date, today: date, hidden: Collection[str] = ()
) -> Week:
    """`hidden` are identities whose rows are left out.

    A day is in the totals once it is over, or once anybody has played it. So places and
    margins never depend on the reader's clock, and nobody leads by not having played yet.
    """
    days = days_of(monday)
    rows = [
        (person, tuple(_score(circle, kind, person, day) for day in days))
        for person in members_in(circle, monday, today)
        if person.identities.isdisjoint(hidden)
    ]
    played = (day for _, scores in rows for day, score in zip(days, scores, strict=True) if score)
    last = max([today - timedelta(days=1), *played])
    counted = sum(day <= last for day in days)
    unplaced = [
        Standing(
            person,
            scores,
            sum(worth(kind, score) for score in scores[:counted]),
            sum(score.seconds for score in scores if score),
            0,
        )
        for person, scores in rows
    ]
    results = [(-row.total if kind == "puzzle" else row.total, row.seconds) for row in unplaced]
    placed = (
        row._replace(place=1 + sum(other < result for other in results))
        for row, result in zip(unplaced, results, strict=True)
    )
    return Week(kind, monday, counted, tuple(sorted(placed, key=lambda row: row.place)))


def _score(circle: Circle, kind: DailyKind, person: Person, day: date) -> Score | None:
    tries = (circle.scores.get(Try(kind, record.identity, day)) for record in person.records)
    scores = [score for score in tries if score]
    return first_try(scores) if scores else None
