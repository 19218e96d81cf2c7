"""The decoder's screen, for a person playing or watching the computer."""

from typing import NamedTuple

from game.ai.advice import Advice
from game.core.model import Guess
from game.match.table import Table
from game.ui import phrases
from game.ui.board import Scene, board
from game.ui.geometry import Geometry
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classed, el
from game.ui.screens.frame import Layout, match_bar, progress, tabletop
from game.ui.screens.moves import move_list
from game.ui.widgets import actions, button, confirm, heading, icon_button, thinking


class Aids(NamedTuple):
    """What a person has turned on, or is being told, besides the move."""

    pencil: bool = False
    hint: str = ""
    waiting: bool = False  # for a hint
    lesson: str = ""
    settling: bool = False


def _screen(
    t: Words, table: Table, layout: Layout, scene: Scene, panel: Child, typing: Child = None
) -> Markup:
    title: Child = heading(progress(t, table))
    if table.mode.takes_turns:
        name = heading(phrases.about(t, "turn", table, table.decoder))
        title = name, el("p", progress(t, table))
    if layout == "desk":
        top = match_bar(t, title)
        side = el(
            "section.card.moves", el("h2", t("moves.title")), move_list(t, scene.view), typing
        )
    else:
        top, side = match_bar(t, title, icon_button("moves", "moves", t("moves.title"))), None
    drawn = board(t, Geometry(layout != "tall"), scene)
    return tabletop("decode", layout, top, drawn, panel, side=side)


def _last_answer(t: Words, scene: Scene) -> str:
    return phrases.outcome(t, scene.view.turns[-(scene.fresh or 1) :])


def _prompt(t: Words, table: Table, scene: Scene, aids: Aids, warning: str) -> Child:
    if aids.pencil:
        return el("p", t("prompt.pencil"))
    if aids.waiting:
        return thinking(t)
    if any(scene.draft):
        aside = warning or aids.hint
        look = classed("p.aside", warning=warning)
        return el("p.say", phrases.read_back(t, scene.draft)), el(look, aside) if aside else None
    if aids.hint:
        return el("p.say", aids.hint)
    if scene.view.turns:
        return el("p.say", _last_answer(t, scene))
    if aids.lesson:
        return None
    return el("p", t(table.mode.prompt))


def decode(
    t: Words, table: Table, layout: Layout, scene: Scene, aids: Aids, typing: Child
) -> Markup:
    draft = scene.draft
    moves = () if aids.pencil else draft.moves
    warning = phrases.repeat_warning(t, scene.view, draft)
    if warning:
        label = t("confirm.anyway")
    elif moves and isinstance(moves[0], Guess):
        label = t("confirm.guess", count=len(moves))
    else:
        label = t("confirm.ask" if moves or draft.line else "confirm.idle")
    if aids.lesson:
        tools = [button("skip-lesson", t("lesson.skip"))]
    else:
        tools = [icon_button("pencil", "pencil", t("tool.pencil"), aria_pressed=aids.pencil)]
        if table.players[table.decoder].coach:
            tools.append(icon_button("hint", "bulb", t("tool.hint")))
    clear = icon_button("clear", "undo", t("tool.clear"), aria_disabled=not any(draft) or None)
    panel = (
        el("p.lesson", aids.lesson) if aids.lesson else None,
        el("div.prompt", _prompt(t, table, scene, aids, warning)),
        actions(tools, confirm(label, ready=bool(moves), settling=aids.settling), clear),
    )
    return _screen(t, table, layout, scene, panel, typing)


def watch(
    t: Words,
    table: Table,
    layout: Layout,
    scene: Scene,
    said: Advice | None,
    *,
    pace: str,
    settling: bool,
) -> Markup:
    """The computer decodes. `said` is its last move, with the reason for it."""
    prompt: Child = thinking(t)
    if said and pace != "skip":
        prompt = el("p.aside", phrases.reason(t, said)), el("p.say", _last_answer(t, scene))
    buttons = actions(
        button("pace", icon("fast"), t("computer.faster"), aria_pressed=pace != "calm"),
        confirm(t("computer.skip"), ready=pace != "skip", settling=settling),
    )
    return _screen(t, table, layout, scene, (el("div.prompt.roomy", prompt), buttons))
