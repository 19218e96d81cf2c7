"""The moves of a round in order, and the field for typing the next one."""

from functools import lru_cache

from game.core.model import Question, parts_of
from game.core.view import Turn, View
from game.ui.i18n import Words
from game.ui.markup import Markup, el, join
from game.ui.phrases import answered
from game.ui.tiles import chip
from game.ui.widgets import button, field

TYPED_LIMIT = 200  # characters: room for nine guesses in words


@lru_cache(maxsize=128)
def _entry(t: Words, turn: Turn) -> Markup:
    place, colours = parts_of(turn.move)
    if isinstance(turn.move, Question):
        place = t("moves.line", line=place)
    chips = el("span.chips", (chip(colour, struck=colour not in turn.answer) for colour in colours))
    price = el("span.price", "+1" if turn.cost else t("moves.free"))
    shown = el("span.entry", el("span.place", place), chips, price, aria_hidden=True)
    spoken = f"{answered(t, turn)} {t('points', count=turn.cost)}"
    return el("li", shown, el("span.spoken", spoken))


def move_list(t: Words, view: View) -> Markup:
    entries = el("ol", (_entry(t, turn) for turn in view.turns))
    return el(
        "div.move-list",
        entries if view.turns else el("p.note", t("moves.none")),
        tabindex=0,
        role="group",
        aria_label=t("moves.title"),
    )


@lru_cache(maxsize=2)
def typing(t: Words, text: str, error: str, *, settling: bool) -> Markup:
    box = field(
        "move",
        t("moves.type"),
        text,
        error=error,
        placeholder="B?ogb   B2=g",
        maxlength=TYPED_LIMIT,
        autocapitalize="off",
        data_enter="play-typed",
    )
    return join(
        el(
            "div.inline", box, button("play-typed", t("moves.play"), aria_disabled=settling or None)
        ),
        el("p.note", t("moves.notation")),
    )
