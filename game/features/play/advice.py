"""Hints and their reasons, put into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.advice import Advice
from game.core.model import ROWS, Question, parts_of
from game.ui.i18n import Words

if TYPE_CHECKING:
    from game.ai.proofs import ProofStep

SHORT_PROOF = 4  # sentences that are told at once


def percent(chance: float) -> int:
    """A chance as a percentage. Only what is certain is 0 or 100."""
    return min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)


def where_to_look(t: Words, advice: Advice) -> str:
    place, _ = parts_of(advice.move)
    if not isinstance(advice.move, Question):
        return t("hint.cell", cell=place)
    is_telling = advice.least_known and advice.reason != "opening"
    return t("hint.least-known" if is_telling else "hint.line", line=place)


def reason(t: Words, advice: Advice) -> str:
    """Why these colours, and this place."""
    place, colour = parts_of(advice.move)
    line, cell = advice.line or place, place
    if advice.reason == "crossing":
        first, last = advice.others
        key = "reason.crossing-rows" if first in ROWS else "reason.crossing-columns"
        return t(key, first=first, last=last, colour=colour, line=line)
    if advice.reason == "locate":
        cell = line + place if place in ROWS else place + line
    facts = {"line": line, "cell": cell, "colour": colour, "colours": advice.colours}
    return t(f"reason.{advice.reason}", count=advice.codes, most=advice.at_most, **facts)


def long_proof(advice: Advice) -> tuple[ProofStep, ...]:
    """The steps of its proof, if they are too many to tell at once."""
    steps = advice.proof.steps if advice.proof else ()
    return steps if len(steps) > SHORT_PROOF else ()


def proof_step(t: Words, steps: tuple[ProofStep, ...], index: int) -> str:
    from game.features.play.explanations import sentence

    return t("hint.step", number=index + 1, total=len(steps), sentence=sentence(t, steps[index]))


def timing(t: Words, advice: Advice) -> str:
    """Why to bet now, or to ask first."""
    return t(f"timing.{advice.timing}", percent=percent(advice.chance), count=advice.at_most)


def reasons(t: Words, advice: Advice, *, in_full: bool = False) -> str:
    """The whole case for a move: its proof, or else its reason and why now is the time for it.

    A long proof is only told `in_full`. Otherwise its page steps through it.
    """
    if advice.proof and (in_full or not long_proof(advice)):
        from game.features.play.explanations import sentences

        return " ".join(sentences(t, advice.proof))
    if advice.timing == "free":
        return reason(t, advice)
    return f"{reason(t, advice)} {timing(t, advice)}"
