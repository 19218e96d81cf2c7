"""A chapter on puzzles: three positions, each done once every tile that it proves is placed."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.actions import positional, repeatable
from game.app.effects import Fly
from game.app.page import MoveTaker, Page
from game.app.state import State
from game.app.world import World
from game.core.deduction import certain
from game.core.model import Guess, Move
from game.core.twists import TWISTS
from game.core.view import View
from game.features.learn import ChapterScreen, course
from game.features.learn import steps as learning
from game.features.learn.positions import positions
from game.features.play import board, explanations
from game.features.play.exercise import CONTROLS, Task, exercise, finished
from game.features.play.explanations import NUDGES, Remark
from game.features.play.hand import Hand
from game.ui.markup import Markup


class Progress(NamedTuple):
    name: str = ""
    number: int = 1  # of the exercise
    view: View = View()
    remarks: tuple[Remark, ...] = ()  # the one that is showing, then those still to be read

    @property
    def left(self) -> int:
        """How many tiles can still be proved."""
        return len(certain(self.view).keys() - self.view.placed)


def _task(state: State) -> Task:
    t, progress = state.t, state.get(Progress)
    name, number, _, remarks = progress
    kind = "twist.{}-lesson" if name in TWISTS else "lessons.{}"
    if not progress.left:
        rule = f"twist.{name}-note" if name in TWISTS else f"lessons.{name}-rule"
        return course.solved(
            state, name, number, t(rule if number == course.EXERCISES else "lessons.proved")
        )
    task = course.task(t, name, number, t(f"{kind.format(name)}-{number}"))
    reply = remarks[0].text if remarks else t("lessons.left", count=progress.left)
    return task._replace(reply=reply, more=len(remarks) > 1)


def _begun(state: State, name: str, number: int) -> State:
    progress = Progress(name, number, positions(name)[number - 1])
    state = state.put(progress).put(Hand())
    return state.announce(_task(state).text)


def _prepare(state: State, world: World) -> State:
    name = state.route(ChapterScreen).chapter
    if name not in learning.CHAPTERS:
        return state.go_home()
    return state if state.get(Progress).name == name else _begun(state, name, 1)


def _reading(state: State, remarks: tuple[Remark, ...]) -> State:
    state = state.put(state.get(Progress)._replace(remarks=remarks))
    return state.announce(remarks[0].spoken)


def _try(state: State, world: World, moves: Sequence[Move]) -> State:
    """Place the tiles in order, and explain the first that the clues do not prove."""
    progress = state.get(Progress)._replace(remarks=())
    for placed, move in enumerate(moves):
        assert isinstance(move, Guess)
        state = state.put(progress).put(Hand(fresh=placed))
        if certain(progress.view).get(move.cell) != move.colour:
            why = explanations.of_move(state.t, progress.view, move, over=True)
            return _reading(state.cue("no"), why)
        progress = progress._replace(view=progress.view.after(move, move.colour))
    state = state.put(progress).put(Hand(fresh=len(moves))).cue("yes").do(Fly())
    if progress.left:
        return state.announce(_task(state).reply)
    state = course.passed(state, progress.name, progress.number)
    return finished(state).announce(_task(state).text)


@repeatable
def _show_answer(state: State, world: World) -> State:
    """The next sentence of an explanation, or else the first of the easiest proof."""
    progress = state.get(Progress)
    if not progress.left:
        return state
    remarks = progress.remarks[1:] or explanations.hint(state.t, progress.view)[NUDGES:]
    return _reading(state.put(Hand()), remarks)


@positional
def _go_on(state: State, world: World) -> State:
    progress = state.get(Progress)
    if progress.left:
        return board.confirm_move(state, world)
    if progress.number < course.EXERCISES:
        return _begun(state, progress.name, progress.number + 1)
    return course.onward(state, progress.name)


def _show(state: State, world: World) -> Markup:
    remarks, (scene, aids) = state.get(Progress).remarks, board.parts(state)
    if remarks:
        scene = remarks[0].drawn_on(scene)
    return exercise(state.t, state.layout, "lesson", _task(state), scene, aids)


CHAPTER = Page(
    _show,
    {**CONTROLS, "confirm": _go_on, "show-answer": _show_answer},
    keeps=(Hand, Progress),
    prepare=_prepare,
    about_puzzle=lambda *_: True,
    board=MoveTaker(
        lambda state: state.get(Progress).view,
        lambda state, move: state.get(Progress).view.check(move),
        _try,
        asks=False,
    ),
)
