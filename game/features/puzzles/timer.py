"""A puzzle's time. It runs whenever its clues can be read, and so behind a dialog too."""

from collections.abc import Iterator
from dataclasses import replace

from game.app.actions import positional, unprompted
from game.app.jobs import Job, job
from game.app.state import State
from game.app.world import World
from game.slices import Sliced

_LONGEST_TICK = 3  # seconds. A longer one means that the device was asleep.
_LONGEST_START = 20  # seconds, likewise


def _is_timed(state: State) -> bool:
    """Only an older save can have moves and no time. A part of its time would be no true time."""
    return bool(state.playing.round.seconds or not state.view.moves)


def is_shown(state: State) -> bool:
    return state.settings.timer and _is_timed(state)


def _at_least(state: State, seconds: int) -> State:
    played = state.playing.round
    return state.with_round(replace(played, seconds=max(seconds, played.seconds)))


def before_move(state: State) -> State:
    return _at_least(state, 1) if _is_timed(state) else state


def toggle_clock(state: State, world: World) -> State:
    return state.with_settings(state.settings._replace(timer=not state.settings.timer))


@positional
def _tick(state: State, world: World, began: tuple[int, int]) -> State:
    """It counts on from its own start, so that two windows reach one total and do not add up.

    `began` is the Unix time at that start, and the puzzle's seconds then.
    """
    moment, seconds = began
    return _at_least(state, seconds + min(world.now() - moment, _LONGEST_TICK))


@unprompted
def count_preview(state: State, world: World, seconds: int) -> State:
    """The page has shown the board for a while before Python was there."""
    if not (_is_timed(state) and state.in_view):
        return state
    return _at_least(state, state.playing.round.seconds + min(seconds, _LONGEST_START))


def jobs(state: State, world: World) -> Iterator[Job]:
    def begin() -> Sliced[tuple[int, int]]:
        yield from ()
        return world.now(), state.playing.round.seconds

    if _is_timed(state) and state.in_view:
        yield job(_tick, state.playing.id, begin, delay=1)
