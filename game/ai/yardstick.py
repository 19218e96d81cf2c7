"""What hints and reviews measure moves by: Master, knowing which kind of coder it faces."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ai import against_devious, lookahead, master
from game.core.knowledge import Knowledge
from game.slices import Sliced


class Yardstick(NamedTuple):
    price: Callable[[Knowledge, int], int]  # the points still to pay if a move comes next
    choose: Callable[[Knowledge], Sliced[int]]  # the best move, while two codes or more fit
    devious: bool = False


def yardstick(*, devious: bool) -> Yardstick:
    if devious:
        return Yardstick(against_devious.price, against_devious.choose, devious=True)
    # Any seed gives the same prices. A fixed one gives the same hint when it is asked for twice.
    return Yardstick(lookahead.price, partial(master.choose, seed=0))
