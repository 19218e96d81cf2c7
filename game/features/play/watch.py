"""The computer decodes, a move at a time, and says why."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.ai.advice import Advice
from game.ai.players import think
from game.app.actions import positional
from game.app.jobs import Job, job
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.counts import count_codes
from game.features.play import MovesDialog, decode
from game.features.play.advice import reason
from game.features.play.hand import Hand
from game.features.play.markup import watch_screen
from game.features.play.menu import IN_MATCH
from game.features.play.par import master_seed
from game.ui.markup import Markup

_FIRST_MOVE, _READ_MOVE, _READ_FREE_MOVE, _HURRIED = 1.0, 3.5, 2.0, 0.6  # seconds


class Watching(NamedTuple):
    said: Advice | None = None  # its last move, with the reason
    skipping: bool = False


class Pace(NamedTuple):
    """Whether the computer plays faster. The choice lasts for the visit."""

    hurried: bool = False


@positional
def _play_computer_move(state: State, world: World, advice: Advice) -> State:
    skipping, moves = state.get(Watching).skipping, [advice.move]
    state = state.put(Watching(advice, skipping))
    if skipping:
        return decode.play_silently(state, world, moves)
    return decode.play(state.announce(reason(state.t, advice)), world, moves)


def _change_pace(state: State, world: World) -> State:
    return state.put(Pace(not state.get(Pace).hurried))


def _skip(state: State, world: World) -> State:
    return state.put(state.get(Watching)._replace(skipping=True))


def _pause(state: State) -> float:
    """How long the last move stays up to be read."""
    if state.get(Watching).skipping:
        return 0
    if state.get(Pace).hurried:
        return _HURRIED
    if not state.view.turns:
        return _FIRST_MOVE
    return _READ_MOVE if state.view.turns[-1].cost else _READ_FREE_MOVE


def _jobs(state: State, world: World) -> Iterator[Job]:
    if not state.dialog:
        match, view, pause = state.playing, state.view, _pause(state)
        seed = master_seed(match, len(match.rounds) - 1)
        work = partial(think, match.level, seed, view)
        yield job(_play_computer_move, (seed, view, pause), work, delay=pause)


def _show(state: State, world: World) -> Markup:
    table, (said, skipping) = state.table, state.get(Watching)
    scene = decode.scene_of(state, table)._replace(codes=count_codes(state.view))
    pace = "skip" if skipping else "hurried" if state.get(Pace).hurried else "calm"
    return watch_screen(state.t, table, state.layout, scene, said, pace=pace)


WATCH = Page(
    _show,
    {"confirm": _skip, "pace": _change_pace, "moves": opens(MovesDialog), **IN_MATCH},
    keeps=(Hand, Watching),
    jobs=_jobs,
)
