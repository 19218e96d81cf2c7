"""The devious coder: for each move, it picks a code that fits and gives the worst answer."""

from game.ai.checks import knowledge_of
from game.ai.exact import BIT, log2, scramble
from game.core.counts import nth_code
from game.core.model import Code, Move
from game.core.moves import QUESTIONS, answer_of, number_of, split
from game.core.tally import tally
from game.core.view import View

_POINT_IN_BITS = 27 * BIT // 10  # what a good decoder learns for a point: 23.26 bits for 8.6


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
