"""Find a better move: the position before a move of a finished round, to try again.

A try is priced and gets no answer, since the player has seen the code by now.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.advice import Advice, Verdict
from game.ai.hints import best_move
from game.ai.review import judge
from game.app.effects import Fly
from game.app.jobs import Job, job
from game.app.state import State
from game.app.world import World
from game.core.counts import count_codes, odds
from game.core.model import Guess, Move
from game.core.view import View
from game.features.play.advice import reasons
from game.features.play.hand import Hand
from game.features.play.markup.stepping import Task
from game.features.play.stepper import exercise_page, finish_task
from game.features.play.verdicts import fault, price
from game.features.review import RetryScreen, ReviewScreen
from game.features.review.page import find_mistakes, study_of
from game.features.review.study import Findings, Study
from game.ui import phrases
from game.ui.board.scene import Scene


class Retry(NamedTuple):
    route: RetryScreen
    study: Study
    view: View  # before the route's turn, and after any certain tiles placed here
    tried: Move | None = None
    verdict: Verdict | None = None  # on the try
    shown: bool = False  # the answer was asked for
    answer: Advice | None = None

    @property
    def solved(self) -> bool:
        return self.verdict is not None and self.verdict.mistake is None

    @property
    def done(self) -> bool:
        return self.solved or self.answer is not None

    @property
    def next_mistake(self) -> int | None:
        marks = self.study.findings.summary.marks if self.study.findings else ()
        return next(
            (turn for turn, mark in enumerate(marks) if mark and turn > self.route.turn), None
        )


def _prepare(state: State, world: World) -> State:
    about, retry = state.route(RetryScreen), state.find(Retry)
    if retry and retry.route == about:
        return state
    round_ = ReviewScreen(about.match_id, about.round)
    study = state.find(Study)
    if study is None or study.about != str(round_):
        study = study_of(state, world, round_)
    if study is None or about.turn not in range(len(study.view.turns)):
        return state.go_home()
    return _with_retry(state.put(Hand()), Retry(about, study, study.view.before(about.turn)))


def _reply(state: State, retry: Retry, played: Verdict) -> str:
    t, verdict = state.t, retry.verdict
    if retry.tried is None or verdict is None or verdict.mistake is None:
        return t("retry.free") if len(retry.view.turns) > retry.route.turn else ""
    gain = t("retry.better" if verdict.mark < played.mark else "retry.no-better")
    wrong = fault(t, retry.view, retry.tried, verdict.mistake)
    return f"{gain} {wrong} {price(t, verdict)}"


def _task(state: State) -> Task:
    t, retry = state.t, state.require(Retry)
    turns, findings = retry.study.view.turns, retry.study.findings
    task = Task(
        t("retry.title"), t("review.before", number=retry.route.turn + 1, total=len(turns)), ""
    )
    if findings is None:
        return task
    label = t("retry.done" if retry.next_mistake is None else "retry.next")
    if retry.solved:
        return task._replace(text=t("retry.best"), onward=label)
    if answer := retry.answer:
        text = f"{t('retry.answer', move=phrases.say_move(t, answer.move))} {reasons(t, answer)}"
        return task._replace(text=text, onward=label)
    played, move = (
        findings.verdicts[retry.route.turn],
        phrases.say_move(t, turns[retry.route.turn].move),
    )
    return task._replace(
        text=t("retry.task", move=move) if played.mistake else t("retry.task-fine"),
        reply=_reply(state, retry, played),
        waiting=retry.shown or (retry.tried is not None and retry.verdict is None),
    )


def _with_retry(state: State, retry: Retry) -> State:
    """Put `retry` in the state, and announce what is new in it."""
    state = state.put(retry)
    state = finish_task(state) if retry.done else state
    task = _task(state)
    return state if task.waiting else state.announce(task.reply or task.text)


def _try(state: State, world: World, moves: Sequence[Move]) -> State:
    """While the code is in doubt, certain tiles are simply placed: the choice comes after them."""
    retry, placed = state.require(Retry)._replace(tried=None, verdict=None), 0
    for move in moves:
        is_certain = isinstance(move, Guess) and list(odds(retry.view, move)) == [move.colour]
        if not (isinstance(move, Guess) and is_certain and count_codes(retry.view) > 1):
            retry = retry._replace(tried=move)
            break
        retry, placed = retry._replace(view=retry.view.after(move, move.colour)), placed + 1
    return _with_retry(state.put(Hand(fresh=placed)).do(Fly()), retry)


def _take_findings(state: State, world: World, findings: Findings) -> State:
    if retry := state.find(Retry):
        return _with_retry(state, retry._replace(study=retry.study._replace(findings=findings)))
    return state


def _take_verdict(state: State, world: World, verdict: Verdict) -> State:
    if retry := state.find(Retry):
        state = state.cue("no" if verdict.mistake else "yes")
        return _with_retry(state, retry._replace(verdict=verdict))
    return state


def _show_answer(state: State, world: World) -> State:
    return state.put(state.require(Retry)._replace(shown=True, tried=None, verdict=None)).put(
        Hand()
    )


def _take_answer(state: State, world: World, advice: Advice) -> State:
    retry = state.find(Retry)
    return _with_retry(state.put(Hand()), retry._replace(answer=advice)) if retry else state


def _step(state: State, world: World, by: int) -> State | None:
    retry = state.require(Retry)
    turn = retry.next_mistake
    if turn is None:
        return None
    return state.go_instead(RetryScreen(retry.route.match_id, retry.route.round, turn))


def _jobs(state: State, world: World) -> Iterator[Job]:
    retry = state.require(Retry)
    view, devious = retry.view, retry.study.devious
    if retry.study.findings is None:
        yield job(_take_findings, retry.study.about, partial(find_mistakes, retry.study))
    elif retry.shown and retry.answer is None:
        yield job(_take_answer, view, partial(best_move, view, devious=devious))
    elif retry.tried and retry.verdict is None:
        yield job(
            _take_verdict, (view, retry.tried), partial(judge, view, retry.tried, devious=devious)
        )


def _draw(state: State, scene: Scene) -> Scene:
    retry = state.require(Retry)
    if retry.answer:
        scene = scene._replace(suggested=(retry.answer.move,), evidence=retry.answer.evidence)
    elif retry.tried and not any(scene.draft):
        scene = scene._replace(suggested=(retry.tried,))
    return scene


RETRY = exercise_page(
    "retry",
    view=lambda state: state.require(Retry).view,
    task=_task,
    draw=_draw,
    attempt=_try,
    show_answer=_show_answer,
    step=_step,
    keeps=(Retry,),
    prepare=_prepare,
    jobs=_jobs,
)
