"""The record's headline: what mistakes cost, its trend and title, and the one to work on."""

from game.features.record.charts import trend_chart
from game.stats.skill import ROUNDS_FOR_A_TITLE, TITLES, RecentForm, next_title
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el
from game.ui.widgets import DayOf, card, list_of, list_row, progress_bar
from game.ui.words.skill_words import signed

_ROUNDS_FOR_A_CHART = 3


def _title(t: Words, form: RecentForm) -> Markup:
    rank = [*TITLES].index(form.title) if form.title else -1
    pips = (el("i.won" if step <= rank else "i") for step in range(len(TITLES)))
    name = el("strong", t(f"skill.{form.title}")) if form.title else t("skill.no-title")
    return el("p.standing-title", name, el("span.record-grade", pips, aria_hidden=True))


def _goal(t: Words, form: RecentForm) -> str:
    if not form.title:
        return t("skill.more-rounds", count=ROUNDS_FOR_A_TITLE - form.rounds)
    goal = next_title(form.title)
    return t("skill.goal", title=t(f"skill.{goal}"), most=signed(t, TITLES[goal])) if goal else ""


def skill(t: Words, form: RecentForm | None, *, waiting: bool) -> Markup:
    """`waiting`: some rounds are still to be worked out."""
    working = el("p.note", t("skill.working")), progress_bar(t)
    if form is None:
        return card(t("figures.mistakes"), working if waiting else el("p", t("skill.none")))
    lost = el("b", signed(t, form.lost)), " ", el("span", t("skill.lost", count=form.lost))
    change = None
    if form.before is not None:
        text = t(f"skill.{form.change}", before=signed(t, form.before))
        change = el(f"p.drift.drift-{form.change}", text)
    return card(
        t("figures.mistakes"),
        el(
            "div.record-form", el("p.record-skill", lost), _title(t, form) if form.settled else None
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
