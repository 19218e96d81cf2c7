"""A circle's table for one daily and one week."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from game.features.circles.model import (
    ZONES,
    Circle,
    DailyKind,
    Entrant,
    Score,
    Try,
    days_of,
    first_try,
    rows_in,
)
from game.match.seats import Player

WORST_DAY = 5  # points over par: the most that a daily code counts, and what a missed one does
MOST_STARS = 3
ENDING_DAYS = 2  # after Sunday, for which a week waits for the scores that are missing


class Standing(NamedTuple):
    player: Player
    scores: tuple[Score | None, ...]  # from Monday to Sunday; None where they have not played
    total: int  # points over par, or stars
    seconds: int
    is_mine: bool
    hidden: bool  # by the reader. It keeps its place, and only its name and row are not shown.
    awaited: bool  # the week is just over, and its Sunday may still come
    place: int = 0  # from 1; equal results share it


class Week(NamedTuple):
    kind: DailyKind
    monday: date
    counted: tuple[bool, ...]  # whether each day is in the totals
    standings: tuple[Standing, ...]  # best first
    is_final: bool

    @property
    def mine(self) -> Standing | None:
        return next((row for row in self.standings if row.is_mine), None)

    @property
    def players(self) -> int:
        """How many have played at all."""
        return sum(any(row.scores) for row in self.standings)

    @property
    def leaders(self) -> list[Standing]:
        """The rows in first place. Once the week is final they win, if at least two have played."""
        enough = self.players >= (2 if self.is_final else 1) and len(self.standings) > 1
        return [row for row in self.standings if row.place == 1] if enough else []


def worth(kind: DailyKind, score: Score | None) -> int:
    """What one day adds to a total."""
    cost = score.cost if score else None
    if kind == "puzzle":
        return 0 if cost is None else MOST_STARS - cost
    return WORST_DAY if cost is None else min(cost, WORST_DAY)


def first_day(circle: Circle, today: date) -> date:
    """The first day that counts. A start in the future comes from a wrong clock, and is ignored."""
    return circle.began if circle.began <= today + ZONES else date.min


def week_of(
    circle: Circle,
    kind: DailyKind,
    monday: date,
    today: date,
    me: str = "",
    hidden: Collection[str] = (),
) -> Week:
    """The table as the browser `me` sees it, having hidden some identities.

    A day is in the totals once it is over, or once anybody has played it. So places and
    margins never depend on the reader's clock, and nobody leads by not having played yet.
    """
    days, first, rows = days_of(monday), first_day(circle, today), rows_in(circle, monday, today)
    table = [[_score(circle, kind, r, day) if day >= first else None for day in days] for r in rows]
    played = (day for scores in table for day, score in zip(days, scores, strict=True) if score)
    last = max([today - timedelta(days=1), *played])
    counted = tuple(first <= day <= last for day in days)
    is_ending = 0 < (today - days[-1]).days <= ENDING_DAYS
    heard = {me, *_heard_from(circle, days[-1])} if is_ending else set()
    standings = [
        Standing(
            row.player,
            tuple(scores),
            sum(worth(kind, s) for s, counts in zip(scores, counted, strict=True) if counts),
            sum(score.seconds for score in scores if score),
            is_mine=me in row.browsers,
            hidden=row.player.identity in hidden and me not in row.browsers,
            awaited=is_ending and not scores[-1] and not heard.issuperset(row.browsers),
        )
        for row, scores in zip(rows, table, strict=True)
    ]
    results = [(-row.total if kind == "puzzle" else row.total, row.seconds) for row in standings]
    placed = (
        row._replace(place=1 + sum(other < result for other in results))
        for row, result in zip(standings, results, strict=True)
    )
    is_final = days[-1] < today and not any(row.awaited for row in standings)
    return Week(kind, monday, counted, tuple(sorted(placed, key=lambda row: row.place)), is_final)


def _heard_from(circle: Circle, sunday: date) -> set[str]:
    """Browsers that have sent anything later. Their link also had all that they made before."""
    changed = (m.player.identity for m in circle.members if m.status().monday > sunday)
    return {*changed, *(key.identity for key in circle.scores if key.day > sunday)}


def _score(circle: Circle, kind: DailyKind, row: Entrant, day: date) -> Score | None:
    """A row's score on a day. A browser that claims the row fills only its owner's gaps."""
    tries = {
        identity: score
        for identity, claimed in row.browsers.items()
        if claimed <= day and (score := circle.scores.get(Try(kind, identity, day)))
    }
    own = [score for identity, score in tries.items() if row.browsers[identity] == date.min]
    return first_try(own or tries.values()) if tries else None
