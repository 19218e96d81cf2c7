"""The record's charts, each with its figures as text, and its cards on skill and mistakes."""

from collections.abc import Mapping, Sequence
from math import ceil

from game.stats.skill import ROUNDS_FOR_A_TITLE, TITLES, RecentForm, next_title
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.phrases import format_signed
from game.ui.shapes import dot, text
from game.ui.widgets import DayOf, card, list_of, list_row, progress_bar

_WIDTH, _HEIGHT = 320, 130
_TOP, _BOTTOM = 16, 108
_MOST_BARS = 16


def _chart(summary: str, *parts: Child) -> Markup:
    size = f"0 0 {_WIDTH} {_HEIGHT}"
    return el("svg.chart", parts, viewBox=size, role="img", aria_label=summary)


def _height(share: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * share


def _across(index: int, count: int, left: float) -> float:
    return left + (_WIDTH - 10 - left) * (index / (count - 1) if count > 1 else 0.5)


def _rule(y: float, left: float, label: str) -> Child:
    return el("path.rule", d=f"M{left} {y:.1f}H{_WIDTH}"), text("axis.end", (left - 6, y), label)


def _curve(points: Sequence[tuple[float, float]]) -> Markup:
    return el("polyline.curve", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points))


def distribution_chart(t: Words, counts: Mapping[int, int], *, slips: bool = False) -> Markup:
    """A bar for each score. The last one also takes the scores that are off the chart."""
    low = min(counts)
    high = min(max(*counts, low + 7), low + _MOST_BARS - 1)
    bars = {str(score): counts.get(score, 0) for score in range(low, high)}
    last = f"{high}+" if max(counts) > high else str(high)
    bars[last] = sum(count for score, count in counts.items() if score >= high)
    pitch, tallest = _WIDTH / len(bars), max(bars.values())
    parts: list[Child] = []
    for index, (label, count) in enumerate(bars.items()):
        x, top = pitch * (index + 0.5), _height(count / tallest)
        parts.append(text("axis", (x, _BOTTOM + 11), label))
        if count:
            width = pitch - 4
            bar = el("rect.column", x=x - width / 2, y=top, width=width, height=_BOTTOM - top, rx=3)
            parts += [bar, text("axis.tally", (x, top - 7), str(count))]
    unit = "slips" if slips else "points"
    summary = " ".join(
        t("record.bar", score=t(unit, count=score), count=count)
        for score, count in sorted(counts.items())
    )
    return _chart(summary, el("path.rule", d=f"M0 {_BOTTOM}H{_WIDTH}"), parts)


def trend_chart(t: Words, trend: Sequence[float]) -> Markup:
    """Points lost over time. Master's level is at the top, so getting better goes up."""
    left, worst = 58, max(2, ceil(max(trend)))

    def level(lost: float) -> float:
        return _height(1 - lost / worst)

    points = [(_across(i, len(trend), left + 6), level(lost)) for i, lost in enumerate(trend)]
    return _chart(
        t("record.trend-text", values="; ".join(format_signed(t, lost) for lost in trend)),
        _rule(level(0), left, t("level.master")),
        (_rule(level(lost), left, format_signed(t, lost)) for lost in (worst / 2, worst)),
        _curve(points),
        (dot("spot", at, 3) for at in points),
        text("axis", ((left + _WIDTH) / 2, _HEIGHT - 7), t("record.trend-axis")),
    )


_ROUNDS_FOR_A_CHART = 3


def _standing_title(t: Words, form: RecentForm) -> Markup:
    rank = [*TITLES].index(form.title) if form.title else -1
    pips = (el("i.won" if step <= rank else "i") for step in range(len(TITLES)))
    name = el("strong", t(f"skill.{form.title}")) if form.title else t("skill.no-title")
    return el("p.standing-title", name, el("span.record-grade", pips, aria_hidden=True))


def _goal(t: Words, form: RecentForm) -> str:
    if not form.title:
        return t("skill.more-rounds", count=ROUNDS_FOR_A_TITLE - form.rounds)
    goal = next_title(form.title)
    return (
        t("skill.goal", title=t(f"skill.{goal}"), most=format_signed(t, TITLES[goal]))
        if goal
        else ""
    )


def skill(t: Words, form: RecentForm | None, *, waiting: bool) -> Markup:
    """`waiting`: some rounds are still to be worked out."""
    working = el("p.note", t("skill.working")), progress_bar(t)
    if form is None:
        return card(t("figures.mistakes"), working if waiting else el("p", t("skill.none")))
    lost = el("b", format_signed(t, form.lost)), " ", el("span", t("skill.lost", count=form.lost))
    change = None
    if form.before is not None:
        text = t(f"skill.{form.change}", before=format_signed(t, form.before))
        change = el(f"p.drift.drift-{form.change}", text)
    return card(
        t("figures.mistakes"),
        el(
            "div.record-form",
            el("p.record-skill", lost),
            _standing_title(t, form) if form.settled else None,
        ),
        el(
            "p.note",
            t("skill.over", count=form.rounds),
            " ",
            _goal(t, form) if form.settled else None,
        ),
        change,
        trend_chart(t, form.trend) if len(form.trend) >= _ROUNDS_FOR_A_CHART else None,
        None if form.settled else working,
    )


def mistake(t: Words, form: RecentForm, day_of: DayOf) -> Markup:
    drills = (
        list_row(
            "retry",
            icon("play"),
            t("skill.drill", number=turn + 1),
            f"{t(f'mode.{past.mode.name}')} · {t.date(day_of(past.ended))}",
            value=f"{past.match_id}:{past.number}:{turn}",
        )
        for past, turn in form.drills
    )
    return card(
        t("skill.mistake"),
        el("p.fault", el("strong", t(f"mistake.{form.mistake}"))),
        el("p", t(f"mistake.{form.mistake}-text")),
        el("p.note", t("skill.mistakes", count=form.mistakes, total=form.rounds)),
        list_of(drills),
    )
