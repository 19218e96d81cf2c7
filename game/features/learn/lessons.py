"""A lesson on cracking a code: three exercises of one move each, judged as a review would."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.hints import advise
from game.ai.lessons import LESSONS, Exercise, Grade, grade
from game.app.actions import repeatable
from game.app.effects import Fly
from game.app.jobs import Job, job
from game.app.state import State
from game.app.world import World
from game.core.counts import possible, probabilities
from game.core.model import CELLS_OF, Guess, Move, Question, parts_of
from game.core.tally import number_of
from game.core.view import View
from game.features.learn import LessonScreen, course
from game.features.play import board
from game.features.play.advice import percent, reasons
from game.features.play.hand import Hand
from game.features.play.markup.stepping import Task
from game.features.play.stepper import exercise_page, finish_task
from game.features.play.verdicts import fault
from game.ui.board.scene import Scene
from game.ui.i18n import Words


class LessonProgress(NamedTuple):
    name: str = ""
    number: int = 1  # of the exercise
    tried: tuple[Move, ...] = ()
    grade: Grade | None = None  # of the try, once it is worked out

    @property
    def exercise(self) -> Exercise:
        return LESSONS[self.name][self.number - 1]

    @property
    def solved(self) -> bool:
        return self.grade is not None and self.grade.passed


def _chance(view: View, move: Move) -> float | None:
    """Of a guess being right. A question has none."""
    return probabilities(view)[move.cell].get(move.colour, 0) if isinstance(move, Guess) else None


def _object_to(t: Words, view: View, question: Question) -> str:
    """What the opening's rule has against a question, though a review may let it pass."""
    line, fitting = question.line, possible(view)
    if view.board.arrows[line] or view.board.bins[line]:
        return t("why.asked", line=line)
    misfits = (
        (cell, c) for c in question.colours for cell in CELLS_OF[line] if c not in fitting[cell]
    )
    return next((t("why.misfit", cell=cell, colour=colour) for cell, colour in misfits), "")


def _why_not(t: Words, exercise: Exercise, failed: Grade) -> str:
    (move, view, mistake, _), wanted = failed, exercise.answers[0]
    chance = _chance(view, move)
    if mistake in ("ruled-out", "mostly-settled"):
        return fault(t, view, move, mistake)
    if _chance(view, wanted) == 1 and chance != 1 and parts_of(wanted)[0] not in view.placed:
        advice = t("why.certain")
    elif not mistake and isinstance(move, Question) and isinstance(wanted, Question):
        advice = _object_to(t, view, move) or t("why.not-asked")
    else:
        advice = t(f"why.{mistake or 'not-asked'}")
    if isinstance(move, Guess) and chance and chance < 1:
        odds = t("why.chance", cell=move.cell, colour=move.colour, percent=percent(chance))
        return f"{odds} {advice}"
    return advice


def _task(state: State) -> Task:
    t, progress = state.t, state.get(LessonProgress)
    name, number, result = progress.name, progress.number, progress.grade
    task = course.task(t, name, number, t(f"lessons.{name}-{number}"))
    if result is None:
        return task._replace(waiting=bool(progress.tried))
    if not result.passed:
        return task._replace(reply=_why_not(t, progress.exercise, result))
    if number == course.EXERCISES:
        return course.praise(state, name, number, t(f"lessons.{name}-rule"))
    advice = advise(result.view, number_of(result.move), devious=False)
    return course.praise(state, name, number, reasons(t, advice, in_full=True))


def _begin(state: State, progress: LessonProgress) -> State:
    state = state.put(progress).put(Hand())
    return state.announce(_task(state).text)


def _prepare(state: State, world: World) -> State:
    name = state.route(LessonScreen).lesson
    if name not in LESSONS:
        return state.go_home()
    return state if state.get(LessonProgress).name == name else _begin(state, LessonProgress(name))


def _try(state: State, world: World, moves: Sequence[Move]) -> State:
    return state.put(state.get(LessonProgress)._replace(tried=tuple(moves), grade=None)).put(Hand())


def _take_grade(state: State, world: World, grade: Grade) -> State:
    progress = state.get(LessonProgress)._replace(grade=grade)
    state = state.put(progress)
    if not progress.solved:
        return state.cue("no").announce(_task(state).reply)
    state = course.tick_off(state.put(Hand()), progress.name, progress.number)
    return finish_task(state).cue("yes").do(Fly()).announce(_task(state).text)


def _jobs(state: State, world: World) -> Iterator[Job]:
    progress = state.get(LessonProgress)
    if progress.tried and progress.grade is None:
        yield job(_take_grade, progress, partial(grade, progress.exercise, progress.tried))


@repeatable
def _show_answer(state: State, world: World) -> State:
    """Lay the move out. Playing it is left to the player."""
    return board.change_hand(
        state, lambda _: Hand().propose(state.get(LessonProgress).exercise.answers[0])
    )


def _step(state: State, world: World, by: int) -> State:
    name, number, *_ = state.get(LessonProgress)
    if number < course.EXERCISES:
        return _begin(state, LessonProgress(name, number + 1))
    return course.leave(state, name)


def _draw(state: State, scene: Scene) -> Scene:
    progress = state.get(LessonProgress)
    scene = scene._replace(evidence=progress.exercise.evidence)
    if progress.grade and not any(scene.draft):
        move = progress.grade.move
        # The tiles that were laid before it are shown in place, since its words rest on them.
        scene = scene._replace(view=progress.grade.view, suggested=(move,))
        if progress.solved:
            advice = advise(scene.view, number_of(move), devious=False)
            scene = scene._replace(evidence=advice.evidence)
            if isinstance(move, Guess) and advice.timing == "free":
                scene = scene._replace(view=scene.view.after(move, move.colour), fresh=1)
    return scene


LESSON = exercise_page(
    "lesson",
    view=lambda state: state.get(LessonProgress).exercise.view,
    task=_task,
    draw=_draw,
    attempt=_try,
    show_answer=_show_answer,
    step=_step,
    keeps=(LessonProgress,),
    prepare=_prepare,
    jobs=_jobs,
)
