"""`bench`: how many points each player pays for the same seeded random codes."""

import argparse
import math
import os
import sys

from game.cli.bench.games import BASELINE, Plan, Result
from game.cli.bench.pool import play_all
from game.cli.bench.report import ProgressBar, report
from game.cli.errors import CommandError
from game.modes.mode import LEVELS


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


def run(args: argparse.Namespace) -> int:
    """Print the report and return 0, or say why a player was stopped and return 1."""
    results: dict[str, list[Result]] = {}
    try:
        for player in dict.fromkeys([*(args.players or LEVELS), BASELINE]):
            plan = Plan(player, args.seed, range(args.codes))
            with ProgressBar(player, args.codes) as bar:
                results[player] = play_all(plan, args.jobs, args.timeout, bar.advance)
    except CommandError as error:
        print(f"ninecubes: {error}", file=sys.stderr)
        return 1
    print(report(results, args.seed))
    return 0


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
