"""Refuses a view that the computer cannot work from: a contradictory or a finished one."""

from game.core.errors import IllegalMoveError, Refusal
from game.core.knowledge import Knowledge
from game.core.tally import tally
from game.core.view import View, check_view


def knowledge_of(view: View) -> Knowledge:
    """What a view says. Raises a Refusal if its answers contradict each other."""
    known = Knowledge.of(view)
    if not tally(known).codes:
        raise Refusal("view.impossible", "no code gives all of these answers")
    return known


def knowledge_to_move(view: View) -> Knowledge:
    """Likewise, for a view in which a move is wanted."""
    check_view(view)
    if view.solved:
        raise IllegalMoveError("move.over", "the round is over: all nine tiles are placed")
    return knowledge_of(view)
