"""The devious coder, who gives each move the worst answer that fits, and how to play against it."""

from functools import lru_cache

from game.ai.exact import BIT, POINT, log2, scramble
from game.ai.search.estimate import points_to_pay
from game.ai.search.features import describe
from game.core.counts import nth_code
from game.core.model import MOVES, Code, Move
from game.core.tally import (
    QUESTIONS,
    Knowledge,
    Tally,
    answer_of,
    knowledge_of,
    move_of,
    number_of,
    split,
    tally,
)
from game.core.view import View
from game.slices import Sliced

_POINT_IN_BITS = 27 * BIT // 10  # what a good decoder learns for a point: 23.26 bits for 8.6
_CANDIDATES = 8
_NO_LUCK = POINT // 2  # added to each estimate: of two codes, this coder never has the one tried


def harm(number: int, answer: int, codes: int) -> int:
    """What an answer leaves to pay, in 1/BIT: its own cost, and the bits that are still hidden."""
    return (number in QUESTIONS or not answer) * _POINT_IN_BITS + log2(codes)


def worst_code(view: View, move: Move) -> Code:
    """A code that fits the view and gives `move` the answer that leaves the decoder worst off."""
    known, number = knowledge_of(view), number_of(move)
    salt = scramble(*(number_of(turn.move) for turn in view.turns), *known.allowed, number)

    def rank(outcome: tuple[int, int]) -> tuple[int, int]:
        answer, codes = outcome
        return harm(number, answer, codes), scramble(salt, answer)

    outcomes = [outcome for outcome in enumerate(split(tally(known), number)) if outcome[1]]
    answer, codes = max(outcomes, key=rank)
    return nth_code(known.after(move, answer_of(number, answer)), salt % codes)


def worst_answer(counts: Tally, number: int) -> tuple[int, int]:
    """The harm that the coder can do to a move, and an answer that does it."""
    outcomes = enumerate(split(counts, number))
    return max((harm(number, answer, codes), answer) for answer, codes in outcomes if codes)


@lru_cache(maxsize=64)
def price_against_devious(known: Knowledge, number: int) -> int:
    """The points still to pay, in 1/POINT, if this move comes next."""
    _, answer = worst_answer(tally(known), number)
    after = tally(known.after(move_of(number), answer_of(number, answer)))
    cost = POINT if number in QUESTIONS or not answer else 0
    if after.codes == 1:
        return cost
    return cost + points_to_pay(describe(after.codes, after.cells + after.lines)) + _NO_LUCK


def choose_against_devious(known: Knowledge) -> Sliced[int]:
    """The cheapest of the moves that the coder can harm least. At least two codes must fit."""
    counts = tally(known)
    telling = [n for n in range(len(MOVES)) if max(split(counts, n)) < counts.codes]
    telling.sort(key=lambda number: worst_answer(counts, number)[0])
    priced: list[tuple[int, int]] = []
    for number in telling[:_CANDIDATES]:
        yield len(priced) / _CANDIDATES
        priced.append((price_against_devious(known, number), number))
    return min(priced)[1]
