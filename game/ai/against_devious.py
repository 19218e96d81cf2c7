"""Prices and moves against the devious coder, whose answer to each move is known in advance."""

from functools import lru_cache

from game.ai.devious import harm
from game.ai.exact import POINT
from game.ai.search.estimate import points_to_pay
from game.ai.search.features import describe
from game.core.knowledge import Knowledge
from game.core.model import MOVES
from game.core.moves import QUESTIONS, answer_of, move_of, split
from game.core.tally import Tally, tally
from game.slices import Sliced

_CANDIDATES = 8
_NO_LUCK = POINT // 2  # added to each estimate: of two codes, this coder never has the one tried


def worst_answer(counts: Tally, number: int) -> tuple[int, int]:
    """The harm that the coder can do to a move, and an answer that does it."""
    outcomes = enumerate(split(counts, number))
    return max((harm(number, answer, codes), answer) for answer, codes in outcomes if codes)


@lru_cache(maxsize=64)
def price(known: Knowledge, number: int) -> int:
    """The points still to pay, in 1/POINT, if this move comes next."""
    _, answer = worst_answer(tally(known), number)
    after = tally(known.after(move_of(number), answer_of(number, answer)))
    cost = POINT if number in QUESTIONS or not answer else 0
    if after.codes == 1:
        return cost
    return cost + points_to_pay(describe(after.codes, after.cells + after.lines)) + _NO_LUCK


def choose(known: Knowledge) -> Sliced[int]:
    """The cheapest of the moves that the coder can harm least. At least two codes must fit."""
    counts = tally(known)
    telling = [n for n in range(len(MOVES)) if max(split(counts, n)) < counts.codes]
    telling.sort(key=lambda number: worst_answer(counts, number)[0])
    priced: list[tuple[int, int]] = []
    for number in telling[:_CANDIDATES]:
        yield len(priced) / _CANDIDATES
        priced.append((price(known, number), number))
    return min(priced)[1]
