"""Puzzles: one for each local date, and the rungs of the ladder.

A match's variant is the puzzle's name, and then its clues once they have been made or read.
"""

from dataclasses import replace
from functools import lru_cache

from game.core.model import Code, Guess
from game.core.puzzle_names import PuzzleName
from game.core.sources import Source
from game.modes.mode import Deal, Mode
from game.slices import Sliced


def name_of(variant: str) -> PuzzleName:
    return PuzzleName.parse(variant.partition(":")[0])


def rung_id(name: PuzzleName) -> str:
    return f"{ladder_id(name.level, name.twist)}{name.rung}"


def ladder_id(level: int, twist: str) -> str:
    """How the ids of one ladder's rungs begin: "ladder-3-", "ladder-census-3-"."""
    return f"{LADDER.name}-{twist}-{level}-" if twist else f"{LADDER.name}-{level}-"


def variant_for(name: PuzzleName) -> Sliced[str]:
    from game.ai.puzzles import make_puzzle

    return f"{name}:{(yield from make_puzzle(name))}"


def _code(deal: Deal) -> Code:
    from game.core.puzzle import Puzzle

    return Puzzle.parse(deal.variant.partition(":")[2]).code


@lru_cache(maxsize=16)
def _dealer(variant: str) -> Source:
    from game.core.puzzle import Dealer, Puzzle

    name_of(variant)
    clues = variant.partition(":")[2]
    return Dealer(Puzzle.parse(clues) if clues else None)


LADDER = Mode(
    name="ladder",
    icon="M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
    code=_code,
    source=_dealer,
    moves=(Guess,),
    unit="slips",
    puzzle_name=name_of,
    averaged=False,
)
DAILY_PUZZLE = replace(
    LADDER,
    name="puzzle",
    icon="M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20H4z",
    dated=True,
    variant_of_day=lambda day: str(PuzzleName.daily(day)),
    second_try=LADDER,
)
AGAIN = replace(LADDER, name="again", recorded=False)
