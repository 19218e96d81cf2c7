"""The moves of a reviewed round, each with what it lost. Any of them can be opened."""

from game.ai.advice import Assessment
from game.core.model import Question, parts_of
from game.core.view import Turn, View
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.phrases import format_signed, say_turn
from game.ui.tiles import chip
from game.ui.widgets import button


def tiles_of(turn: Turn) -> Child:
    place, colours = parts_of(turn.move)
    chips = (chip(colour, struck=colour not in turn.answer) for colour in colours)
    mark = "?" if isinstance(turn.move, Question) else ""
    return el("b.where", place, mark, translate="no"), el("span.chips", chips)


def _mark(t: Words, points: float) -> Child:
    return el(classes("span.loss", grave=points >= 1), format_signed(t, points)) if points else None


def _row(t: Words, number: int, turn: Turn, mark: float, *, is_open: bool) -> Markup:
    spoken = f"{number}. {say_turn(t, turn)} {t('review.loses', count=mark) if mark else ''}"
    shown = el("small", str(number)), tiles_of(turn), _mark(t, mark)
    opener = button(
        "step",
        el("span.shown", shown, aria_hidden=True),
        el("span.spoken", spoken.strip()),
        value=str(number),
        look="turn",
        aria_current="step" if is_open else None,
        data_loss=mark or None,
    )
    return el("li", opener)


def marked_moves(t: Words, view: View, summary: Assessment, open_step: int = 0) -> Child:
    """The marks, with the small losses after them, add up to the summary's figure."""
    rows = (
        _row(t, number, turn, mark, is_open=number == open_step)
        for number, (turn, mark) in enumerate(zip(view.turns, summary.marks, strict=True), 1)
    )
    rest = summary.lost - sum(summary.marks)
    small = el("p.small-losses", t("review.small"), " ", _mark(t, rest), data_loss=rest)
    return el("ol.turns", rows), small if rest else None
