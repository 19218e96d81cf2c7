"""`bench`: how many points each player pays for the same seeded random codes.

A player is given views, and is checked at every move. The games are shared among processes, which
are watched: a player that hangs can only be killed.
"""

import argparse
import ctypes
import math
import multiprocessing
import os
import pkgutil
import reprlib
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection, wait
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple, Self

from game.ai.exact import scramble
from game.ai.greedy import baseline
from game.ai.players import decoder
from game.cli import CommandError
from game.core.errors import IllegalMoveError
from game.core.model import CODE_COUNT, Code, Move
from game.core.round import Round
from game.core.view import View
from game.modes.mode import LEVELS

BASELINE = "greedy"
MOVE_LIMIT = 500  # there are only 174 different moves

Player = Callable[[View], Move]

_CONTEXT = multiprocessing.get_context("spawn")  # the one method that every system has
_WATCH_SECONDS = 0.1
_LOAD_ALLOWANCE = 10  # starting up and importing may take as long as this many moves

_BAR_WIDTH = 30
_LOGGED_STEPS = 10  # lines written when the output is a file rather than a terminal


class Plan(NamedTuple):
    player: str  # a level, BASELINE, or "module:function"
    seed: int
    games: range

    def code(self, game: int) -> Code:
        return Code.from_number(scramble(self.seed, game) % CODE_COUNT)


class Result(NamedTuple):
    game: int
    score: int
    seconds: list[float]  # for each move


def load(name: str) -> Callable[[int], Player]:
    """The player for each game. A level is seeded afresh, as it is in the browser."""
    if name in LEVELS:
        return lambda game: decoder(name, seed=game)
    player = baseline if name == BASELINE else _import_player(name)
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


def _import_player(path: str) -> Player:
    sys.path.insert(0, str(Path.cwd()))  # the installed command does not look here by itself
    try:
        player: Player = pkgutil.resolve_name(path)
    except (Exception, SystemExit) as error:
        raise CommandError(f"could not be imported: {type(error).__name__}: {error}") from None
    if not callable(player):
        raise CommandError(f"is not a function but {reprlib.repr(player)}")
    return player


def play_all(plan: Plan, jobs: int, timeout: float, on_game: Callable[[], None]) -> list[Result]:
    """Every game of the plan, in order. Raises CommandError if the player has to be stopped."""
    jobs = min(jobs, len(plan.games))
    workers: list[_Worker] = []
    try:
        for job in range(jobs):
            workers.append(_Worker(plan._replace(games=plan.games[job::jobs])))
        while busy := [worker for worker in workers if not worker.done]:
            ready = wait([worker.pipe for worker in busy], _WATCH_SECONDS)
            for worker in busy:
                if worker.pipe in ready:
                    worker.receive()
                    on_game()
                else:
                    worker.check_pulse(timeout)
    finally:
        for worker in workers:
            worker.stop()
    return sorted(result for worker in workers for result in worker.results)


class _Worker:
    """A process that plays its share of the games, as the parent sees it."""

    def __init__(self, plan: Plan) -> None:
        self.results: list[Result] = []
        self.pipe, far_end = _CONTEXT.Pipe(duplex=False)
        self._plan = plan
        self._moves_begun = _CONTEXT.RawValue(ctypes.c_int64, 0)
        self._pulse = 0, time.monotonic()  # the latest count of moves, and when it was first seen
        self._process = _CONTEXT.Process(target=_work, args=(plan, far_end, self._moves_begun))
        self._process.start()
        far_end.close()

    @property
    def done(self) -> bool:
        return len(self.results) == len(self._plan.games)

    def receive(self) -> None:
        try:
            message = self.pipe.recv()
        except EOFError:
            self._process.join(1)
            message = f"ended its process (exit code {self._process.exitcode})"
        if isinstance(message, str):
            raise self._failure(message)
        self.results.append(message)

    def check_pulse(self, timeout: float) -> None:
        moves, since = self._pulse
        limit = timeout if moves else timeout * _LOAD_ALLOWANCE
        if self._moves_begun.value != moves:
            self._pulse = self._moves_begun.value, time.monotonic()
        elif time.monotonic() - since > limit:
            task = "over one move" if moves else "to load"
            raise self._failure(f"took more than {limit:g} s {task} (see --timeout)")

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _failure(self, what: str) -> CommandError:
        code = self._plan.code(self._plan.games[len(self.results)])
        where = f" on the code {code}" if self._moves_begun.value else ""
        return CommandError(f"stopped {self._plan.player}{where}: it {what}")


