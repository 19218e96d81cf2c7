"""The coach's hint."""

from game.ai.advice import Advice
from game.ai.position import knowledge_to_move
from game.ai.reasons import explain, plainest_certainty
from game.ai.yardstick import yardstick
from game.core.view import View
from game.thinking import Thinking


def hint(view: View, *, devious: bool = False) -> Thinking[Advice]:
    """Master's move: the certain cell with the simplest proof, or else the cheapest way on."""
    known = knowledge_to_move(view)
    if certainty := plainest_certainty(view):
        return certainty
    return explain(view, (yield from yardstick(devious=devious).choose(known)))
