"""A person's record: their skill, their finished rounds, and what those add up to."""

from collections.abc import Iterator

from game.features.record.charts import distribution_chart
from game.features.record.past_rounds import past_rounds, person_name, rival_name
from game.features.record.skill_markup import mistake, skill
from game.match.seats import Player
from game.modes.mode import Mode
from game.stats.figures import EVERYONE, Person, Record, Rivalry
from game.stats.skill import Skills, form, key_of
from game.ui.backup_card import backup_card
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Markup, el
from game.ui.widgets import (
    DayOf,
    bar,
    button,
    card,
    dialog,
    figure,
    heading,
    icon_button,
    list_of,
    list_row,
    screen,
)
from game.ui.words.link_phrases import told_apart

_RIVALRIES = 12


def _whose(t: Words, person: Person | None) -> str:
    return person_name(t, person) if person else t("record.everyone")


def _kind(t: Words, mode: Mode | None) -> str:
    return t(f"mode.{mode.name}") if mode else t("record.all-modes")


def _filters(t: Words, record: Record) -> Markup:
    """Each opens a dialog. One with nothing to choose between is left out."""

    def opener(action: str, label: str) -> Markup:
        return button(action, el("bdi", label), icon("next"), look="option", aria_haspopup="dialog")

    name, several = _whose(t, record.person), len(record.people) > 1
    rename = t("rename.open", name=name)
    lone = button("ask-rename", el("bdi", name), icon("pencil"), look="option", aria_label=rename)
    return el(
        "div.filters",
        opener("ask-person", name) if several else lone,
        opener("ask-mode", _kind(t, record.mode)) if len(record.modes) > 1 else None,
        icon_button("ask-rename", "pencil", rename) if several and record.person else None,
    )


def choose_person(t: Words, record: Record) -> Markup:
    options = (
        button(
            "person",
            el("bdi", _whose(t, person)),
            value=person.key if person else EVERYONE,
            look="option",
            aria_pressed=person == record.person,
        )
        for person in (*record.people, None)
    )
    return dialog(t, "which-person", t("record.people"), el("div.record-tabs", options))


def choose_mode(t: Words, record: Record) -> Markup:
    options = (
        button(
            "choose-mode",
            mode_icon(mode) if mode else None,
            _kind(t, mode),
            value=mode.name if mode else "",
            look="option",
            aria_pressed=mode is record.mode,
        )
        for mode in (None, *record.modes)
    )
    return dialog(t, "which-mode", t("record.modes"), el("div.record-tabs", options))


def _shares(rivalry: Rivalry) -> Markup:
    first, second = rivalry.wins
    total = first + second + rivalry.draws
    return el(
        "svg.shares",
        el("rect.drawn", width=total, height=1),
        el("rect.first", width=first, height=1),
        el("rect.second", x=total - second, width=second, height=1),
        viewBox=f"0 0 {total} 1",
        preserveAspectRatio="none",
        aria_hidden=True,
    )


def _rivalry(t: Words, person: Person, rivalry: Rivalry, friends: dict[Player, str]) -> Markup:
    mode, (own, *others) = rivalry.mode, rivalry.wins
    name = person_name(t, person)
    rivals = [
        person_name(t, rival) if mode.shared else rival_name(t, mode, rival.name)
        for rival in rivalry.rivals
    ]
    if rivalry.friend:
        rivals = [friends[rivalry.friend]]
    draws = el("small", t("record.draws", count=rivalry.draws)) if rivalry.draws else None
    if len(rivals) == 1:
        line = el("p", el("bdi", name), el("b", f" {own} – {others[0]} "), el("bdi", rivals[0]))
        return el("li", line, _shares(rivalry), draws)
    table = zip([name, *rivals], rivalry.wins, strict=True)
    wins = (el("span", el("bdi", who), " ", el("b", str(won)), " ") for who, won in table)
    return el("li", el("div.tally-row", wins), draws)


def _scores(t: Words, record: Record) -> Markup:
    slips = record.mode is not None and record.mode.unit == "slips"
    figures = el(
        "dl.figures",
        figure(t.number(record.played), t("record.played")),
        figure(t.number(len(record.counted)), t("record.counted")),
        figure(
            "–" if record.mean is None else t.number(record.mean),
            t("record.mean-slips" if slips else "record.mean"),
        ),
    )
    chart = distribution_chart(t, record.distribution, slips=slips) if record.counted else None
    return card(t("record.distribution"), figures, chart, _which(t, record))


def _link(action: str, picture: Markup, title: str, note: str, value: str | None = None) -> Markup:
    return list_row(action, picture, title, note, icon("next"), value=value)


def _links(t: Words, record: Record) -> Markup | None:
    """To each daily's calendar, and to the page for puzzles."""
    rows = [
        _link(
            "calendar",
            icon("calendar"),
            t(f"mode.{mode.name}"),
            t("record.streak", current=streak.current, best=streak.best),
            mode.name,
        )
        for mode, streak in record.streaks
    ]
    if any(mode.unit == "slips" for mode in record.modes):
        title, note = t("puzzle-record.title"), t("record.puzzles-note")
        rows.append(_link("puzzle-record", icon("chart"), title, note))
    return el("div.card", list_of(rows)) if rows else None


def _which(t: Words, record: Record) -> Markup:
    apart = record.mode is not None and not record.mode.averaged
    return el("p.note", t("record.which-apart" if apart else "record.which"))


def _totals(t: Words, record: Record) -> Markup:
    unit = record.mode.unit if record.mode else "points"

    def row(person: Person, played: int, mean: float | None) -> Markup:
        name, rounds = el("bdi", person_name(t, person)), t("record.rounds", count=played)
        average = el("b", "–" if mean is None else t(unit, count=mean))
        outcome = el("span.outcome", average, " ", el("small", t("record.mean")))
        return list_row("person", None, name, rounds, " ", outcome, icon("next"), value=person.key)

    rows = list_of(row(*total) for total in record.totals)
    return card(t("record.players"), rows, _which(t, record))


def _figures(t: Words, record: Record, skills: Skills, day_of: DayOf) -> Iterator[Markup]:
    if record.person is None:
        yield _totals(t, record)
        return
    if record.mode is None or record.mode.averaged:
        found = form(record.counted, skills)
        waiting = found is None and any(key_of(past) not in skills for past in record.counted)
        yield skill(t, found, waiting=waiting)
        if found and found.settled and found.mistake:
            yield mistake(t, found, day_of)


def _others(t: Words, record: Record) -> Iterator[Markup]:
    if record.person:
        yield _scores(t, record)
    if (person := record.person) and record.rivalries:
        friends = told_apart(t, [each.friend for each in record.rivalries if each.friend])
        rivalries = (
            _rivalry(t, person, rivalry, friends) for rivalry in record.rivalries[:_RIVALRIES]
        )
        yield card(t("record.rivalries"), el("ul.rivalries", rivalries))
    if links := _links(t, record):
        yield links


def record(
    t: Words, record: Record, skills: Skills, page: int, day_of: DayOf, *, importing: bool
) -> Markup:
    top, backups = bar(t, heading(t("record.title"))), backup_card(t, importing=importing)
    if not record.people:
        return screen("record", top, el("div.column", el("p.empty", t("record.empty")), backups))
    rounds = past_rounds(t, record, skills, page, day_of) if record.rounds else None
    panes = [*_figures(t, record, skills, day_of)], [*_others(t, record)], [rounds, backups]
    body = el("div.panes", (el("div.pane", pane) for pane in panes if pane))
    column = el("div.column", _filters(t, record), body)
    return screen("record", top, column, look="sheet.record")
