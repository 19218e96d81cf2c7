"""The review of a finished round."""

from collections.abc import Iterator
from functools import partial

from game.ai.hints import master_round, master_round_against_devious
from game.ai.review import review, sum_up
from game.app.actions import bind, reads
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.sources import Adversary
from game.core.view import View
from game.features.play.par import master_seed
from game.features.play.stepper import step_controls
from game.features.review import (
    LESSON_TITLES,
    ReviewMasterScreen,
    ReviewMoveScreen,
    ReviewScreen,
)
from game.features.review.markup import review_screen
from game.features.review.markup.moves import (
    comment_on_move,
    comparison_screen,
    count_steps,
    move_screen,
    say_move_number,
    say_odds,
)
from game.features.review.study import Findings, Study
from game.slices import Sliced
from game.stats import people
from game.storage.ids import GUEST
from game.ui import phrases
from game.ui.markup import Markup

_MOVE, _MASTER = ReviewMoveScreen(), ReviewMasterScreen()


def study_of(state: State, world: World, about: ReviewScreen) -> Study | None:
    """A stored round, if it is over."""
    match, index = world.reader.load(about.match_id), about.round
    if match is None or not 0 <= index < len(match.rounds) or not match.rounds[index].over:
        return None
    sheet, source, mode = match.sheet(index), match.rounds[index].source, match.mode
    is_own = not match.id.startswith(GUEST)
    return Study(
        str(about),
        sheet,
        phrases.player(state.t, people.table_of(state.settings, match), sheet.decoder),
        by_computer=mode.role(sheet.decoder).computer,
        devious=isinstance(source, Adversary),
        seed=None if source.told else master_seed(match, index),
        shareable=source.fixed and mode.recorded and is_own,
        match_id=match.id if match.over and mode.takes_turns and is_own and not state.match else "",
    )


def find_mistakes(study: Study) -> Sliced[Findings]:
    reviewed = yield from review(study.view, devious=study.devious)
    return Findings(reviewed.verdicts, sum_up(study.view, reviewed))


def _prepare(state: State, world: World) -> State:
    about, study = state.route(ReviewScreen), state.find(Study)
    if study is None or study.about != str(about):
        study = study_of(state, world, about)
    return state.put(study) if study else state.go_home()


def _take_findings(state: State, world: World, findings: Findings) -> State:
    study = state.find(Study)
    return state.put(study._replace(findings=findings)) if study else state


def _take_master_round(state: State, world: World, view: View) -> State:
    study = state.find(Study)
    return state.put(study._replace(master=view)) if study else state


def _jobs(state: State, world: World) -> Iterator[Job]:
    study = state.require(Study)
    code, givens = study.sheet.code, study.view.givens
    if study.findings is None:
        yield job(_take_findings, study.about, partial(find_mistakes, study))
    elif study.master is None and study.devious:
        yield job(_take_master_round, study.about, partial(master_round_against_devious, givens))
    elif study.master is None and code and study.seed is not None:
        yield job(_take_master_round, study.about, partial(master_round, code, study.seed, givens))


def _open_move(state: State, world: World, number: int) -> State:
    study = state.require(Study)._replace(step=number, place="")
    if study.findings is None or not 0 < number <= len(study.view.turns):
        return state
    answer = phrases.say_turn(state.t, study.view.turns[number - 1])
    said, better = comment_on_move(state.t, study, study.findings)
    state = state.put(study).go(_MOVE).announce(f"{answer} {said}")
    return state.announce(f"{state.t('review.better')}: {better}") if better else state


def _compare_move(state: State, world: World, number: int) -> State:
    t, study = state.t, state.require(Study)._replace(step=number)
    if study.master is None or not 0 < number <= count_steps(study, study.master):
        return state
    sides = (study.name, study.view), (t("level.master"), study.master)
    said = (f"{name}: {say_move_number(t, view, number)}" for name, view in sides)
    return state.put(study).go(_MASTER).announce(" ".join(said))


def _step(state: State, world: World, by: int) -> State | None:
    """To the next move or the one before. After the last comes the summary."""
    number = state.require(Study).step + by
    turned = (_compare_move if state.page == _MASTER else _open_move)(state, world, number)
    return None if by > 0 and turned is state else turned


def _ask_odds(state: State, world: World, place: str) -> State:
    study = state.require(Study)
    view = study.view.before(study.step - 1)
    said = say_odds(state.t, view, place, devious=study.devious)
    return state.put(study._replace(place=place)).announce(said)


def _needs_review(state: State, world: World) -> State:
    """After a reload nothing is worked out yet, and the summary is the place to wait."""
    study = state.find(Study)
    ready = study and (study.master if _MASTER in state.trail else study.findings)
    if ready and study and (_MASTER in state.trail or study.step <= len(study.view.turns)):
        return state
    kept = (route for route in state.trail if route not in (_MOVE, _MASTER))
    return state.jump(*kept)


def _show_move(state: State, world: World) -> Markup:
    study = state.require(Study)
    assert study.findings is not None
    return move_screen(state.t, state.layout, study, study.findings)


def _show_master(state: State, world: World) -> Markup:
    study = state.require(Study)
    assert study.master is not None
    return comparison_screen(state.t, state.layout, study, study.master)


REVIEW = Page(
    lambda state, world: review_screen(state.t, state.require(Study), next(iter(LESSON_TITLES))),
    {
        "step": reads(int, _open_move),
        "compare": reads(int, _compare_move),
        "confirm": bind(_open_move, 1),
    },
    keeps=(Study,),
    prepare=_prepare,
    about_puzzle=lambda *_: False,
    jobs=_jobs,
)
MOVE = Page(
    _show_move,
    {**step_controls(_step), "step": reads(int, _open_move), "cell": _ask_odds, "line": _ask_odds},
    prepare=_needs_review,
    jobs=_jobs,
)
MASTER = Page(_show_master, step_controls(_step), prepare=_needs_review)
