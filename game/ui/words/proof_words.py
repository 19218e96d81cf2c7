"""Clues and proofs, put into words."""

from game.ai.proofs import Proof, ProofStep
from game.core.marks import cells_of, names_of
from game.core.model import CELLS
from game.core.twists.twist import Clue, Twist
from game.ui.i18n import Words

_CONDITIONAL = ("only-place", "only-colour", "fill")  # worded differently inside a what-if
_CONCLUSIONS = ("only-place", "only-colour")  # and when nothing comes before them


def clue_sentence(t: Words, clue: Clue) -> str:
    if isinstance(clue, Twist):
        name, facts = clue.sentence()
        return t(f"twist.{clue.kind}.{name}", **facts)
    place, colour, present = clue
    key = f"proof.clue.{'cell' if place in CELLS else 'line'}-{'has' if present else 'lacks'}"
    return t(key, cell=place, line=place, colour=colour)


def sentence(t: Words, step: ProofStep, *, first: bool = False) -> str:
    named = {"cells": t.join(step.cells), "colours": step.colours}
    if step.before and step.kind == "fill":
        lines = dict.fromkeys(each.line for each in (*step.before, step))
        return t("proof.fills", line="".join(lines))
    if step.before:
        return t(f"proof.{step.kind}.joined", reason=sentence(t, step.before[0])[:-1], **named)
    if step.finding and isinstance(clue := step.tiles[0], Twist):
        facts = clue.facts(step.colours) | named | ({"line": step.line} if step.line else {})
        by = t.join(names_of(cells_of(step.finding.rests)))
        return t(f"twist.{clue.kind}.{step.finding.rule}", by=by, **facts)
    mood = ".then" if step.supposed and step.kind in _CONDITIONAL else ""
    mood = ".first" if first and step.kind in _CONCLUSIONS else mood
    return t(f"proof.{step.kind}{mood}", line=step.line, **named)


def sentences(t: Words, proof: Proof) -> list[str]:
    return [sentence(t, step) for step in proof.steps]
