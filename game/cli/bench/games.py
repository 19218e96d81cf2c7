"""One player against a run of codes. A player is given views, and is checked at every move."""

import pkgutil
import reprlib
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.ai.exact import scramble
from game.ai.greedy import baseline
from game.ai.players import decoder
from game.cli.errors import CommandError
from game.core.errors import IllegalMoveError
from game.core.model import CODE_COUNT, Code, Move
from game.core.round import Round
from game.core.view import View
from game.modes.mode import LEVELS

BASELINE = "greedy"
MOVE_LIMIT = 500  # there are only 174 different moves

Player = Callable[[View], Move]


class Plan(NamedTuple):
    player: str  # a level, BASELINE, or "module:function"
    seed: int
    games: range

    def code(self, game: int) -> Code:
        return Code.numbered(scramble(self.seed, game) % CODE_COUNT)


class Result(NamedTuple):
    game: int
    score: int
    seconds: list[float]  # for each move


def load(name: str) -> Callable[[int], Player]:
    """The player for each game. A level is seeded afresh, as it is in the browser."""
    if name in LEVELS:
        return lambda game: decoder(name, seed=game)
    player = baseline if name == BASELINE else _imported(name)
    return lambda game: player


def play(player: Player, game: int, code: Code, on_move: Callable[[], None]) -> Result:
    """A whole round. Raises CommandError if the player fails, breaks a rule or never finishes."""
    played = Round(code)
    seconds: list[float] = []
    while not played.view.solved:
        if len(seconds) == MOVE_LIMIT:
            last = played.view.turns[-1].move
            raise CommandError(f"had not finished after {MOVE_LIMIT} moves (the last was {last})")
        on_move()
        start = time.perf_counter()
        move = _ask(player, played.view)
        seconds.append(time.perf_counter() - start)
        try:
            played = played.play(move)
        except IllegalMoveError as error:
            shown = reprlib.repr(move)
            raise CommandError(f"made move {len(seconds)}, {shown}, illegally: {error}") from None
    return Result(game, played.view.score, seconds)


def _ask(player: Player, view: View) -> Move:
    try:
        return player(view)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(frame.filename).name}, line {frame.lineno}"
        raise CommandError(f"raised {error!r} at move {len(view.turns) + 1} ({where})") from None


def _imported(path: str) -> Player:
    sys.path.insert(0, str(Path.cwd()))  # the installed command does not look here by itself
    try:
        player: Player = pkgutil.resolve_name(path)
    except (Exception, SystemExit) as error:
        raise CommandError(f"could not be imported: {type(error).__name__}: {error}") from None
    if not callable(player):
        raise CommandError(f"is not a function but {reprlib.repr(player)}")
    return player
