"""Background work. The page runs it in slices, between taps."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from game.app.actions import Bound, bind
from game.app.state import State
from game.app.world import World
from game.slices import Sliced

_Result = TypeVar("_Result")


class Job(NamedTuple):
    """It runs for as long as states keep calling for one with the same key.

    Work that misses a data file is begun again once those have been downloaded.
    """

    key: Hashable
    work: Callable[[], Sliced[Bound]]
    delay: float = 0  # the least time it takes, in seconds


def job(
    action: Callable[[State, World, _Result], State],
    about: Hashable,
    work: Callable[[], Sliced[_Result]],
    *,
    delay: float = 0,
) -> Job:
    """Work whose result is handed to `action`. That and `about` together are its key."""

    def run() -> Sliced[Bound]:
        return bind(action, (yield from work()))

    return Job((action, about), run, delay)


def timer(action: Callable[[State, World, _Result], State], value: _Result, delay: float) -> Job:
    """Hand `value` to `action` after some seconds."""

    def wait() -> Sliced[_Result]:
        yield from ()
        return value

    return job(action, value, wait, delay=delay)
