"""Stepping through somebody else's round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.app.actions import reads, repeatable
from game.app.effects import Fly
from game.app.navigation import go_back
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import Guess, Move, parts_of
from game.core.view import View
from game.features.play.moves import move_list
from game.links.subjects import Subject
from game.ui.board.scene import Scene, board
from game.ui.frame import Layout, tabletop
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.widgets import actions, bar, confirm, heading, icon_button
from game.ui.words import phrases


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
        board(t, scene, wide=layout != "tall"),
        el("div.prompt.roomy", el("p.say", caption(t, view))),
        actions(back, confirm(t("replay.next" if step < total else "replay.done"))),
        side=side if layout == "desk" else None,
    )


class Watched(NamedTuple):
    name: str
    subject: Subject
    moves: Sequence[Move]


class Replay(NamedTuple):
    watched: Watched
    step: int = 0

    @property
    def view(self) -> View:
        return self.watched.subject.after(self.watched.moves[: self.step]).view


def _replay(state: State) -> Replay:
    found = state.find(Replay)
    assert found is not None
    return found


@repeatable
def _go_to_step(state: State, world: World, number: int) -> State:
    if number > len(_replay(state).watched.moves):
        return go_back(state, world)
    stepped = _replay(state)._replace(step=max(0, number))
    return state.put(stepped).do(Fly()).announce(caption(state.t, stepped.view))


@repeatable
def _step_on(state: State, world: World) -> State:
    return _go_to_step(state, world, _replay(state).step + 1)


def _show(state: State, world: World) -> Markup:
    (name, subject, moves), view = _replay(state).watched, _replay(state).view
    return replay(state.t, state.layout, name, view, len(moves), puzzle=bool(subject.puzzle))


def page(find: Callable[[State, World], Watched | None]) -> Page:
    """`find` gives the round that the route names, unless watching it would spoil a code."""

    def prepare(state: State, world: World) -> State:
        if state.find(Replay):
            return state
        watched = find(state, world)
        return state.put(Replay(watched)) if watched else state.go_home()

    return Page(
        _show,
        {"step": reads(int, _go_to_step), "confirm": _step_on},
        keeps=(Replay,),
        prepare=prepare,
    )
