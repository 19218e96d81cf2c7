"""A chapter on puzzles: three positions, each done once every tile that it proves is placed."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.app.actions import repeatable
from game.app.effects import Fly
from game.app.state import State
from game.app.world import World
from game.core.deduction import certain
from game.core.model import Given, Guess, Move
from game.core.puzzle import lesson_puzzles
from game.core.twists import TWISTS
from game.core.view import View
from game.features.learn import ChapterScreen, course, steps
from game.features.play import explanations
from game.features.play.explanations import NUDGES, Remark
from game.features.play.hand import Hand
from game.features.play.markup.stepping import Task
from game.features.play.stepper import exercise_page, finish_task
from game.ui.board.scene import Scene

_TECHNIQUES = {
    "one-left": (
        "A1+r B1+y B2+b C2+g A3+w C3+o 1+g 2+o 3+y",
        "A1+r A2+g B2+b C2+o A3+w B3+o C3+y 1+g 1+w C-g",
        "A1+r B1+g C1+b A2+y C2+r A3+w B3+o C3+g B-r B-y B-w 2-g B2-o",
    ),
    "filled": (
        "C1+b A2+g C2+y A3+w B3+b C3+o 1+r 1+y B+w",
        "A2+g B2+o A3+w B3+g C3+o 1+r 1+y 1+b C+g",
        "C1+b B2+w C2+o A3+w B3+b C3+o 1+r 1+y A+y A+g",
    ),
    "think-ahead": (
        "A1+b A2+r A3+y 1+r 1+y 3+b C+g C+o",
        "B1+r B2+w A3+o B3+b C3+y 1+b 2+r A+g C+r",
        "C1+o C2+g A3+r B3+w C3+y 1+g 2+o A+g B+r",
    ),
}


@cache
def positions(chapter: str) -> tuple[View, ...]:
    if chapter not in _TECHNIQUES:
        return tuple(puzzle.opening for puzzle in lesson_puzzles(chapter))
    return tuple(
        View(givens=tuple(map(Given.parse, clues.split()))) for clues in _TECHNIQUES[chapter]
    )


class ChapterProgress(NamedTuple):
    name: str = ""
    number: int = 1  # of the exercise
    view: View = View()
    remarks: tuple[Remark, ...] = ()  # the one that is showing, then those still to be read

    @property
    def left(self) -> int:
        """How many tiles can still be proved."""
        return len(certain(self.view).keys() - self.view.placed)


def _task(state: State) -> Task:
    t, progress = state.t, state.get(ChapterProgress)
    name, number, _, remarks = progress
    kind = "twist.{}-lesson" if name in TWISTS else "lessons.{}"
    if not progress.left:
        rule = f"twist.{name}-note" if name in TWISTS else f"lessons.{name}-rule"
        return course.praise(
            state, name, number, t(rule if number == course.EXERCISES else "lessons.proved")
        )
    task = course.task(t, name, number, t(f"{kind.format(name)}-{number}"))
    reply = remarks[0].text if remarks else t("lessons.left", count=progress.left)
    return task._replace(reply=reply, more=len(remarks) > 1)


def _begin(state: State, name: str, number: int) -> State:
    progress = ChapterProgress(name, number, positions(name)[number - 1])
    state = state.put(progress).put(Hand())
    return state.announce(_task(state).text)


def _prepare(state: State, world: World) -> State:
    name = state.route(ChapterScreen).chapter
    if name not in steps.CHAPTERS:
        return state.go_home()
    return state if state.get(ChapterProgress).name == name else _begin(state, name, 1)


def _read_out(state: State, remarks: tuple[Remark, ...]) -> State:
    state = state.put(state.get(ChapterProgress)._replace(remarks=remarks))
    return state.announce(remarks[0].spoken)


def _try(state: State, world: World, moves: Sequence[Move]) -> State:
    """Place the tiles in order, and explain the first that the clues do not prove."""
    progress = state.get(ChapterProgress)._replace(remarks=())
    for placed, move in enumerate(moves):
        assert isinstance(move, Guess)
        state = state.put(progress).put(Hand(fresh=placed))
        if certain(progress.view).get(move.cell) != move.colour:
            why = explanations.of_move(state.t, progress.view, move, over=True)
            return _read_out(state.cue("no"), why)
        progress = progress._replace(view=progress.view.after(move, move.colour))
    state = state.put(progress).put(Hand(fresh=len(moves))).cue("yes").do(Fly())
    if progress.left:
        return state.announce(_task(state).reply)
    state = course.tick_off(state, progress.name, progress.number)
    return finish_task(state).announce(_task(state).text)


@repeatable
def _show_answer(state: State, world: World) -> State:
    """The next sentence of an explanation, or else the first of the easiest proof."""
    progress = state.get(ChapterProgress)
    if not progress.left:
        return state
    remarks = progress.remarks[1:] or explanations.hint(state.t, progress.view)[NUDGES:]
    return _read_out(state.put(Hand()), remarks)


def _step(state: State, world: World, by: int) -> State:
    name, number, *_ = state.get(ChapterProgress)
    return (
        _begin(state, name, number + 1) if number < course.EXERCISES else course.leave(state, name)
    )


def _draw(state: State, scene: Scene) -> Scene:
    remarks = state.get(ChapterProgress).remarks
    return remarks[0].draw_on(scene) if remarks else scene


CHAPTER = exercise_page(
    "lesson",
    view=lambda state: state.get(ChapterProgress).view,
    task=_task,
    draw=_draw,
    attempt=_try,
    show_answer=_show_answer,
    step=_step,
    keeps=(ChapterProgress,),
    prepare=_prepare,
    puzzle=True,
)
