"""Par: one try by master at a round's code."""

from collections.abc import Iterator
from functools import partial
from zlib import crc32

from game.app.jobs import Job, job
from game.app.messages import Event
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


def of_daily(match: Match) -> Sliced[int]:
    from game.ai.par import master_round

    return (yield from master_round(match.round.code, master_seed(match, 0))).score


def with_par(match: Match, par: int) -> Match:
    return match._replace(daily=match.daily and match.daily._replace(par=par))


class ParFound(Event):
    par: int

    def apply(self, state: State, world: World) -> State:
        return state.with_match(with_par(state.match, self.par)) if state.match else state


def jobs(state: State, world: World) -> Iterator[Job]:
    match = state.playing
    if match.daily and match.daily.par is None:
        yield job(ParFound, match.id, partial(of_daily, match))
