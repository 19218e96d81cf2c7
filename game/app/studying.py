"""The review of a finished round."""

from game.ai.advice import Review
from game.app.handlers import on
from game.app.jobs import master_seed
from game.app.state import State
from game.app.world import World
from game.core.table import TWO_SIDED
from game.ui import phrases
from game.ui.screens.review import Study, comment


def with_study_loaded(state: State, world: World, about: str | None) -> State:
    """`about` is "<match id>:<index of the round>", if a review is open."""
    if about is None:
        return state._replace(study=None)
    if state.study and state.study.about == about:
        return state
    match_id, _, index = about.rpartition(":")
    match, leg = world.library.load(match_id), int(index)
    if match is None or leg >= len(match.legs) or not match.legs[leg].over:
        return state._replace(trail=(), match=None, study=None)
    sheet = match.sheet(leg)
    name = phrases.name_of(state.t, match.mode, sheet.decoder, match.players[sheet.decoder].name)
    result = match.id if match.over and match.mode in TWO_SIDED and not state.match else ""
    par = match.daily and match.daily.par
    seed, devious = master_seed(match, leg), match.mode == "devious"
    return state._replace(study=Study(about, sheet, name, seed, devious, result, master=par))


@on("reviewed")
def reviewed(state: State, world: World, review: Review) -> State:
    return state._replace(study=state.study and state.study._replace(review=review))


@on("mastered")
def mastered(state: State, world: World, score: int) -> State:
    return state._replace(study=state.study and state.study._replace(master=score))


@on("step", "review")
def step_to(state: State, world: World, number: str) -> State:
    """Show a move. Any number that is not a move's leads to the summary."""
    study, step = state.study, int(number)
    if study is None or study.review is None:
        return state
    if not 0 < step <= len(study.review.verdicts):
        return state._replace(study=study._replace(step=0))
    answer = phrases.answered(state.t, study.sheet.view.turns[step - 1])
    remark = comment(state.t, study.review.verdicts[step - 1], devious=study.devious)
    return state._replace(study=study._replace(step=step)).do("fly").say(f"{answer} {remark}")


@on("confirm", "review")
def step_on(state: State, world: World, _: str) -> State:
    return step_to(state, world, str(state.study.step + 1)) if state.study else state
