"""The further kinds of clue that puzzles have, one to a file.

Generator 2 reasons with their findings, so a change to those changes the puzzle of every name.
"""

from functools import cache

from game.core.model import Given
from game.core.twists.apart import Apart
from game.core.twists.census import Census
from game.core.twists.counts import Count
from game.core.twists.neighbours import Neighbours
from game.core.twists.twist import Clue, Twist
from game.core.twists.variety import Variety

__all__ = ["KINDS", "Clue", "Twist", "clues_of", "parse_clue"]

KINDS: dict[str, type[Twist]] = {k.kind: k for k in (Neighbours, Count, Variety, Census, Apart)}
_KIND_OF = {text: kind for kind in KINDS.values() for text in kind.every()}


def parse_clue(text: str) -> Clue:
    """Read a twist's clue such as "B:b2", or else a tile such as "B+g"."""
    return _KIND_OF[text](text) if text in _KIND_OF else Given.parse(text)


@cache
def clues_of(kind: str) -> tuple[Twist, ...]:
    return tuple(map(KINDS[kind], KINDS[kind].every()))
