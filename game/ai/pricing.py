"""How hints and reviews choose and price moves, against a fixed code or the devious coder."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ai import against_devious, master
from game.ai.search import lookahead
from game.core.knowledge import Knowledge
from game.slices import Sliced


class Pricing(NamedTuple):
    price: Callable[[Knowledge, int], int]  # the points still to pay if a move comes next
    choose: Callable[[Knowledge], Sliced[int]]  # the best move, while two codes or more fit
    devious: bool = False


def pricing(*, devious: bool) -> Pricing:
    if devious:
        return Pricing(against_devious.price, against_devious.choose, devious=True)
    # Any seed gives the same prices. A fixed one gives the same hint when it is asked for twice.
    return Pricing(lookahead.price, partial(master.choose, seed=0))
