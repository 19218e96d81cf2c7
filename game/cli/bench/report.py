"""What the benchmark prints."""

import sys
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Self

from game.cli.bench.games import BASELINE, Result

_BAR_WIDTH = 30
_LOGGED_STEPS = 10  # lines written when the output is a file rather than a terminal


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
