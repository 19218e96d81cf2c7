"""A person's record: their skill, their finished rounds, and what those add up to."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from game.features.record.markup.figures import distribution_chart, mistake, skill
from game.match.seats import NAME_LIMIT, Player
from game.match.table import PastRound
from game.modes.mode import Mode
from game.stats.figures import EVERYONE, Person, Record, Rivalry
from game.stats.skill import Skills, form, key_of
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Markup, classes, el
from game.ui.phrases import name_mistakes, name_of, score_of, tell_apart
from game.ui.puzzle_words import clock
from game.ui.widgets import (
    DayOf,
    actions,
    bar,
    button,
    card,
    confirm,
    dialog,
    field,
    figure,
    heading,
    icon_button,
    list_of,
    list_pager,
    list_row,
    page_of,
    screen,
)

_RIVALRIES = 12


def _whose(t: Words, person: Person | None) -> str:
    return _person_name(t, person) if person else t("record.everyone")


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
    name = _person_name(t, person)
    rivals = [
        _person_name(t, rival) if mode.shared else _rival_name(t, mode, rival.name)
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
        name, rounds = el("bdi", _person_name(t, person)), t("record.rounds", count=played)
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
        friends = tell_apart(t, [each.friend for each in record.rivalries if each.friend])
        rivalries = (
            _rivalry(t, person, rivalry, friends) for rivalry in record.rivalries[:_RIVALRIES]
        )
        yield card(t("record.rivalries"), el("ul.rivalries", rivalries))
    if links := _links(t, record):
        yield links


def record(
    t: Words, record: Record, skills: Skills, page: int, day_of: DayOf, backups: Markup
) -> Markup:
    top = bar(t, heading(t("record.title")))
    if not record.people:
        return screen("record", top, el("div.column", el("p.empty", t("record.empty")), backups))
    rounds = _past_rounds(t, record, skills, page, day_of) if record.rounds else None
    panes = [*_figures(t, record, skills, day_of)], [*_others(t, record)], [rounds, backups]
    body = el("div.panes", (el("div.pane", pane) for pane in panes if pane))
    column = el("div.column", _filters(t, record), body)
    return screen("record", top, column, look="sheet.record")


def _person_name(t: Words, person: Person) -> str:
    if person.seat is not None:
        return t("player.numbered", number=person.seat + 1)
    return person.name or t("player.you")


def _rival_name(t: Words, mode: Mode, name: str) -> str:
    """Of the one who is not at this device."""
    if mode.has_level and name:
        return t("computer.named", level=t(f"level.{name}"))
    return name_of(t, mode, 1, name)


def _standing(t: Words, record: Record, past: PastRound, skills: Skills) -> str:
    """What the round adds to the figures, or why it adds nothing."""
    if past.mode.unit == "slips" and past.left_out == "mode":
        time = clock(past.seconds) if past.seconds else ""
        return f"{t('puzzle-record.flawless') if past.flawless else ''} {time}".strip()
    match past.left_out:
        case None:
            skill = skills.get(key_of(past))
            return " ".join(name_mistakes(t, skill.lost)) if skill else ""
        case "shown":
            return t("record.shown", count=past.shown)
        case "helped" | "again" as reason:
            return t(f"record.{reason}")
        case "mode" if record.mode is None:
            return t("record.uncounted")
    return ""


def _round(t: Words, record: Record, past: PastRound, skills: Skills, day: date) -> Markup:
    title, notes = t(f"mode.{past.mode.name}"), [t.date(day)]
    title = t.optional(f"mode.{past.mode.name}-round") or title  # where it names the opponent
    if theirs := past.left_out == "rival":
        title = _rival_name(t, past.mode, past.name) if past.mode.takes_turns else title
    elif seated := record.seated.get(past.match_id):
        title, notes = _person_name(t, seated[past.seat]), [title, *notes]
    words = el("bdi", title), " · ".join(notes)
    standing = _standing(t, record, past, skills)
    outcome = el(
        "span.outcome", el("b", score_of(t, past)), " ", standing and el("small", standing)
    )
    value, look = f"{past.match_id}:{past.number}", classes("row", theirs=theirs)
    return list_row("review", mode_icon(past.mode), *words, " ", outcome, value=value, look=look)


def _past_rounds(t: Words, record: Record, skills: Skills, page: int, day_of: DayOf) -> Markup:
    shown = page_of(record.rounds, page)
    rows = list_of(_round(t, record, past, skills, day_of(past.ended)) for past in shown)
    return card(t("record.history"), rows, list_pager(t, len(record.rounds), page))


NEW_NAME = "new-name"  # the field


class RenameForm(NamedTuple):
    person: Person
    typed: str
    error: str
    others: Sequence[Person]  # who have a name
    twin: Person | None  # the one of those whose name is typed
    earlier: Person | None  # who was last renamed to this person


def rename_dialog(t: Words, form: RenameForm) -> Markup:
    name = _person_name(t, form.person)
    more = {"error": form.error, "maxlength": str(NAME_LIMIT), "data_enter": "confirm"}
    box = field(NEW_NAME, t("rename.label"), form.typed, **more)
    others = [
        button(
            "pick-name",
            el("bdi", other.name),
            value=other.name,
            look="option",
            aria_pressed=other == form.twin,
        )
        for other in form.others
    ]
    same = el("fieldset.choice", el("legend", t("rename.same")), el("div.record-tabs", others))
    merging = form.twin and el("p.note", t("rename.merging", name=name, rival=form.twin.name))
    undo = form.earlier and button(
        "undo-rename", t("rename.undo", name=_person_name(t, form.earlier), rival=name), look="link"
    )
    main = confirm(t("rename.merge" if form.twin else "rename.button"))
    title = t("rename.open", name=name)
    return dialog(t, "rename", title, box, same if others else None, merging, actions(main), undo)
