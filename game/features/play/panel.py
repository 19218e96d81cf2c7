"""What goes with a board that takes moves: the prompt, the tools and the main button."""

from functools import lru_cache
from typing import NamedTuple

from game.core.model import Guess
from game.features.play.read_back import read_back, warning
from game.ui.board.scene import Scene
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Attribute, Child, Markup, classes, el
from game.ui.widgets import actions, button, confirm, icon_button, progress_bar
from game.ui.words import phrases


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
