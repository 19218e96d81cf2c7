"""A daily's calendar: a month of results."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from game.match.dates import FIRST_DAY
from game.modes.mode import Mode
from game.stats.figures import DayResult, Streak
from game.ui.frame import format_score
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.widgets import actions, button, figure, pager, sheet

_PAR_MARKS = {"under": "▼", "over": "▲"}


def _against_par(result: DayResult) -> str:
    if result.score is None or result.par is None:
        return ""
    if result.score == result.par:
        return "level"
    return "under" if result.score < result.par else "over"


def _status(t: Words, mode: Mode, result: DayResult | None) -> str:
    if result is None:
        return t("day.open")
    if not result.finished:
        return t("day.begun")
    parts = [t("game.gave-up") if result.score is None else format_score(t, mode, result.score)]
    if side := _against_par(result):
        parts.append(t(f"day.{side}"))
    if result.helped:
        parts.append(t("record.helped"))
    if not result.on_time:
        parts.append(t("day.made-up" if result.made_up else "day.late"))
    return ", ".join(parts)


def _badge(mode: Mode, result: DayResult) -> Markup:
    """The score lies on a chip of its own, apart from the day's number."""
    if result.score is None:
        score = "–" if result.finished else "…"
    else:
        score = "✓" if mode.unit == "slips" and not result.score else str(result.score)
    mark = el("i", _PAR_MARKS.get(_against_par(result)))
    return el("b", score + "*" * result.helped, mark, aria_hidden=True)


def _day(t: Words, mode: Mode, day: date, today: date, result: DayResult | None) -> Markup:
    if result is None and not FIRST_DAY <= day <= today:
        return el("span.day", el("span", str(day.day)))
    solved, counts = result and result.score is not None, result and result.counts
    return button(
        "play-day",
        el("span", str(day.day), aria_hidden=True),
        el("span.spoken", f" ({t.date(day)}: {_status(t, mode, result)}) "),
        _badge(mode, result) if result else None,
        value=day.isoformat(),
        look=classes("day", solved=solved, timely=counts),
        aria_current="date" if day == today else None,
    )


def _month(
    t: Words, mode: Mode, month: date, today: date, results: Mapping[date, DayResult]
) -> Markup:
    """`month` is the first day of the month shown."""
    previous = (month - timedelta(1)).replace(day=1)
    following = (month + timedelta(31)).replace(day=1)
    dates = [month + timedelta(offset) for offset in range((following - month).days)]
    slots: list[Child] = [None] * month.weekday()
    slots += [_day(t, mode, day, today, results.get(day)) for day in dates]
    weeks = (
        el("tr", (el("td", slot) for slot in slots[start : start + 7]))
        for start in range(0, len(slots), 7)
    )
    weekdays = el("tr", (el("th", name, scope="col") for name in t("date.weekdays").split(",")))
    title = el("h2", t("date.month", month=t.month(month), year=str(month.year)), id="month")
    back, on = previous if month > FIRST_DAY else None, following if following <= today else None
    grid = el("table.calendar", el("thead", weekdays), el("tbody", weeks), aria_labelledby="month")
    return el("section.card.month", pager(t, "month", title, back, on, "daily"), grid)


def calendar(
    t: Words,
    mode: Mode,
    month: date,
    today: date,
    results: Mapping[date, DayResult],
    streak: Streak,
    at_stake: int,
    doors: Sequence[Child],
) -> Markup:
    """`at_stake` is the streak that playing yesterday's daily would save, if any."""
    make_up = None
    if at_stake:
        note = el("small", t("make-up.note", count=at_stake))
        label = el("span", t(f"make-up.{mode.name}"), " ", note)
        make_up = actions(button("make-up", label, value=mode.name, look="main"))
    key = [t(f"daily.key-{mode.unit}")] if results else []
    figures = (
        figure(str(streak.current), t("daily.streak")),
        figure(str(streak.best), t("daily.best")),
    )
    parts = (
        el("dl.figures", figures),
        make_up,
        _month(t, mode, month, today, results),
        (el("p.note", text) for text in (*key, t("daily.legend"))),
        el("div.doors", doors) if any(doors) else None,
    )
    return sheet(t, "calendar", t(f"mode.{mode.name}"), parts)
