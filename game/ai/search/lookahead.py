"""The price of a move: the points still to pay, in 1/POINT, if it comes next."""

from functools import lru_cache

from game.ai.exact import POINT
from game.ai.search.candidates import Breadth, candidates, outcomes
from game.ai.search.endgame import ENDGAME_CODES, endgame
from game.ai.search.estimate import points_to_pay
from game.core.tally import Knowledge, points_paid, tally
from game.slices import Sliced

BREADTH = Breadth(questions=4, guesses=4, question_percent=85, guess_percent=60)


@lru_cache(maxsize=64)
def price(known: Knowledge, number: int) -> int:
    """Exact in the endgame; before it, the move's own cost and an estimate after each answer."""
    counts = tally(known)
    if counts.codes <= ENDGAME_CODES:
        return endgame(known).total_after(number) * POINT // counts.codes
    later = sum(codes * points_to_pay(features) for codes, features in outcomes(known, number))
    return (points_paid(counts, number) * POINT + later) // counts.codes


def cheapest(known: Knowledge) -> Sliced[int]:
    """The move with the lowest price. At least two codes must fit."""
    counts = tally(known)
    if counts.codes <= ENDGAME_CODES:
        return endgame(known).best()
    numbers = candidates(counts, BREADTH)
    if len(numbers) == 1:
        return numbers[0]
    priced: list[tuple[int, int]] = []
    for number in numbers:
        yield len(priced) / len(numbers)
        priced.append((price(known, number), number))
    return min(priced)[1]
