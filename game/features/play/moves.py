"""The moves of a round in order, and the field for typing the next one."""

from functools import lru_cache

from game.core.model import Question, parts_of
from game.core.view import Slip, Turn, View
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el, join
from game.ui.tiles import chip
from game.ui.widgets import button, dialog, field
from game.ui.words.phrases import answered

TYPED_LIMIT = 200  # characters: room for nine guesses in words


@lru_cache(maxsize=128)
def shown_turn(t: Words, turn: Turn) -> Markup:
    place, colours = parts_of(turn.move)
    if isinstance(turn.move, Question):
        place = t("moves.line", line=place)
    chips = el("span.chips", (chip(colour, struck=colour not in turn.answer) for colour in colours))
    price = el("span.price", "+1" if turn.cost else "")
    return el("span.entry", el("span.place", place), chips, price, aria_hidden=True)


@lru_cache(maxsize=128)
def _entry(t: Words, turn: Turn) -> Markup:
    spoken = f"{answered(t, turn)} {t('points', count=1)}" if turn.cost else answered(t, turn)
    return el("li", shown_turn(t, turn), el("span.spoken", spoken))


def _slip(t: Words, slip: Slip) -> Markup:
    cell, colour = slip.guess.cell, slip.guess.colour
    price = el("span.price", t("board.slips", count=1))
    shown = el("span.entry", el("span.place", cell), chip(colour), price, aria_hidden=True)
    return el("li.slip", shown, el("span.spoken", t("puzzle.slip", cell=cell, colour=colour)))


def move_list(t: Words, view: View) -> Markup:
    entries = [_entry(t, turn) for turn in view.turns]
    for slip in reversed(view.slips):
        entries.insert(slip.before, _slip(t, slip))
    return el(
        "div.move-list",
        el("ol", entries) if entries else el("p.note", t("moves.none")),
        tabindex=0,
        role="group",
        aria_label=t("moves.title"),
    )


@lru_cache(maxsize=2)
def typing(t: Words, text: str, error: str, *, questions: bool = True) -> Markup:
    box = field(
        "move",
        t("moves.type"),
        text,
        error=error,
        placeholder="B?ogb   B2=g" if questions else "B2=g",
        maxlength=TYPED_LIMIT,
        autocapitalize="off",
        data_enter="play-typed",
    )
    return join(
        el("div.inline", box, button("play-typed", t("moves.play"))),
        el("p.note", t("moves.notation")),
    )


def moves_dialog(t: Words, view: View, answer: str, typing: Child) -> Markup:
    latest = el("p.say", answer)
    return dialog(t, "moves", t("moves.title"), move_list(t, view), latest, typing)
