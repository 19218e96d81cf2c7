"""The review of a finished round."""

from collections.abc import Iterator
from functools import partial

from game.ai.assessment import sum_up
from game.ai.par import master_round, master_round_against_devious
from game.ai.review import review as reviewing
from game.app import routes
from game.app.jobs import Job, job
from game.app.messages import Control, Event, Message
from game.app.navigation import Back
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.sources import Adversary
from game.core.view import View
from game.features.play.par import master_seed
from game.features.review import comparison, review_move
from game.features.review import markup as review
from game.features.review.odds import spoken_odds
from game.features.review.study import Findings, Study
from game.slices import Sliced
from game.stats import people
from game.storage.ids import GUEST
from game.ui.markup import Markup
from game.ui.words import phrases

_MOVE, _MASTER = routes.ReviewMove(), routes.ReviewMaster()


def study_of(state: State, world: World, about: routes.Review) -> Study | None:
    """A stored round, if it is over."""
    match, index = world.reader.load(about.match_id), about.round
    if match is None or not 0 <= index < len(match.rounds) or not match.rounds[index].over:
        return None
    sheet, source, mode = match.sheet(index), match.rounds[index].source, match.mode
    is_own = not match.id.startswith(GUEST)
    return Study(
        about,
        sheet,
        phrases.player(state.t, people.table_of(state.settings, match), sheet.decoder),
        by_computer=mode.role(sheet.decoder).computer,
        devious=isinstance(source, Adversary),
        seed=None if source.told else master_seed(match, index),
        shareable=source.fixed and mode.recorded and is_own,
        match_id=match.id if match.over and mode.takes_turns and is_own and not state.match else "",
    )


def find_mistakes(study: Study) -> Sliced[Findings]:
    reviewed = yield from reviewing(study.view, devious=study.devious)
    return Findings(reviewed.verdicts, sum_up(study.view, reviewed))


def _prepare(state: State, world: World) -> State:
    about, study = state.route(routes.Review), state.find(Study)
    if study is None or study.about != about:
        study = study_of(state, world, about)
    return state.put(study) if study else state.go_home()


class Reviewed(Event):
    findings: Findings

    def apply(self, state: State, world: World) -> State:
        study = state.find(Study)
        return state.put(study._replace(findings=self.findings)) if study else state


class MasterPlayed(Event):
    view: View

    def apply(self, state: State, world: World) -> State:
        study = state.find(Study)
        return state.put(study._replace(master=self.view)) if study else state


def _jobs(state: State, world: World) -> Iterator[Job]:
    study = state.get(Study)
    code, givens = study.sheet.code, study.view.givens
    if study.findings is None:
        yield job(Reviewed, study.about, partial(find_mistakes, study))
    elif study.master is None and study.devious:
        yield job(MasterPlayed, study.about, partial(master_round_against_devious, givens))
    elif study.master is None and code and study.seed is not None:
        yield job(MasterPlayed, study.about, partial(master_round, code, study.seed, givens))


class OpenMove(Message):
    number: int

    def apply(self, state: State, world: World) -> State:
        study = state.get(Study)._replace(step=self.number, place="")
        if study.findings is None or not 0 < self.number <= len(study.view.turns):
            return state
        answer = phrases.answered(state.t, study.view.turns[self.number - 1])
        said, better = review_move.remarks(state.t, study, study.findings)
        state = state.put(study).go(_MOVE).announce(f"{answer} {said}")
        return state.announce(f"{state.t('review.better')}: {better}") if better else state


class Compare(Message):
    number: int

    def apply(self, state: State, world: World) -> State:
        t, study = state.t, state.get(Study)._replace(step=self.number)
        if study.master is None or not 0 < self.number <= comparison.length(study, study.master):
            return state
        sides = (study.name, study.view), (t("level.master"), study.master)
        said = (f"{name}: {comparison.latest(t, view, self.number)}" for name, view in sides)
        return state.put(study).go(_MASTER).announce(" ".join(said))


class StepBy(Message):
    """To the next move or the one before. After the last comes the summary."""

    repeatable = True

    by: int

    def apply(self, state: State, world: World) -> State:
        study = state.get(Study)
        message = (Compare if state.page == _MASTER else OpenMove)(study.step + self.by)
        turned = message.apply(state, world)
        is_past_end = self.by > 0 and turned is state
        return Back().apply(state, world) if is_past_end else turned


class AskOdds(Message):
    place: str

    def apply(self, state: State, world: World) -> State:
        study = state.get(Study)
        view = study.view.before(study.step - 1)
        said = spoken_odds(state.t, view, self.place, devious=study.devious)
        return state.put(study._replace(place=self.place)).announce(said)


def _needs_review(state: State, world: World) -> State:
    """After a reload nothing is worked out yet, and the summary is the place to wait."""
    study = state.find(Study)
    ready = study and (study.master if _MASTER in state.trail else study.findings)
    if ready and study and (_MASTER in state.trail or study.step <= len(study.view.turns)):
        return state
    kept = (route for route in state.trail if route not in (_MOVE, _MASTER))
    return state.jump(*kept)


def _show_move(state: State, world: World) -> Markup:
    study = state.get(Study)
    assert study.findings is not None
    return review_move.review_move(state.t, state.layout, study, study.findings)


def _show_master(state: State, world: World) -> Markup:
    study = state.get(Study)
    assert study.master is not None
    return comparison.comparison(state.t, state.layout, study, study.master)


_TURNING: dict[str, Control] = {"previous": lambda _: StepBy(-1), "confirm": lambda _: StepBy(1)}

REVIEW = Page(
    lambda state, world: review.review(state.t, state.get(Study)),
    {"step": OpenMove, "compare": Compare, "confirm": lambda _: OpenMove(1)},
    keeps=(Study,),
    prepare=_prepare,
    about_puzzle=lambda *_: False,
    jobs=_jobs,
)
MOVE = Page(
    _show_move,
    {**_TURNING, "step": OpenMove, "cell": AskOdds, "line": AskOdds},
    prepare=_needs_review,
    jobs=_jobs,
)
MASTER = Page(_show_master, _TURNING, prepare=_needs_review)