def _work(plan: Plan, pipe: Connection, moves_begun: ctypes.c_int64) -> None:
    """In the worker: send each result, or the reason for stopping."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C

    def on_move() -> None:
        moves_begun.value += 1

    try:
        player_for = load(plan.player)
        for game in plan.games:
            pipe.send(play(player_for(game), game, plan.code(game), on_move))
    except CommandError as error:
        pipe.send(str(error))


class ProgressBar:
    """On standard error: redrawn in place on a terminal, and a few plain lines elsewhere."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, total, 0
        self._live = sys.stderr.isatty()

    def __enter__(self) -> Self:
        if self._live:
            self._draw()
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            print(file=sys.stderr)

    def advance(self) -> None:
        self._done += 1
        if self._live or self._done * _LOGGED_STEPS % self._total < _LOGGED_STEPS:
            self._draw()

    def _draw(self) -> None:
        bar = "#" * (_BAR_WIDTH * self._done // self._total)
        line = f"{self._label:<6} [{bar:.<{_BAR_WIDTH}}] {self._done}/{self._total}"
        print(line, end="\r" if self._live else "\n", file=sys.stderr, flush=True)


def report(results: dict[str, list[Result]], seed: int) -> str:
    """The summary and the distribution of scores. Every player has played the same codes."""
    baseline = results[BASELINE]
    heading = ["player", "mean", "s.e.", "worst", f"vs {BASELINE}", "s.e.", "ms/move", "p95"]
    summary = [[player, *_summary(games, baseline)] for player, games in results.items()]
    return "\n\n".join(
        [
            f"Points for {len(baseline):,} random codes (seed {seed}); fewer is better.",
            _table([heading, *summary]),
            _table(_distribution(results)),
        ]
    )


def _summary(games: list[Result], baseline: list[Result]) -> list[str]:
    scores = [game.score for game in games]
    gaps = [game.score - other.score for game, other in zip(games, baseline, strict=True)]
    times = sorted(seconds * 1000 for game in games for seconds in game.seconds)
    return [
        f"{fmean(scores):.3f}",
        _standard_error(scores),
        str(max(scores)),
        *(["", ""] if games is baseline else [f"{fmean(gaps):+.3f}", _standard_error(gaps)]),
        f"{fmean(times):.2f}",
        f"{times[len(times) * 95 // 100]:.2f}",
    ]


def _standard_error(values: Sequence[int]) -> str:
    return f"{stdev(values) / len(values) ** 0.5:.3f}" if len(values) > 1 else "-"


def _distribution(results: dict[str, list[Result]]) -> list[list[str]]:
    """How many codes each player found for each score."""
    counts = [Counter(game.score for game in games) for games in results.values()]
    scores = sorted({score for count in counts for score in count})
    rows = [[str(score), *(str(count[score] or "") for count in counts)] for score in scores]
    return [["score", *results], *rows]


def _table(rows: list[list[str]]) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, others)]).rstrip()
        for label, *cells in rows
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        nargs="*",
        type=_player,
        metavar="PLAYER",
        help="easy, normal, master, or your own view -> move function as module:function "
        "(default: the three levels); the greedy baseline always plays too",
    )
    parser.add_argument("-n", "--codes", type=_count, default=1000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="picks the codes; default: %(default)s")
    parser.add_argument(
        "-j", "--jobs", type=_count, default=_cores(), help="processes; default: one for each core"
    )
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=10.0,
        metavar="SECONDS",
        help="stop a player that takes longer over one move; default: %(default)s",
    )


def run(args: argparse.Namespace) -> None:
    """Print the report. Raises CommandError if a player has to be stopped."""
    results: dict[str, list[Result]] = {}
    for player in dict.fromkeys([*(args.players or LEVELS), BASELINE]):
        plan = Plan(player, args.seed, range(args.codes))
        with ProgressBar(player, args.codes) as bar:
            results[player] = play_all(plan, args.jobs, args.timeout, bar.advance)
    print(report(results, args.seed))


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _player(text: str) -> str:
    if text in (*LEVELS, BASELINE):
        return text
    module, _, function = text.rpartition(":" if ":" in text else ".")
    if not (module and function):
        message = f"{text!r} is not easy, normal, master or a path like my_module:my_function"
        raise argparse.ArgumentTypeError(message)
    return f"{module}:{function}"


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds
