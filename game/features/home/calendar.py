"""The calendar of a dated mode."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.app import routes, starting
from game.app.messages import Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.match.dates import FIRST_DAY
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import days
from game.stats.figures import DayResult, Streak
from game.ui.frame import scored
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classed, el
from game.ui.widgets import bar, button, figure, heading, icon_button, screen

_PAR_MARKS = {"under": "▼", "over": "▲"}


def streak_figures(t: Words, streak: Streak) -> Child:
    return figure(str(streak.current), t("daily.streak")), figure(str(streak.best), t("daily.best"))


def _against_par(result: DayResult | None) -> str:
    if result is None or result.score is None or result.par is None:
        return ""
    return (
        "level" if result.score == result.par else "under" if result.score < result.par else "over"
    )


def _status(t: Words, mode: Mode, result: DayResult | None) -> str:
    if result is None:
        return t("day.open")
    if not result.finished:
        return t("day.begun")
    parts = [t("game.gave-up") if result.score is None else scored(t, mode, result.score)]
    if side := _against_par(result):
        parts.append(t(f"day.{side}"))
    if result.helped:
        parts.append(t("record.helped"))
    if not result.on_time:
        parts.append(t("day.late"))
    return ", ".join(parts)


def _badge(result: DayResult | None) -> str:
    if result is None:
        return ""
    if not result.finished:
        return "…"
    return ("–" if result.score is None else str(result.score)) + "*" * result.helped


def _day(
    t: Words, mode: Mode, day: date, today: date, first: date, result: DayResult | None
) -> Child:
    if result is None and not first <= day <= today:
        return el("span.day", str(day.day))
    solved = result is not None and result.score is not None
    return button(
        "play-day",
        el("span", str(day.day)),
        " ",
        el("b", _badge(result)),
        el("i", _PAR_MARKS.get(_against_par(result)), aria_hidden=True),
        el("span.spoken", f" ({t.date(day)}: {_status(t, mode, result)})"),
        value=day.isoformat(),
        look=classed("day", solved=solved, timely=solved and result and result.on_time),
        aria_current="date" if day == today else None,
    )


def calendar(
    t: Words,
    mode: Mode,
    month: date,
    today: date,
    first: date,
    results: Mapping[date, DayResult],
    streak: Streak,
) -> Markup:
    """`month` is the first day of the month shown, and `first` the day of the first code."""
    previous = (month - timedelta(1)).replace(day=1)
    following = (month + timedelta(31)).replace(day=1)
    days = [month + timedelta(offset) for offset in range((following - month).days)]
    slots: list[Child] = [None] * month.weekday()
    slots += [_day(t, mode, day, today, first, results.get(day)) for day in days]
    weeks = (
        el("tr", (el("td", slot) for slot in slots[start : start + 7]))
        for start in range(0, len(slots), 7)
    )
    weekdays = el("tr", (el("th", name, scope="col") for name in t("date.weekdays").split(",")))

    def turn(picture: str, to: date, off: bool) -> Markup:
        label = t(f"daily.{picture}")
        return icon_button("month", picture, label, data_value=str(to), aria_disabled=off or None)

    title = el("h2", t("date.month", month=t.month(month), year=str(month.year)), id="month")
    top = turn("back", previous, month <= first), title, turn("next", following, following > today)
    grid = el("table.calendar", el("thead", weekdays), el("tbody", weeks), aria_labelledby="month")
    has_par = any(map(_against_par, results.values()))
    body = el(
        "div.column",
        el("dl.figures", streak_figures(t, streak)),
        el("section.card.month", el("div.pager", top), grid),
        el("p.note", t("daily.legend"), " ", t("daily.par-legend") if has_par else None),
    )
    return screen("calendar", bar(t, heading(t(f"mode.{mode.name}"))), body)


class Month(NamedTuple):
    first: date | None = None  # None: today's


class TurnMonth(Message):
    repeatable = True

    first: date

    def apply(self, state: State, world: World) -> State:
        return state.put(Month(self.first))


class PlayDay(Message):
    day: date

    def apply(self, state: State, world: World) -> State:
        return state.show(starting.of_day(state, world, _mode(state), self.day), state.page)


def _mode(state: State) -> Mode:
    """The one that the route names, or else the first."""
    dated = [mode for mode in MODES.values() if mode.dated]
    return next(
        (mode for mode in dated if mode.name == state.route(routes.Calendar).mode), dated[0]
    )


def _show(state: State, world: World) -> Markup:
    today, mode = world.today, _mode(state)
    month = state.get(Month).first or today.replace(day=1)
    streak = days.streak(world.reader, mode, today, world.offset_now)
    return calendar(
        state.t, mode, month, today, FIRST_DAY, days.results(world.reader, mode), streak
    )


CALENDAR = Page(_show, {"month": TurnMonth, "play-day": PlayDay}, keeps=(Month,))
