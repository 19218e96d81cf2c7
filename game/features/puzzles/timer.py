"""A puzzle's timer. It runs while the puzzle is in view, and times a whole solve or none."""

from collections.abc import Iterator
from dataclasses import replace

from game.app.jobs import Job, job
from game.app.messages import Event, Message
from game.app.state import State
from game.app.world import World
from game.slices import Sliced

_LONGEST_TICK = 3  # seconds. A longer one means that the device was asleep.


def is_running(state: State) -> bool:
    return state.settings.timer and bool(state.playing.round.seconds or not state.view.moves)


def _with_seconds(state: State, seconds: int) -> State:
    match = state.playing
    return state.with_match(match.with_round(replace(match.round, seconds=seconds)))


def before_move(state: State) -> State:
    """A move made with the timer off leaves the puzzle untimed for good."""
    return _with_seconds(state, max(state.playing.round.seconds, 1) if is_running(state) else 0)


class ToggleTimer(Message):
    def apply(self, state: State, world: World) -> State:
        return state.with_settings(state.settings._replace(timer=not state.settings.timer))


class Ticked(Event):
    positional = True

    since: int  # Unix time

    def apply(self, state: State, world: World) -> State:
        passed = min(max(world.now() - self.since, 0), _LONGEST_TICK)
        return _with_seconds(state, state.playing.round.seconds + passed)


def jobs(state: State, world: World) -> Iterator[Job]:
    def start() -> Sliced[int]:
        yield from ()
        return world.now()

    if is_running(state) and world.in_view():
        yield job(Ticked, state.playing.id, start, delay=1, needs_data=False)
