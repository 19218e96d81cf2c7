"""The coach's hint."""

from game.ai.advice import Advice
from game.ai.players import think
from game.core.view import View
from game.thinking import Thinking

_COACH_SEED = 0  # fixed, so that asking twice gives the same hint


def hint(view: View) -> Thinking[Advice]:
    """Master's move: the certain cell with the simplest proof, or else the cheapest way on."""
    return think("master", _COACH_SEED, view)
