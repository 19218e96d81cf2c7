"""Daily results and the record, as the page shows them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.match.seats import Player
from game.match.table import PastRound
from game.modes.mode import Mode

EVERYONE = " "  # in place of a person's key


class DayResult(NamedTuple):
    score: int | None  # None: given up, or not finished
    finished: bool
    on_time: bool
    helped: bool
    par: int | None
    made_up: bool = False  # missed, and then solved the next day

    @property
    def counts(self) -> bool:
        """Whether it is part of a streak."""
        return self.score is not None and (self.on_time or self.made_up)


class Streak(NamedTuple):
    current: int
    best: int


class Person(NamedTuple):
    """Somebody who plays at this device."""

    key: str
    name: str  # empty if they have never given one
    seat: int | None = None  # that of a guest: somebody unnamed in a shared game


class Tally(NamedTuple):
    """The games between the players of one match."""

    wins: tuple[int, ...]  # by seat
    draws: int

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws


class Rivalry(NamedTuple):
    """The games of one person, who comes first, with the same others."""

    mode: Mode
    rivals: tuple[Person, ...]  # against the computer, its name is the level
    wins: tuple[int, ...]
    draws: int
    friend: Player | None = None  # in duels


class Record(NamedTuple):
    """The figures of one person or of everyone, in one mode or in all."""

    people: tuple[Person, ...] = ()  # this device's own player, then the most recent first
    person: Person | None = None  # None: everyone
    modes: tuple[Mode, ...] = ()  # those that they have played
    mode: Mode | None = None
    rounds: tuple[PastRound, ...] = ()  # newest first, with those of rivals who are not here
    played: int = 0  # how many of those are their own
    counted: tuple[PastRound, ...] = ()  # those behind the figures: see `PastRound.left_out`
    mean: float | None = None
    distribution: Mapping[int, int] = {}  # score: how many rounds
    streaks: tuple[tuple[Mode, Streak], ...] = ()
    rivalries: tuple[Rivalry, ...] = ()  # most games first
    # Only in everyone's:
    totals: tuple[tuple[Person, int, float | None], ...] = ()  # each one's rounds and mean
    seated: Mapping[str, list[Person]] = {}  # by match id, then by seat
