"""Par: one try by master at a round's code."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from zlib import crc32

from game.app.jobs import Job, job
from game.app.messages import Event
from game.app.state import State
from game.app.world import World
from game.core.model import CELLS, Code
from game.core.round import Round
from game.match.dates import day_number
from game.match.match import Match
from game.thinking import Thinking, between

_USUAL_TURNS = len(CELLS) + 9


def master_seed(match: Match, index: int) -> int:
    """From the date or the code, so that master always shows the same score for a round."""
    if match.daily:
        return day_number(date.fromisoformat(match.daily.day))
    return crc32(match.rounds[index].code.cubes.encode())


def master_score(code: Code, seed: int) -> Thinking[int]:
    from game.ai.players import think

    played = Round(code)
    while not played.view.solved:
        progress = min(len(played.view.turns) / _USUAL_TURNS, 1)
        advice = yield from between(progress, progress, think("master", seed, played.view))
        played = played.play(advice.move)
    return played.view.score


class ParFound(Event):
    par: int

    def apply(self, state: State, world: World) -> State:
        match = state.match
        if match is None or match.daily is None:
            return state
        return state.with_match(match._replace(daily=match.daily._replace(par=self.par)))


def jobs(state: State, world: World) -> Iterator[Job]:
    match = state.playing
    if match.daily and match.daily.par is None:
        yield job(
            ParFound, match.id, partial(master_score, match.round.code, master_seed(match, 0))
        )
