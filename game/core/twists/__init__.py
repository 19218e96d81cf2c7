"""The list of twists, which are the further kinds of clue that puzzles have.

The twist "apart" is the class `Apart` in apart.py. Start-up needs only the names, so a twist's file
is imported when it is first wanted. Generator 2 reasons with the findings of the five twists that
it deals, so a change to those would change its puzzles.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from game.core.model import Given

if TYPE_CHECKING:
    from game.core.twists.twist import Clue, Twist

# In the order in which screens list them. Stored data knows a twist by its number, so a new one
# takes the next, and none is ever changed.
TWISTS = {
    "neighbours": 0,
    "counts": 1,
    "variety": 2,
    "census": 3,
    "apart": 4,
}


def load_twist(kind: str) -> type[Twist]:
    twist: type[Twist] = getattr(import_module(f"{__name__}.{kind}"), kind.capitalize())
    return twist


def parse_clue(text: str) -> Clue:
    """Read a twist's clue such as "B:b2", or else a tile such as "B+g"."""
    twist = _twists_by_notation().get(text)
    return twist(text) if twist else Given.parse(text)


@cache
def clues_of(kind: str) -> tuple[Twist, ...]:
    """Every clue that a kind of twist has."""
    twist = load_twist(kind)
    return tuple(map(twist, twist.notations()))


@cache
def _twists_by_notation() -> dict[str, type[Twist]]:
    return {text: twist for twist in map(load_twist, TWISTS) for text in twist.notations()}
