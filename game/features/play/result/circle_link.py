"""Loading, saving and sending a circle, for a daily's result and for the circle's own pages."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.app import routes, sharing
from game.app.effects import Write
from game.app.messages import Message
from game.app.state import State
from game.app.world import World
from game.links import circles, codec
from game.links.circles import Membership
from game.match.circle import Circle, DailyKind, monday_of
from game.match.week import week_of
from game.storage.circles import CIRCLES, SCORES, years_of
from game.storage.repository import Repository
from game.ui.words import circle_words


class SaveCircle(Write):
    circle: Circle

    def perform(self, repository: Repository) -> None:
        repository.put(CIRCLES, self.circle._replace(scores={}))
        for year in years_of(self.circle):
            repository.put(SCORES, year)


class Showing(NamedTuple):
    """The daily whose table a circle's pages show."""

    kind: DailyKind = "code"


def showing(kind: str) -> Showing:
    return Showing("puzzle" if kind == "puzzle" else "code")


class OpenCircle(Message):
    id: str
    kind: str = "code"

    def apply(self, state: State, world: World) -> State:
        return state.go(routes.Circle(self.id)).put(showing(self.kind))


def membership(state: State, world: World, circle: Circle, *days: date) -> Membership:
    """With the weeks that a link carries, and those of `days`."""
    weeks = {*circles.link_weeks(world.today), *map(monday_of, days)}
    return circles.membership(world.reader, state.settings, circle, world.today, weeks)


def kept_up(state: State, world: World, circle: Circle) -> State:
    """Store what `circle` adds, and this player's latest name and scores."""
    latest = circles.brought_up_to_date(world.reader, state.settings, circle, world.today)
    return state.do(SaveCircle(latest))


def url(world: World, member: Membership) -> str:
    return f"{world.url}#{_fragment(member)}"


@lru_cache(maxsize=4)
def _fragment(member: Membership) -> str:
    return codec.write(circles.to_send(member))


def outgoing(
    state: State, world: World, member: Membership, kind: DailyKind, day: date, *above: str
) -> sharing.Outgoing:
    """The table of that day's week, an invitation while it has no rivals, and the link."""
    t, name = state.t, member.circle.name
    week = week_of(member.circle, kind, monday_of(day), member.today)  # as its readers have it
    shown = {row.person for row in member.week(kind, day).standings}
    lines = list(above)
    if member.has_left:
        lines.append(t("circle.share-left", name=name))
    else:
        if week.players:
            lines.append(circle_words.as_text(t, name, week, member.me, shown))
        if not week.players or len(week.standings) == 1:
            lines.append(t("circle.share-invite", name=name))
    link = url(world, member)
    return sharing.Outgoing("\n".join((*lines, link)), link)
