"""The review of a finished round. Its route is about "<match id>:<index of the round>"."""

from collections.abc import Iterator
from functools import partial

from game.ai.advice import Review
from game.ai.review import review as reviewing
from game.app.effects import Fly
from game.app.jobs import Job, job
from game.app.messages import Event, Message
from game.app.page import Page
from game.app.pages.par import master_score, master_seed
from game.app.state import State
from game.app.world import World
from game.ui import phrases
from game.ui.screens.review import Study, comment, review


def _prepare(state: State, world: World) -> State:
    if state.find(Study):
        return state
    about = state.about("review")
    match_id, _, number = about.rpartition(":")
    match, index = world.saved.load(match_id), int(number)
    if match is None or index >= len(match.rounds) or not match.rounds[index].over:
        return state.go_home()
    sheet = match.sheet(index)
    name = phrases.name_of(state.t, match.mode, sheet.decoder, match.players[sheet.decoder].name)
    result = match.id if match.over and match.mode.takes_turns and not state.match else ""
    par = match.daily and match.daily.par
    seed, devious = master_seed(match, index), not match.rounds[index].source.fixed
    return state.put(Study(about, sheet, name, seed, devious, result, master=par))


class Reviewed(Event):
    review: Review

    def apply(self, state: State, world: World) -> State:
        study = state.find(Study)
        return state.put(study._replace(review=self.review)) if study else state


class Mastered(Event):
    score: int

    def apply(self, state: State, world: World) -> State:
        study = state.find(Study)
        return state.put(study._replace(master=self.score)) if study else state


class Step(Message):
    """Show a move. Any number that is not a move's leads to the summary."""

    number: int

    def apply(self, state: State, world: World) -> State:
        study, step = state.get(Study), self.number
        if study.review is None:
            return state
        if not 0 < step <= len(study.review.verdicts):
            return state.put(study._replace(step=0))
        answer = phrases.answered(state.t, study.sheet.view.turns[step - 1])
        remark = comment(state.t, study.review.verdicts[step - 1], devious=study.devious)
        return state.put(study._replace(step=step)).do(Fly()).say(f"{answer} {remark}")


class StepOn(Message):
    def apply(self, state: State, world: World) -> State:
        return Step(state.get(Study).step + 1).apply(state, world)


def _jobs(state: State, world: World) -> Iterator[Job]:
    study = state.get(Study)
    if study.review is None:
        yield job(Reviewed, study.about, partial(reviewing, study.sheet.view))
    elif study.master is None and study.sheet.code:
        yield job(Mastered, study.about, partial(master_score, study.sheet.code, study.seed))


REVIEW = Page(
    lambda state, world: review(state.t, state.layout, state.get(Study)),
    {"step": Step, "confirm": StepOn},
    keeps=(Study,),
    prepare=_prepare,
    jobs=_jobs,
)
