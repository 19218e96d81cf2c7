"""A draft put into words: what it would play, at what price, and why that may be a waste."""

from functools import lru_cache

from game.core.model import Guess, Move, Question
from game.core.view import View
from game.ui.board import glance
from game.ui.board.draft import Draft
from game.ui.i18n import Words
from game.ui.words.phrases import asked


@lru_cache(maxsize=64)
def read_back(t: Words, draft: Draft, *, questions: bool = True) -> str:
    """A draft with its price, or what it still lacks. Without `questions` nothing has a price."""
    moves, missing = draft.moves, 3 - len(draft.colours)
    if draft.cell:
        return t("prompt.colour-for", cell=draft.cell)
    if not questions:
        return _placing(t, draft)
    if draft.line and moves:
        return f"{asked(t, moves[0])} {t('points', count=1)}"
    if draft.line:
        if not draft.colours:
            return t("prompt.three-for", line=draft.line)
        return t("prompt.colours-for", count=missing, line=draft.line)
    if len(moves) == 1:
        return f"{asked(t, moves[0])} {t('price.guess')}"
    if moves:
        return t("price.guesses", count=len(moves))
    key = ("prompt.start", "prompt.one", "prompt.two", "prompt.three")[len(draft.colours)]
    return t(key)


def _placing(t: Words, draft: Draft) -> str:
    moves = draft.moves
    if moves:
        return asked(t, moves[0]) if len(moves) == 1 else t("prompt.in-order", count=len(moves))
    return t("prompt.cell-for") if draft.colours else ""


@lru_cache(maxsize=4)
def warning(t: Words, view: View, draft: Draft) -> str:
    """A warning of the draft's first move that would cost a point and tell nothing."""
    warnings = (_wasted(t, view, move, offered=bool(draft.offer)) for move in draft.moves)
    return next(filter(None, warnings), "")


def _wasted(t: Words, view: View, move: Move, *, offered: bool) -> str:
    board = view.board
    if isinstance(move, Question):
        if view.repeats(move):
            return t("warn.question")
        told = board.arrows[move.line] + board.bins[move.line]
        known = glance.is_full(board, move.line) or set(move.colours) <= set(told)
        return t("warn.known") if offered and known else ""
    assert isinstance(move, Guess)
    if move.colour in board.misses[move.cell]:
        key = "warn.guess" if view.repeats(move) else "warn.struck"
        return t(key, colour=move.colour, cell=move.cell)
    for line in move.cell:
        if move.colour in board.bins[line]:
            return t("answer.none", line=line, colours=move.colour)
        if glance.is_full(board, line) and move.colour not in board.arrows[line]:
            return t("warn.full", line=line, colour=move.colour)
    return ""


def lights(t: Words, view: View, draft: Draft) -> str:
    """For a screen reader: what the board shows about the selected cell, or the colour in hand."""
    board, colour = view.board, draft.colours
    if draft.cell:
        out = glance.colours_out(board, draft.cell)
        return f"{draft.cell}. {t('label.missed', colours=out)}" if out else ""
    if len(colour) != 1 or draft.line:
        return ""
    needed = [t(f"line.{line}") for line in glance.lines_needing(board, colour)]
    places = {"needed": needed, "ruled-out": glance.cells_without(board, colour)}
    return " ".join(t(f"lights.{key}", places=t.join(at)) for key, at in places.items() if at)
