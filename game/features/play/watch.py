"""The computer decodes, a move at a time, and says why."""

from collections.abc import Callable, Iterator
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
def play_move(state: State, world: World, advice: Advice) -> State:
    skipping, moves = state.get(Watching).skipping, [advice.move]
    state = state.put(Watching(advice, skipping))
    if skipping:
        return decode.play_silently(state, world, moves)
    if state.get(Pace).hurried:  # it has no time for a show
        world = world._replace(reduced_motion=lambda: True)
    return decode.play(state.announce(reason(state.t, advice)), world, moves)


def change_pace(state: State, world: World) -> State:
    return state.put(Pace(not state.get(Pace).hurried))


def skip(state: State, world: World) -> State:
    return state.put(state.get(Watching)._replace(skipping=True))


def pace_of(state: State) -> str:
    if state.get(Watching).skipping:
        return "skip"
    return "hurried" if state.get(Pace).hurried else "calm"


def _pause(state: State) -> float:
    """How long the last move stays up to be read."""
    if state.get(Watching).skipping:
        return 0
    if state.get(Pace).hurried:
        return _HURRIED
    if not state.view.turns:
        return _FIRST_MOVE
    return _READ_MOVE if state.view.turns[-1].cost else _READ_FREE_MOVE


def next_move(
    state: State, pause: float, action: Callable[[State, World, Advice], State] = play_move
) -> Iterator[Job]:
    """The computer thinks, and after at least `pause` seconds its move goes to `action`."""
    if not state.dialog:
        match, view = state.playing, state.view
        seed = master_seed(match, match.current)
        work = partial(think, match.level, seed, view)
        yield job(action, (seed, view, pause), work, delay=pause)


def jobs(state: State, world: World) -> Iterator[Job]:
    return next_move(state, _pause(state))


def _show(state: State, world: World) -> Markup:
    table, said = state.table, state.get(Watching).said
    scene = decode.scene_of(state, table)._replace(codes=count_codes(state.view))
    return watch_screen(state.t, table, state.layout, scene, said, pace=pace_of(state))


WATCH = Page(
    _show,
    {"confirm": skip, "pace": change_pace, "moves": opens(MovesDialog), **IN_MATCH},
    keeps=(Hand, Watching),
    jobs=jobs,
)
