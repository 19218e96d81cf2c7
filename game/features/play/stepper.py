"""Pages that are gone through a step at a time: lessons, retries, reviews, solutions and replays.

Such a page only says how to take one step. In an exercise, the step waits until its task is done.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.app.actions import Bound, Control, bind, positional, reads, repeatable
from game.app.effects import Fly, Focus
from game.app.jobs import Job
from game.app.page import MoveTaker, Page
from game.app.state import State
from game.app.world import World
from game.core.model import Move
from game.core.view import View
from game.features.play import board
from game.features.play.hand import Hand
from game.features.play.markup.stepping import Task, exercise_screen, replay_screen, say_last_move
from game.links.subjects import Subject
from game.ui.board.scene import Scene
from game.ui.markup import Markup

# One step on (1) or back (-1). None where there is no further step, and the page closes.
Step = Callable[[State, World, int], State | None]

_ON_BOARD = ("colour", "line", "cell", "drop", "clear", "undo")  # there is no pencil, and no typing


@repeatable
def _take_step(state: State, world: World, step: Step, by: int) -> State:
    return step(state, world, by) or state.go_back()


def step_controls(step: Step) -> dict[str, Control]:
    return {"previous": bind(_take_step, step, -1), "confirm": bind(_take_step, step, 1)}


def exercise_page(
    name: str,
    *,
    view: Callable[[State], View],
    task: Callable[[State], Task],
    draw: Callable[[State, Scene], Scene],
    attempt: Callable[[State, World, Sequence[Move]], State],
    show_answer: Bound,
    step: Step,
    keeps: tuple[type, ...],
    prepare: Bound,
    jobs: Callable[[State, World], Iterable[Job]] | None = None,
    puzzle: bool = False,
) -> Page:
    """A board on which moves are tried until a task is done. `draw` adds to that board."""

    def show(state: State, world: World) -> Markup:
        scene, aids = board.parts(state)
        return exercise_screen(state.t, state.layout, name, task(state), draw(state, scene), aids)

    @positional
    def go_on(state: State, world: World) -> State:
        is_done = task(state).onward
        return _take_step(state, world, step, 1) if is_done else board.confirm_move(state, world)

    controls = {action: board.CONTROLS[action] for action in _ON_BOARD}
    moves = MoveTaker(view, lambda state, move: view(state).check(move), attempt, False, not puzzle)
    return Page(
        show,
        {**controls, "confirm": go_on, "show-answer": show_answer},
        (Hand, *keeps),
        prepare,
        jobs,
        board=moves,
        about_puzzle=lambda *_: puzzle,
    )


def finish_task(state: State) -> State:
    """The board takes no more moves, so the keys go to the main button."""
    return state.do(Focus('[data-action="confirm"]'))


class Replay(NamedTuple):
    """Somebody else's round, and how many of its moves have been watched."""

    name: str
    subject: Subject
    moves: Sequence[Move]
    step: int = 0

    @property
    def view(self) -> View:
        return self.subject.after(self.moves[: self.step]).view


@repeatable
def _replay_to(state: State, world: World, number: int) -> State:
    replay = state.require(Replay)._replace(step=max(0, number))
    if number > len(replay.moves):
        return state.go_back()
    return state.put(replay).do(Fly()).announce(say_last_move(state.t, replay.view))


def replay_page(find: Callable[[State, World], Replay | None]) -> Page:
    """`find` gives the round that the route names, unless watching it would spoil a code."""

    def show(state: State, world: World) -> Markup:
        name, subject, moves, _ = replay = state.require(Replay)
        puzzle = bool(subject.puzzle)
        return replay_screen(state.t, state.layout, name, replay.view, len(moves), puzzle=puzzle)

    def prepare(state: State, world: World) -> State:
        replay = state.find(Replay) or find(state, world)
        return state.put(replay) if replay else state.go_home()

    def step(state: State, world: World, by: int) -> State:
        return _replay_to(state, world, state.require(Replay).step + by)

    controls = {**step_controls(step), "step": reads(int, _replay_to)}
    return Page(show, controls, (Replay,), prepare)
