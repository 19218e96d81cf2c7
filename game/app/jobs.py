"""The background work that a state calls for. The page runs it in slices, between taps."""

from collections.abc import Callable, Hashable, Iterator
from datetime import date
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

from game.ai.advice import Advice, Review
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.core.model import CELLS, Code
from game.core.round import Round
from game.core.view import View
from game.referee import daily
from game.referee.match import Match
from game.thinking import Thinking

_SETTLE = 0.5  # seconds: longer than the gap in a double tap
_FIRST_MOVE, _READ_MOVE, _READ_FREE_MOVE, _HURRIED = 1.0, 3.5, 2.0, 0.6  # seconds
_USUAL_TURNS = len(CELLS) + 9


class Job(NamedTuple):
    """It runs for as long as states keep calling for one with the same `action` and `key`."""

    action: str  # sent with the result
    key: Hashable
    work: Callable[[], Thinking[Any]] | None = None
    delay: float = 0  # the least time it takes, in seconds
    needs_data: bool = True  # the computer players' files


def _move(level: str, seed: int, view: View) -> Thinking[Advice]:
    from game.ai.players import think

    return think(level, seed, view)


def _hint(view: View) -> Thinking[Advice]:
    from game.ai.hints import hint

    return hint(view)


def _review(view: View) -> Thinking[Review]:
    from game.ai.review import review

    return review(view)


def master_seed(match: Match, leg: int) -> int:
    """From the date or the code, so that master always shows the same score for a round."""
    if match.daily:
        return daily.number(date.fromisoformat(match.daily.day))
    return crc32(match.legs[leg].round.code.cubes.encode())


def master_score(code: Code, seed: int) -> Thinking[int]:
    played = Round(code)
    while not played.view.solved:
        progress = min(len(played.view.turns) / _USUAL_TURNS, 1)
        thinking = _move("master", seed, played.view)
        while True:
            yield progress
            try:
                next(thinking)
            except StopIteration as done:
                played = played.play(done.value.move)
                break
    return played.view.score


def _import(world: World, data: bytes) -> Thinking[int | Refusal]:
    from game.referee.backup import restoring

    try:
        restored = yield from restoring(world.library, data)
    except Refusal as refusal:
        return refusal
    return restored.added + restored.updated


def _pause(state: State) -> float:
    """How long the computer's last move stays up to be read."""
    if state.scratch.skipping:
        return 0
    if state.hurried:
        return _HURRIED
    if not state.view.turns:
        return _FIRST_MOVE
    return _READ_MOVE if state.view.turns[-1].cost else _READ_FREE_MOVE


def _match_jobs(state: State) -> Iterator[Job]:
    match = state.playing
    if match.daily and match.daily.par is None:
        code = match.legs[0].round.code
        yield Job("par", match.id, partial(master_score, code, master_seed(match, 0)))
    if state.decoder == "computer" and not state.dialog:
        seed, pause = crc32(f"{match.id}:{len(match.legs)}".encode()), _pause(state)
        work = partial(_move, match.level, seed, state.view)
        yield Job("computer-moved", (seed, state.view, pause), work, pause)
    if state.coached and state.scratch.hint_step and state.scratch.advice is None:
        yield Job("hinted", state.view, partial(_hint, state.view))


def jobs(state: State, world: World) -> Iterator[Job]:
    if state.settling:
        yield Job("settled", state.front, delay=_SETTLE, needs_data=False)
    if state.importing is not None:
        yield Job("imported", state.importing, partial(_import, world, state.importing), 0, False)
    if state.match:
        yield from _match_jobs(state)
    study = state.study
    if study and study.review is None:
        yield Job("reviewed", study.about, partial(_review, study.sheet.view))
    elif study and study.master is None and study.sheet.code:
        yield Job("mastered", study.about, partial(master_score, study.sheet.code, study.seed))
