"""What goes with a board that takes moves: the draft in words, the prompt, and the buttons."""

from functools import lru_cache
from typing import NamedTuple

from game.core.model import Guess, Move, Question
from game.core.view import View
from game.ui import phrases
from game.ui.board import glance
from game.ui.board.draft import Draft
from game.ui.board.scene import Scene
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Attribute, Child, Markup, classes, el
from game.ui.phrases import say_move
from game.ui.widgets import actions, button, confirm, icon_button, progress_bar


@lru_cache(maxsize=64)
def read_back(t: Words, draft: Draft, *, questions: bool = True) -> str:
    """A draft with its price, or what it still lacks. Without `questions` nothing has a price."""
    moves, missing = draft.moves, 3 - len(draft.colours)
    if draft.cell:
        return t("prompt.colour-for", cell=draft.cell)
    if not questions:
        return _read_placements(t, draft)
    if draft.line and moves:
        return f"{say_move(t, moves[0])} {t('points', count=1)}"
    if draft.line:
        if not draft.colours:
            return t("prompt.three-for", line=draft.line)
        return t("prompt.colours-for", count=missing, line=draft.line)
    if len(moves) == 1:
        return f"{say_move(t, moves[0])} {t('price.guess')}"
    if moves:
        return t("price.guesses", count=len(moves))
    key = ("prompt.start", "prompt.one", "prompt.two", "prompt.three")[len(draft.colours)]
    return t(key)


def _read_placements(t: Words, draft: Draft) -> str:
    moves = draft.moves
    if moves:
        return say_move(t, moves[0]) if len(moves) == 1 else t("prompt.in-order", count=len(moves))
    return t("prompt.cell-for") if draft.colours else ""


@lru_cache(maxsize=4)
def warning(t: Words, view: View, draft: Draft) -> str:
    """A warning of the draft's first move that would cost a point and tell nothing."""
    warnings = (_warn_of(t, view, move, offered=bool(draft.offer)) for move in draft.moves)
    return next(filter(None, warnings), "")


def _warn_of(t: Words, view: View, move: Move, *, offered: bool) -> str:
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


class Aids(NamedTuple):
    """What a person is being told, besides the move."""

    hint: str = ""
    waiting: bool = False  # for a hint
    tips: bool = True
    undoable: bool = False
    warns: bool = True


@lru_cache(maxsize=32)
def tool(action: str, picture: str, label: str, **more: Attribute) -> Markup:
    """A small button that shows its name."""
    return button(action, icon(picture), el("span", label), value=None, look="plain.tool", **more)


def undo(t: Words, *, possible: bool) -> Markup:
    return tool("undo", "undo", t("tool.undo"), aria_disabled=not possible or None)


def pencil(t: Words, scene: Scene) -> Markup:
    return tool("pencil", "pencil", t("tool.pencil"), aria_pressed=scene.pencil)


def hint(t: Words) -> Markup:
    return tool("hint", "bulb", t("tool.hint"))


_outcome = lru_cache(maxsize=2)(phrases.outcome)


def last_answer(t: Words, scene: Scene) -> str:
    return _outcome(t, scene.view.turns[-(scene.fresh or 1) :])


def _warning(t: Words, scene: Scene, aids: Aids) -> str:
    return warning(t, scene.view, scene.draft) if aids.warns and not scene.pencil else ""


def _tip(t: Words, scene: Scene, aids: Aids) -> str:
    """The tip that arrows offer questions, shown after a round's first question."""
    turns = scene.view.turns
    first = len(turns) == 1 and not isinstance(turns[0].move, Guess)
    return t("prompt.offer") if first and aids.warns and aids.tips and not aids.hint else ""


def _lines(t: Words, scene: Scene, aids: Aids, idle: str) -> tuple[str, str]:
    """The main line of the prompt, and a smaller one."""
    draft, said = scene.draft, aids.hint or idle
    read = read_back(t, draft, questions=scene.questions) if any(draft) else ""
    if any(draft._replace(waiting=())):
        return read, _warning(t, scene, aids) or aids.hint
    # Tiles that wait never hide the last answer.
    return said, _warning(t, scene, aids) or read or _tip(t, scene, aids)


def prompt(t: Words, scene: Scene, aids: Aids, idle: str) -> Markup:
    """The draft read back, or else the hint, or else what is said when the player is `idle`."""
    if scene.pencil:
        fill = button("fill-marks", t("tool.fill"))
        return el("div.prompt.pencilling", el("p", t("prompt.pencil")), fill)
    if aids.waiting:
        return el("div.prompt", progress_bar(t))
    said, aside = _lines(t, scene, aids, idle)
    warns = bool(aside and _warning(t, scene, aids))
    return _prompt(t, said, aside, warns=warns, clearable=any(scene.draft))


@lru_cache(maxsize=32)
def _prompt(t: Words, said: str, aside: str, *, warns: bool, clearable: bool) -> Markup:
    lines = el("p.say", said), el(classes("p.aside", warning=warns), aside)
    clear = icon_button("clear", "close", t("tool.clear"))
    return el(classes("div.prompt", clearable=clearable), lines, clear)


def _label(t: Words, scene: Scene, aids: Aids) -> str:
    moves = scene.draft.moves
    if scene.pencil:
        return t("confirm.done")
    if _warning(t, scene, aids):
        return t("confirm.anyway")
    if moves and isinstance(moves[0], Guess):
        return t("confirm.guess" if scene.questions else "confirm.place", count=len(moves))
    return t("confirm.ask" if scene.draft.line else "confirm.idle")


_main = lru_cache(maxsize=16)(confirm)


def controls(t: Words, scene: Scene, aids: Aids, *tools: Child) -> Markup:
    ready = scene.pencil or bool(scene.draft.moves)
    main = _main(_label(t, scene, aids), ready=ready)
    return actions(tools, main, undo(t, possible=aids.undoable))
