"""The strongest level: the opening book while it lasts, then looking ahead."""

from game.ai.search.book import look_up
from game.ai.search.endgame import ENDGAME_CODES
from game.ai.search.lookahead import cheapest
from game.core.knowledge import Knowledge
from game.core.tally import tally
from game.slices import Sliced


def choose(known: Knowledge, seed: int) -> Sliced[int]:
    """The best move we can find. At least two codes must fit."""
    counts = tally(known)
    if counts.codes > ENDGAME_CODES:
        number = look_up(counts, seed)
        if number is not None:
            return number
        yield 0.0
    return (yield from cheapest(known))
