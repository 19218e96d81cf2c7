"""The lessons: three exercises each."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.hints import advise
from game.ai.lessons import LESSONS, Exercise
from game.app import learning, routes
from game.app.effects import Fly
from game.app.page import Board, Page
from game.app.state import State
from game.app.world import World
from game.core.counts import odds
from game.core.model import Guess, Move
from game.core.moves import number_of
from game.features.play import board
from game.features.play.board import Hand
from game.features.play.exercise import CONTROLS, Task, exercise, finished, onward
from game.ui.markup import Markup
from game.ui.words.advice_words import reasons
from game.ui.words.verdict_words import fault


class Progress(NamedTuple):
    name: str = ""
    number: int = 1  # of the exercise
    tried: Move | None = None

    @property
    def exercise(self) -> Exercise:
        return LESSONS[self.name][self.number - 1]

    @property
    def solved(self) -> bool:
        return self.tried in self.exercise.answers

    @property
    def is_last(self) -> bool:
        return self.number == len(LESSONS[self.name])


def _following(name: str) -> routes.Lesson | None:
    later = list(LESSONS)[list(LESSONS).index(name) + 1 :]
    return routes.Lesson(later[0]) if later else None


def _reply(state: State, progress: Progress) -> str:
    t, view, move = state.t, progress.exercise.view, progress.tried
    if move is None:
        return ""
    if progress.solved:
        return reasons(t, advise(view, number_of(move), devious=False))
    answers = odds(view, move)
    if isinstance(move, Guess) and len(answers) == 1:
        return t("lessons.also") if move.colour in answers else fault(t, view, move, "ruled-out")
    return t("lessons.wrong")


def _task(state: State) -> Task:
    t, progress = state.t, state.get(Progress)
    name, number = progress.name, progress.number
    subtitle = t("lessons.progress", number=number, total=len(LESSONS[name]))
    task = Task(t(f"lessons.{name}"), subtitle, t(f"lessons.{name}-{number}"))
    if not progress.solved:
        return task._replace(reply=_reply(state, progress))
    if not progress.is_last:
        text = f"{t('lessons.right')} {_reply(state, progress)}"
        return task._replace(text=text, onward=t("review.next"))
    label = t("lessons.next" if _following(name) else "retry.done")
    return task._replace(text=f"{t('lessons.right')} {t(f'lessons.{name}-rule')}", onward=label)


def _begun(state: State, progress: Progress) -> State:
    state = state.put(progress).put(Hand())
    return state.announce(_task(state).text)


def _prepare(state: State, world: World) -> State:
    name = state.route(routes.Lesson).lesson
    if name not in LESSONS:
        return state.go_home()
    return state if state.get(Progress).name == name else _begun(state, Progress(name))


def _try(state: State, world: World, moves: Sequence[Move]) -> State:
    progress = state.get(Progress)
    move = next((move for move in moves if move in progress.exercise.answers), moves[0])
    progress = progress._replace(tried=move)
    state = state.put(progress).put(Hand())
    if not progress.solved:
        return state.cue("no").announce(_task(state).reply)
    if progress.is_last:
        state = state.with_settings(learning.with_done(state.settings, progress.name))
    return finished(state).cue("yes").do(Fly()).announce(_task(state).text)


class ShowAnswer(board.Change):
    """It lays the move out. Playing it is left to the player."""

    def of(self, hand: Hand, state: State) -> Hand:
        return Hand().proposing(state.get(Progress).exercise.answers[0])


class Confirm(board.Confirm):
    def apply(self, state: State, world: World) -> State:
        progress = state.get(Progress)
        if not progress.solved:
            return super().apply(state, world)
        if not progress.is_last:
            return _begun(state, Progress(progress.name, progress.number + 1))
        return onward(state, _following(progress.name))


def _show(state: State, world: World) -> Markup:
    progress, (scene, aids) = state.get(Progress), board.parts(state)
    scene, move = scene._replace(evidence=progress.exercise.evidence), progress.tried
    if progress.solved and move:
        advice = advise(scene.view, number_of(move), devious=False)
        scene = scene._replace(evidence=advice.evidence, suggested=(move,))
        if isinstance(move, Guess) and advice.timing == "free":
            scene = scene._replace(view=scene.view.after(move, move.colour), fresh=1)
    return exercise(state.t, state.layout, "lesson", _task(state), scene, aids)


LESSON = Page(
    _show,
    {**CONTROLS, "confirm": Confirm, "show-answer": ShowAnswer},
    keeps=(Hand, Progress),
    prepare=_prepare,
    board=Board(
        lambda state: state.get(Progress).exercise.view,
        lambda state, move: state.get(Progress).exercise.view.check(move),
        _try,
        warns=False,
    ),
)
