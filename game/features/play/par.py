"""Par: one try by master at a round's code."""

from collections.abc import Iterator
from functools import partial
from zlib import crc32

from game.app.jobs import Job, job
from game.app.state import State
from game.app.world import World
from game.match.dates import day_number
from game.match.match import Match
from game.slices import Sliced


def master_seed(match: Match, index: int) -> int:
    """A round's one seed, so that par, the computer's own play and the review all agree.

    Where the computer decodes, the seed owes nothing to the code: it must not peek, and no code
    may beat it time after time.
    """
    if match.daily:
        return day_number(match.daily.date)
    if match.mode.role(match.order.decoder(index)).computer:
        return crc32(f"{match.id}:{index + 1}".encode())
    return crc32(match.rounds[index].code.cubes.encode())


def add_par(daily: Match) -> Sliced[Match]:
    from game.ai.hints import master_round

    master = yield from master_round(daily.round.code, master_seed(daily, 0))
    return daily._replace(daily=daily.daily and daily.daily._replace(par=master.score))


def _take_par(state: State, world: World, rated: Match) -> State:
    """The open match may have moved on since `rated` was taken from it."""
    if not (state.match and state.match.daily and rated.daily):
        return state
    return state.with_match(
        state.match._replace(daily=state.match.daily._replace(par=rated.daily.par))
    )


def jobs(state: State, world: World) -> Iterator[Job]:
    match = state.playing
    if match.daily and match.daily.par is None:
        yield job(_take_par, match.id, partial(add_par, match))
