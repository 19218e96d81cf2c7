"""What the end of every game has: the running tally between its players, and its place on home."""

from collections.abc import Iterator
from typing import NamedTuple

from game.app.jobs import Job
from game.app.reading import after_reading
from game.app.state import State
from game.app.world import World
from game.stats.figures import Tally


class Counted(NamedTuple):
    tally: Tally | None = None


def _count_games(state: State, world: World, match_id: str) -> State:
    from game.stats.record import tally_of

    return state.put(Counted(tally_of(world.reader, match_id)))


def jobs(state: State, world: World) -> Iterator[Job]:
    """The tally reads every save, so the ending does not wait for it."""
    if state.find(Counted) is None:
        yield after_reading(_count_games, state.playing.id, world)


def prepare(state: State, world: World) -> State:
    """Home leads back to the last ending that was seen, and so to its rematch."""
    if not (state.in_match and state.playing.over):
        return state
    state = state.with_match(state.playing.see_ending())
    return state.with_settings(state.settings._replace(last_game=state.playing.id))
