"""Stepping through somebody else's round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.app.effects import Fly
from game.app.messages import Message
from game.app.navigation import Back
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import Move
from game.core.view import View
from game.match.group import Subject
from game.ui.markup import Markup
from game.ui.screens import replay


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


class Step(Message):
    number: int

    def apply(self, state: State, world: World) -> State:
        if self.number > len(_replay(state).watched.moves):
            return Back().apply(state, world)
        stepped = _replay(state)._replace(step=max(0, self.number))
        return state.put(stepped).do(Fly()).announce(replay.caption(state.t, stepped.view))


class StepOn(Message):
    def apply(self, state: State, world: World) -> State:
        return Step(_replay(state).step + 1).apply(state, world)


def _show(state: State, world: World) -> Markup:
    (name, subject, moves), view = _replay(state).watched, _replay(state).view
    return replay.replay(state.t, state.layout, name, view, len(moves), puzzle=subject.mode.puzzle)


def page(find: Callable[[State, World], Watched | None]) -> Page:
    """`find` gives the round that the route names, unless watching it would spoil a code."""

    def prepare(state: State, world: World) -> State:
        if state.find(Replay):
            return state
        watched = find(state, world)
        return state.put(Replay(watched)) if watched else state.go_home()

    return Page(_show, {"step": Step, "confirm": StepOn}, keeps=(Replay,), prepare=prepare)
