"""The winners of a circle's earlier weeks, a year at a time."""

from collections.abc import Hashable, Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from game.app import stored
from game.app.actions import reads
from game.app.jobs import Job, job
from game.app.navigation import opens, turn_page
from game.app.state import State
from game.app.world import World
from game.features.circles import CircleScreen, EarlierWeeksScreen, markup, storing
from game.features.circles.model import WEEK, Circle, monday_of
from game.features.circles.page import show_daily
from game.features.circles.record import CIRCLES, SCORES, year_id, year_of
from game.features.circles.sending import Showing
from game.features.circles.week import Week
from game.features.friends import FriendsScreen
from game.slices import Sliced, finish
from game.ui.markup import Markup

_AT_ONCE = 60  # rows of weekly tables. More are worked out behind a bar.


class _Shown(NamedTuple):
    """The year that is on the page."""

    circle: Circle
    mondays: list[date]  # latest first
    pager: Markup | None
    stamp: Hashable  # all that its tables depend on


class _Tables(NamedTuple):
    stamp: Hashable = None
    weeks: list[Week] | None = None


def _find(state: State, world: World) -> _Shown | None:
    reader, now = world.reader, monday_of(world.today)
    if not (circle := reader.record(CIRCLES, state.route(EarlierWeeksScreen).id)):
        return None
    last = year_id(circle.id, year_of(now - WEEK))
    ids = [year for year in reversed(storing.year_ids(reader, circle.id)) if year <= last]
    back = min(state.list_page, len(ids) - 1)
    year = reader.record(SCORES, ids[back]) if ids else None
    mondays = [monday for monday in year.mondays if monday < now][::-1] if year else []
    pager = markup.year_pager(state.t, year.year, back, len(ids)) if year and ids[1:] else None
    latest = reader.record(SCORES, year_id(circle.id, year_of(now)))
    stamp = year, latest, circle.members, circle.began, world.today, state.get(Showing)
    return _Shown(circle, mondays, pager, (stamp, state.settings.identities, state.settings.hidden))


def _tabulate(state: State, world: World, shown: _Shown) -> Sliced[_Tables]:
    wanted, weeks = [monday_of(world.today), *shown.mondays], []
    member = storing.load_membership(
        world.reader, state.settings, shown.circle, world.today, wanted
    )
    for monday in shown.mondays:
        yield 0
        weeks.append(member.week(state.get(Showing).kind, monday))
    return _Tables(shown.stamp, [week for week in weeks if week.leaders])


def _weeks(state: State, world: World, shown: _Shown) -> list[Week] | None:
    if len(shown.mondays) * len(shown.circle.members) <= _AT_ONCE:
        return finish(_tabulate(state, world, shown)).weeks
    tables = state.get(_Tables)
    return tables.weeks if tables.stamp == shown.stamp else None


def _take(state: State, world: World, tables: _Tables) -> State:
    return state.put(tables)


def _jobs(state: State, world: World, shown: _Shown) -> Iterator[Job]:
    if _weeks(state, world, shown) is None:
        yield job(_take, shown.stamp, partial(_tabulate, state, world, shown))


def _show(state: State, world: World, shown: _Shown) -> Markup:
    kind, weeks = state.get(Showing).kind, _weeks(state, world, shown)
    return markup.earlier_weeks(state.t, shown.circle, kind, weeks, shown.pager)


WEEKS = stored.page_about(
    FriendsScreen(),
    _find,
    _show,
    {},
    {"show-daily": show_daily, "year": reads(int, turn_page), "week": opens(CircleScreen)},
    keeps=(_Tables,),
    jobs=_jobs,
)
