"""What a review says of one move."""

from functools import lru_cache

from game.ai.advice import Mistake, Verdict
from game.ai.prover import rule_out
from game.ai.review import settled_colours
from game.core.counts import probabilities
from game.core.model import Guess, Move, Question
from game.core.tally import Knowledge, number_of, tally
from game.core.view import Turn, View
from game.features.play.advice import SHORT_PROOF, percent
from game.features.play.explanations import sentences
from game.ui.i18n import Words


@lru_cache(maxsize=4)
def fault(t: Words, view: View, move: Move, mistake: Mistake) -> str:
    """What is wrong with a move, in the position before it."""
    if mistake == "ruled-out" and isinstance(move, Guess):
        proof = rule_out(view, move)
        if proof and len(proof.steps) <= SHORT_PROOF:
            return " ".join(sentences(t, proof))
        return t("fault.impossible", colour=move.colour, cell=move.cell)
    if mistake == "mostly-settled" and isinstance(move, Question):
        colours = settled_colours(tally(Knowledge.of(view)), number_of(move))
        return t("fault.settled", colours=colours, line=move.line)
    return t(f"mistake.{mistake}") + "."


def price(t: Words, verdict: Verdict) -> str:
    """What a mistake loses."""
    if verdict.mark > 0.5:
        return t("review.loses", count=verdict.mark)
    return t("review.loses-half" if verdict.mark else "review.slight")


def comment(t: Words, view: View, turn: Turn, verdict: Verdict, *, devious: bool) -> str:
    """On a move that was played in `view`. Luck is named only where the odds explain it."""
    move, answer = turn
    chance = probabilities(view)[move.cell].get(move.colour, 0) if isinstance(move, Guess) else None
    is_bet = chance is not None and not devious
    if verdict.mistake:
        parts = [fault(t, view, move, verdict.mistake), price(t, verdict)]
        if is_bet and answer and chance and chance < 0.5:
            parts.append(t("review.fluke", percent=percent(chance)))
        return " ".join(parts)
    if is_bet and chance and not answer:
        return t("review.missed", percent=percent(chance))
    return t("review.certain" if chance == 1 else "review.fine")
