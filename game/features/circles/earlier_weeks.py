"""The winners of a circle's earlier weeks, a year at a time."""

from collections import Counter

from game.app import stored
from game.app.actions import reads
from game.app.navigation import opens, turn_page
from game.app.state import State
from game.app.world import World
from game.features.circles import CircleScreen, EarlierWeeksScreen
from game.features.circles import membership as circles
from game.features.circles import words as circle_words
from game.features.circles.markup import tabs
from game.features.circles.model import WEEK, Circle, monday_of
from game.features.circles.page import show_daily
from game.features.circles.record import CIRCLES, SCORES, year_id, year_of
from game.features.circles.sending import Showing
from game.features.circles.week import Week
from game.features.friends import FriendsScreen
from game.match.table import places
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.listing import Listed, rows
from game.ui.markup import Markup, el
from game.ui.places import Row, table_of_places
from game.ui.widgets import bar, card, heading, pager, screen


def _find(state: State, world: World) -> Circle | None:
    return world.reader.record(CIRCLES, state.route(EarlierWeeksScreen).id)


def _tally(t: Words, weeks: list[Week]) -> Markup:
    winners = [row for week in weeks if week.is_final for row in week.leaders if not row.hidden]
    wins = Counter(row.player for row in winners).most_common()
    called, mine = circle_words.names(t, winners), {row.player for row in winners if row.is_mine}
    ranked = (
        Row(called[who], place, count, current=who in mine)
        for (who, count), place in zip(wins, places([-count for _, count in wins]), strict=True)
    )
    return table_of_places(t, ranked, [t("circle.weeks-won")])


def _week(t: Words, circle: Circle, week: Week) -> Listed:
    note = " · ".join(
        filter(None, (circle_words.span(t, week.monday), circle_words.awaited(t, week)))
    )
    route = CircleScreen(circle.id, week.monday.toordinal())
    return Listed(icon("crown"), circle_words.lead(t, week), note, "week", str(route))


def _years(t: Words, year: int, back: int, count: int) -> Markup:
    earlier, later = back + 1 if back + 1 < count else None, back - 1 if back else None
    return pager(t, "year", el("h2", str(year)), earlier, later, "record")


def _show(state: State, world: World, circle: Circle) -> Markup:
    t, kind, reader, now = state.t, state.get(Showing).kind, world.reader, monday_of(world.today)
    last = year_id(circle.id, year_of(now - WEEK))
    ids = [year for year in reversed(circles.year_ids(reader, circle.id)) if year <= last]
    back = min(state.list_page, len(ids) - 1)
    year = reader.record(SCORES, ids[back]) if ids else None
    mondays = [monday for monday in year.mondays if monday < now][::-1] if year else []
    member = circles.membership(reader, state.settings, circle, world.today, [now, *mondays])
    weeks = [week for monday in mondays if (week := member.week(kind, monday)).leaders]
    listed = card(circle.name, rows([_week(t, circle, week) for week in weeks]))
    parts = (
        tabs(t, kind),
        _years(t, year.year, back, len(ids)) if year and len(ids) > 1 else None,
        _tally(t, weeks) if any(week.is_final for week in weeks) else None,
        listed if weeks else el("p.note", t("circle.no-weeks")),
    )
    return screen("earlier-weeks", bar(t, heading(t("circle.earlier"))), el("div.circle", parts))


WEEKS = stored.page_about(
    FriendsScreen(),
    _find,
    _show,
    {},
    {"show-daily": show_daily, "year": reads(int, turn_page), "week": opens(CircleScreen)},
)
