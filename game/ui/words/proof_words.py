"""A proof, put into words."""

from game.ai.proofs import Proof, Step
from game.ui.i18n import Words

_CONDITIONAL = ("only-place", "only-colour", "fill")  # worded differently inside a what-if


def sentence(t: Words, step: Step) -> str:
    mood = ".then" if step.supposed and step.kind in _CONDITIONAL else ""
    return t(
        f"proof.{step.kind}{mood}",
        line=step.line,
        cells=t.listed(step.cells),
        colours=step.colours,
    )


def sentences(t: Words, proof: Proof) -> list[str]:
    return [sentence(t, step) for step in proof.steps]
