"""The figures in the board's top left corner: the score, the score to beat and the codes left."""

from functools import lru_cache
from typing import NamedTuple

from game.core.model import CELLS
from game.core.view import View
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.shapes import text

_MIDDLE = 48
_ROOM = 80
_LETTER = 7  # the width of a caption's letters in a wide font


class Standing(NamedTuple):
    """The score to beat, if there is one."""

    to_beat: int | None = None
    par: bool = False  # it is par, and not another player's


def _caption(look: str, y: float, words: str) -> Markup:
    if len(words) * _LETTER <= _ROOM:
        return text(look, (_MIDDLE, y), words)
    return text(look, (_MIDDLE, y), words, textLength=_ROOM, lengthAdjust="spacingAndGlyphs")


def _figure(score: int, label: str, number: int, *captions: tuple[str, str]) -> Markup:
    """A large number over lines of small print, each given with its class."""
    top = 52 - 8 * len(captions)
    small = (_caption(look, top + 25 + 14 * n, words) for n, (look, words) in enumerate(captions))
    shown = el("g", text("score", (_MIDDLE, top), str(number)), small, aria_hidden=True)
    return el("g.scores", shown, role="img", aria_label=label, data_score=score)


@lru_cache(maxsize=8)
def points(t: Words, score: int, standing: Standing, codes: int | None) -> Markup:
    labels = [t("board.score", count=score)]
    captions = [("caption", t("board.points", count=score))]
    if standing.to_beat is not None:
        kind = "par" if standing.par else "to-beat"
        labels.append(t(f"score.{kind}", count=standing.to_beat))
        captions.append(("caption.goal", t(f"board.goal-{kind}", count=standing.to_beat)))
    if codes:
        labels.append(t("codes-left", count=codes))
        captions.append(("caption.codes", t("board.codes", count=codes)))
    return el("g", _figure(score, " ".join(labels), score, *captions), data_codes=codes)


def codes_left(t: Words, codes: int) -> Markup:
    """For a board without a score."""
    label, number = t("codes-left", count=codes), t.number(codes)
    words = t("board.codes", count=codes).replace(number, "").strip()
    rows = _caption("caption.goal", 42, number), _caption("caption", 57, words)
    return el("g", el("g", rows, aria_hidden=True), role="img", aria_label=label, data_codes=codes)


@lru_cache(maxsize=8)
def progress(t: Words, view: View) -> Markup:
    """For a puzzle: the tiles placed, and the slips."""
    placed, slips = len(view.board.found), view.score
    total = t("board.of", total=len(CELLS))
    slipped = t("slips", count=slips) if slips else t("board.no-slips")
    captions = ("caption", total), ("caption.goal" if slips else "caption", slipped)
    return _figure(slips, f"{placed} {total}, {slipped}.", placed, *captions)
