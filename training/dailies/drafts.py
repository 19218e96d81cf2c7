"""A puzzle in the making."""

from __future__ import annotations

from typing import NamedTuple

from game.ai.proofs import Proof
from game.core.puzzle import Deal
from training.dailies.passes import Passes


class Draft(NamedTuple):
    """The first deals of a puzzle, and how they play."""

    deals: tuple[Deal, ...] = ()
    passes: Passes = Passes()
    placed: int = 0  # the marks that they prove
    rhythm: str = ""  # for a player who follows the hints
    rhythms: frozenset[str] = frozenset({""})  # for each order in which the tiles may be found
    needing: int = 0  # tiles that need a twist, in whichever order
    idle: int = 0  # hard steps that need no twist
    hints: tuple[Proof, ...] = ()
    merits: frozenset[str] = frozenset()

    @property
    def clues(self) -> Deal:
        return sum(self.deals, ())
