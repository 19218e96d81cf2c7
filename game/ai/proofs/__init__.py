"""Proofs that a cell must have a colour, or cannot have it, from the tiles on the board."""

from game.ai.proofs.prover import counterexample, easiest_proof, prove, rule_out
from game.ai.proofs.steps import Proof, Step

__all__ = ["Proof", "Step", "counterexample", "easiest_proof", "prove", "rule_out"]
