"""Loading, saving and sending a circle: for a daily's result and for the circle's own pages."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from game.app import sharing
from game.app.actions import bind
from game.app.arrivals import Arrival, LinkKind, offer_to_restore, was_deleted
from game.app.effects import Save, Write
from game.app.jobs import Job, job
from game.app.state import State
from game.app.world import World
from game.features.circles import CircleScreen, storing, words
from game.features.circles.link import CODEC, CircleLink
from game.features.circles.membership import Membership, link_weeks, to_send
from game.features.circles.model import WEEK, Circle, DailyKind, Try, monday_of
from game.features.circles.record import CIRCLES, SCORES, years_of
from game.features.circles.week import ENDING_DAYS
from game.features.play import par
from game.match.match import Match
from game.match.seats import Player
from game.storage.repository import Repository
from game.ui.icons import icon
from game.ui.listing import Listed

if TYPE_CHECKING:
    from game.storage.backup import Backup


def _write(circle: Circle, repository: Repository) -> None:
    repository.put(CIRCLES, circle._replace(scores={}))
    for year in years_of(circle):
        repository.put(SCORES, year)


class Showing(NamedTuple):
    """The daily whose table a circle's pages show."""

    kind: DailyKind = "code"


def open_circle(state: State, world: World, id: str, kind: str = "code") -> State:
    return show(state.go(CircleScreen(id)), kind)


def show(state: State, kind: str) -> State:
    return state.put(Showing("puzzle" if kind == "puzzle" else "code"))


def load(state: State, world: World, circle: Circle, *days: date) -> Membership:
    """With the weeks that a link carries, and those of `days`."""
    weeks = {*link_weeks(world.today), *map(monday_of, days)}
    return storing.load_membership(world.reader, state.settings, circle, world.today, weeks)


def list_memberships(state: State, world: World) -> list[Membership]:
    """The circles that this player is in, by name."""
    found = (load(state, world, circle) for circle in storing.list_circles(world.reader))
    return [member for member in found if member.row]


def save(state: State, world: World, circle: Circle) -> State:
    """Store what `circle` adds, and this player's scores that it lacks."""
    news = storing.with_own_scores(world.reader, state.settings, circle, world.today)
    return state.do(Write(partial(_write, news)))


def save_score(state: State, world: World, match: Match) -> State:
    """Store a daily's score in each circle. The match itself is saved only after this."""
    if match.daily and (score := storing.score_of(match)):
        for member in list_memberships(state, world):
            key = Try(storing.kind_of(match), member.identity, match.daily.date)
            if member.takes(key):
                state = save(state, world, member.circle._replace(scores={key: score}))
    return state


def _take_par(state: State, world: World, daily: Match) -> State:
    return save_score(state.do(Save(daily)), world, daily)


def jobs(state: State, world: World, only: Membership | None = None) -> Iterator[Job]:
    """A daily that was left before its par was known has no score until that is worked out."""
    for member in [only] if only else list_memberships(state, world):
        if match := storing.without_par(world.reader, member):
            yield job(_take_par, match.id, partial(par.add_par, match))


def url(world: World, member: Membership, kind: DailyKind) -> str:
    return f"{world.url}#{_fragment(member, kind)}"


@lru_cache(maxsize=4)
def _fragment(member: Membership, kind: DailyKind) -> str:
    return CODEC.write(CircleLink(to_send(member), kind))


def compose(
    state: State, world: World, member: Membership, kind: DailyKind, day: date, above: str = ""
) -> sharing.Outgoing:
    """The table of that day's week, the last one's result while that is news, and the link."""
    t, name, link = state.t, member.circle.name, url(world, member, kind)
    week, last = member.week(kind, day), member.week(kind, world.today - WEEK)
    lines = (
        words.as_text(t, name, week) if week.players else "",
        words.last_week(t, last, for_others=True)
        if week.monday == last.monday or world.today.weekday() < ENDING_DAYS
        else "",
        "" if week.leaders or last.leaders else t("circle.share-invite", name=name),
    )
    said = [t("circle.share-left", name=name)] if member.has_left else lines
    return sharing.Outgoing("\n".join(filter(None, (above, *said, link))), link)


def _open_arrived(state: State, world: World, circle_id: str) -> State:
    return state.jump(CircleScreen(circle_id))


def _receive(
    state: State, world: World, links: Mapping[str, CircleLink], pasted: bool
) -> tuple[State, list[Arrival]]:
    arrivals = []
    for circle, kind in links.values():
        listed = Listed(icon("people"), circle.name, state.t("status.circle"), "circle", circle.id)
        arrival = Arrival(listed, bind(_open_arrived, circle.id))
        if pasted and was_deleted(state, world, CIRCLES, circle.id):
            arrival = offer_to_restore(state, arrival)
        else:
            state = show(save(state, world, circle), kind)
        arrivals.append(arrival)
    return state, arrivals


LINKS = LinkKind(CODEC, _receive)


def members_in(backup: "Backup") -> Iterator[Player]:
    found = (CIRCLES.read(line) for kind, line in backup.records if kind is CIRCLES)
    return (member.player for circle in found for member in circle.members)
