"""The handicap that is suggested after lopsided games, on setup and at the end of a match."""

from collections.abc import Iterator
from typing import NamedTuple

from game.app.jobs import Job, timer
from game.app.routes import Route
from game.app.state import State
from game.app.world import World
from game.match.seats import Players
from game.modes.mode import Mode
from game.stats import handicap


class Past(NamedTuple):
    games: handicap.History


def _read_past(state: State, world: World, _: Route) -> State:
    return state.put(Past(handicap.history(world.reader)))


def jobs(state: State, world: World) -> Iterator[Job]:
    """Read the past games in the background, so that the page does not wait for them."""
    if state.find(Past) is None:
        yield timer(_read_past, state.page, 0)


def suggested(state: State, mode: Mode, level: str, players: Players) -> Players:
    past = state.find(Past)
    return handicap.suggest(past.games, mode, level, players) if past else players
