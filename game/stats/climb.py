"""How far a player has come at one level of the ladder."""

from itertools import count
from typing import NamedTuple

from game.core.puzzle_names import PuzzleName


class Rung(NamedTuple):
    slips: int | None  # None: given up
    helped: bool

    @property
    def flawless(self) -> bool:
        return self.slips == 0 and not self.helped


class Climb(NamedTuple):
    level: int
    rungs: dict[int, Rung]  # those that are over. A link may have led to any of them.
    twist: str = ""

    @property
    def next(self) -> PuzzleName:
        """The lowest rung that is not over."""
        lowest = next(rung for rung in count(1) if rung not in self.rungs)
        name = PuzzleName(self.level, lowest, self.twist)
        return name._replace(rung=min(lowest, name.last_rung))

    @property
    def solved(self) -> int:
        return sum(rung.slips is not None for rung in self.rungs.values())

    @property
    def flawless(self) -> int:
        return sum(rung.flawless for rung in self.rungs.values())
