"""The entries of a round on a real box, and the dialogs that put one right."""

from collections.abc import Iterable, Sequence

from game.core.model import CELLS, COLOURS, LINES, Colour, Colours, in_order
from game.core.view import Turn, View
from game.features.play.moves import shown_turn
from game.features.real_box.answering_markup import toggles
from game.features.real_box.entry import Entry
from game.match.table import Sheet, Table
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el, join
from game.ui.tiles import chip
from game.ui.widgets import actions, button, choice, confirm, dialog, list_of, list_row
from game.ui.words import phrases


def _rows(t: Words, view: View, indices: Iterable[int]) -> Markup:
    def row(index: int) -> Markup:
        turn = view.turns[index]
        label = t("entry.label", number=index + 1, entry=phrases.answered(t, turn))
        number = el("span.note", str(index + 1), aria_hidden=True)
        parts = shown_turn(t, turn), el("span.spoken", label), icon("pencil")
        return list_row("edit", number, parts, value=str(index))

    return list_of(map(row, indices), "ol.rows.entries")


def _listed(t: Words, view: View) -> Markup:
    rows = _rows(t, view, range(len(view.turns))) if view.turns else el("p.note", t("moves.none"))
    return el("div.move-list", rows)


def beside(t: Words, view: View, typing: Child) -> Markup:
    return el("section.card.moves", el("h2", t("entry.title")), _listed(t, view), typing)


def entries(t: Words, table: Table, sheets: list[Sheet], sheet: Sheet, typing: Child) -> Markup:
    """Those of one round, and the way to the other rounds of the game."""
    rounds = [(str(s.number), phrases.player(t, table, s.decoder)) for s in sheets]
    whose = choice("entries", t("entry.whose"), rounds, str(sheet.number)) if rounds[1:] else None
    return dialog(t, "entries", t("entry.title"), whose, _listed(t, sheet.view), typing)


def explained(t: Words, view: View, against: Sequence[int]) -> str:
    """For a screen reader."""
    answers = (phrases.answered(t, view.turns[index]) for index in against)
    return " ".join([t("clash.title") + ".", t("clash.with", count=len(against)), *answers])


def contradiction(t: Words, view: View, turn: Turn, against: Sequence[int]) -> Markup:
    refused = el("p.say", t("clash.entered", entry=phrases.answered(t, turn)))
    return dialog(
        t,
        "contradiction",
        t("clash.title"),
        el("div", refused, el("p.note", t("clash.with", count=len(against)))),
        el("div.move-list", _rows(t, view, against)),
        actions(confirm(t("clash.change"))),
    )


def _colours(t: Words, action: str, title: str, offered: Iterable[Colour], on: Colours) -> Markup:
    buttons = (
        button(
            action,
            chip(colour),
            value=colour,
            look="option",
            aria_pressed=colour in on,
            aria_label=t("label.colour", colour=colour),
        )
        for colour in offered
    )
    return el("fieldset.choice", el("legend", title), el("div.options", buttons))


def _move(t: Words, entry: Entry) -> Markup:
    places = ((place, place) for place in (LINES if entry.is_question else CELLS))
    title = t("entry.line" if entry.is_question else "entry.cell")
    return join(
        choice("entry-place", title, places, entry.place),
        _colours(t, "entry-colour", t("board.reserve"), COLOURS, entry.colours),
    )


def fields(t: Words, entry: Entry, *, movable: bool) -> Markup:
    """Unless the move is `movable`, only its answer can be changed."""
    turn = entry.turn
    question = phrases.asked(t, turn.move) if turn else t("refused.move.three-colours")
    found = toggles(t, "entry-found", in_order(entry.colours), entry.found)
    return el(
        classes("div.editor", guess=movable and not entry.is_question),
        _move(t, entry) if movable else None,
        el("fieldset.choice.answer", el("legend", question), found),
    )


def actual(t: Words, entry: Entry, picked: Colour) -> Markup:
    """Asks what colour a cell really had."""
    others = (colour for colour in COLOURS if colour != entry.colours)
    title = t("entry.actual", cell=entry.place)
    return el("div.editor", _colours(t, "entry-actual", title, others, picked))


def editor(
    t: Words,
    view: View,
    index: int,
    form: Child,
    against: Sequence[int],
    error: str,
    *,
    ready: bool,
) -> Markup:
    if against:
        error = f"{t('clash.title')}. {t('clash.with', count=len(against))}"
    return dialog(
        t,
        "entry",
        t("entry.number", number=index + 1),
        form,
        el("p.error", error) if error else None,
        _rows(t, view, against) if against else None,
        actions(button("remove-entry", t("entry.remove")), confirm(t("entry.keep"), ready=ready)),
    )
