"""Daily results and the record, as the page shows them."""

from typing import NamedTuple

from game.match.past import PastRound
from game.modes.mode import Mode

USUAL_PAR = 8.5  # master's mean score: the par of a round that has none of its own


class DayResult(NamedTuple):
    score: int | None  # None: given up, or not finished
    finished: bool
    on_time: bool
    helped: bool
    par: int | None


class Streak(NamedTuple):
    current: int
    best: int


class Rivalry(NamedTuple):
    """Games between the same two players. `names[1]` is the level, against the computer."""

    mode: Mode
    names: tuple[str, str]
    wins: tuple[int, int]
    draws: int


class Record(NamedTuple):
    rounds: tuple[PastRound, ...]  # every finished round, newest first
    # The next three cover the solved rounds decoded by people at this device, except those
    # against the devious coder, whose scores run higher.
    mean: float | None
    distribution: dict[int, int]  # score: how many rounds
    trend: tuple[float, ...]  # score minus par, oldest first, averaged down to at most 30 points
    streak: Streak
    rivalries: tuple[Rivalry, ...]  # most games first
