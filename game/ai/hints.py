"""The coach's hint."""

from game.ai.advice import Advice
from game.ai.against_devious import worst_answer
from game.ai.checks import knowledge_to_move
from game.ai.pricing import pricing
from game.ai.proofs import prove
from game.ai.reasons import explain, plainest_certainty
from game.core.givens import Given
from game.core.knowledge import Knowledge
from game.core.model import Guess
from game.core.moves import QUESTIONS, split
from game.core.tally import tally
from game.core.view import View
from game.slices import Sliced


def hint(view: View, *, devious: bool = False) -> Sliced[Advice]:
    """Master's move: the certain cell with the simplest proof, or else `best_move`."""
    knowledge_to_move(view)
    if plainest_certainty(view):
        return advise(view, None, devious=devious)
    return (yield from best_move(view, devious=devious))


def best_move(view: View, *, devious: bool) -> Sliced[Advice]:
    """The move that a review calls best: never a certain tile while the code is in doubt."""
    known, best = knowledge_to_move(view), None
    if tally(known).codes > 1:
        best = yield from pricing(devious=devious).choose(known)
    return advise(view, best, devious=devious)


def advise(view: View, number: int | None, *, devious: bool) -> Advice:
    """A move with its reason or its proof. With no `number`, the certain tile easiest to prove."""
    advice = plainest_certainty(view) if number is None else explain(view, number)
    assert advice is not None
    if advice.timing == "free":
        return _proved(view, advice)
    if number is None or not devious:
        return advice
    if number in QUESTIONS:
        return advice._replace(timing="ask-devious")
    counts = tally(Knowledge.of(view))
    _, answer = worst_answer(counts, number)
    return advice._replace(
        timing="accepted" if answer else "refused", at_most=split(counts, number)[answer]
    )


def _proved(view: View, advice: Advice) -> Advice:
    """Crossing lines take one sentence. Any other certain guess gets the prover's steps."""
    guess = advice.move
    assert isinstance(guess, Guess)
    if advice.reason == "crossing":
        lines = advice.line, *advice.others
        tiles = tuple(Given(line, guess.colour, line == advice.line) for line in lines)
        return advice._replace(evidence=tiles)
    proof = prove(view, guess)
    assert proof is not None
    return advice._replace(proof=proof, evidence=proof.tiles)
