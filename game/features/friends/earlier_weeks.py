"""The winners of a circle's earlier weeks, a year at a time."""

from collections import Counter
from typing import NamedTuple

from game.app import routes
from game.app.messages import Message
from game.app.navigation import opens
from game.app.state import State
from game.app.world import World
from game.features.friends import stored
from game.features.friends.circle import ShowDaily
from game.features.friends.circle_markup import tabs
from game.features.play.result.circle_link import Showing
from game.links import circles
from game.match.circle import Circle, Person, monday_of, people
from game.match.standings import places
from game.match.week import Week
from game.storage.circles import CIRCLES, SCORES
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el
from game.ui.places import Row, table_of_places
from game.ui.widgets import bar, button, card, heading, icon_button, screen
from game.ui.words import circle_words


class Browsing(NamedTuple):
    years_back: int = 0


class TurnYear(Message):
    repeatable = True

    years_back: int

    def apply(self, state: State, world: World) -> State:
        return state.put(Browsing(max(self.years_back, 0)))


def _find(state: State, world: World) -> Circle | None:
    return world.reader.record(CIRCLES, state.route(routes.EarlierWeeks).id)


def _tally(t: Words, circle: Circle, weeks: list[Week], me: Person | None) -> Markup:
    wins = Counter(row.person for week in weeks for row in week.winners).most_common()
    called = circle_words.names(t, people(circle))
    rows = (
        Row(called[person.identity], place, count, current=person == me)
        for (person, count), place in zip(wins, places([-count for _, count in wins]), strict=True)
    )
    return table_of_places(t, rows, [t("circle.weeks-won")])


def _week(t: Words, circle: Circle, week: Week, me: Person | None) -> Markup:
    won = el("strong", circle_words.lead(t, week, me, over=True))
    words = el("span.words", won, " ", el("small", circle_words.span(t, week.monday)))
    route = routes.Circle(circle.id, week.monday.toordinal())
    return el("li", button("week", words, icon("next"), value=str(route), look="row"))


def _years(t: Words, year: int, back: int, count: int) -> Markup:
    def turn(picture: str, to: int) -> Markup:
        off = not 0 <= to < count or None
        return icon_button(
            "year", picture, t(f"record.{picture}"), data_value=str(to), aria_disabled=off
        )

    return el("div.pager", turn("back", back + 1), el("h2", str(year)), turn("next", back - 1))


def _show(state: State, world: World, circle: Circle) -> Markup:
    t, kind, reader, now = state.t, state.get(Showing).kind, world.reader, monday_of(world.today)
    ids = [year for year in reader.record_ids(SCORES) if year.startswith(f"{circle.id}-")][::-1]
    while ids and not (
        (latest := reader.record(SCORES, ids[0])) and min(latest.mondays, default=now) < now
    ):
        del ids[0]
    back = min(state.get(Browsing).years_back, len(ids) - 1)
    year = reader.record(SCORES, ids[back]) if ids else None
    mondays = [monday for monday in year.mondays if monday < now][::-1] if year else []
    member = circles.membership(reader, state.settings, circle, world.today, mondays)
    weeks = [week for monday in mondays if (week := member.week(kind, monday)).winners]
    rows = el("ul.rows", (_week(t, circle, week, member.me) for week in weeks))
    parts = (
        tabs(t, kind),
        _years(t, year.year, back, len(ids)) if year and len(ids) > 1 else None,
        (_tally(t, member.circle, weeks, member.me), card(circle.name, rows))
        if weeks
        else el("p.note", t("circle.no-weeks")),
    )
    return screen("earlier-weeks", bar(t, heading(t("circle.earlier"))), el("div.circle", parts))


WEEKS = stored.page_about(
    _find,
    _show,
    {},
    {"show-daily": ShowDaily, "year": TurnYear, "week": opens(routes.Circle)},
    keeps=(Browsing,),
)
