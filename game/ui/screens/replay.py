"""Somebody else's round, a move at a time."""

from game.core.model import Guess, Move, parts_of
from game.core.view import View
from game.ui import phrases
from game.ui.board import Scene, board
from game.ui.geometry import Geometry
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.screens.frame import Layout, tabletop
from game.ui.screens.moves import move_list
from game.ui.widgets import actions, bar, confirm, heading, icon_button


def _slipped(view: View) -> Guess | None:
    """The last move, if it was a slip."""
    slip = view.slips[-1] if view.slips else None
    return slip.guess if slip and slip.before == len(view.turns) else None


def caption(t: Words, view: View) -> str:
    if slip := _slipped(view):
        return t("replay.slip", cell=slip.cell, colour=slip.colour)
    return phrases.answered(t, view.turns[-1]) if view.turns else t("replay.start")


def replay(t: Words, layout: Layout, name: str, view: View, total: int, *, puzzle: bool) -> Markup:
    moves: list[Move] = view.moves
    step, slip = len(moves), _slipped(view)
    scene = Scene(
        view,
        lit=(parts_of(moves[-1])[0],) if moves else (),
        suggested=(slip,) if slip else (),
        fresh=int(bool(moves) and not slip),
        questions=not puzzle,
        reserve=False,
    )
    title = heading(el("bdi", name)), el("p", t("replay.move", number=step, total=total))
    back = icon_button(
        "step", "back", t("replay.back"), data_value=str(step - 1), aria_disabled=not step or None
    )
    side = el("section.card.moves", el("h2", t("moves.title")), move_list(t, view))
    return tabletop(
        "replay",
        layout,
        bar(t, title),
        board(t, Geometry(layout != "tall"), scene),
        el("div.prompt.roomy", el("p.say", caption(t, view))),
        actions(back, confirm(t("replay.next" if step < total else "replay.done"))),
        side=side if layout == "desk" else None,
    )
