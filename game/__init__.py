"""Nine Cubes: one player hides nine coloured cubes, the other finds them.

These names are the public interface. Everything in the subpackages may change.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    raise ImportError("Nine Cubes needs Python 3.11 or newer.")

from collections.abc import Callable

from game.core.counts import count_codes, odds, possible, probabilities
from game.core.model import Code, Guess, Move, Question
from game.core.round import Round
from game.core.view import View, legal_moves

__all__ = [
    "Code",
    "Guess",
    "Move",
    "Question",
    "Round",
    "View",
    "count_codes",
    "decoder",
    "legal_moves",
    "odds",
    "possible",
    "probabilities",
]


def decoder(level: str, seed: int = 0) -> Callable[[View], Move]:
    """Return a computer player, "easy", "normal" or "master", as a function from view to move."""
    from game.ai import players

    return players.decoder(level, seed)
