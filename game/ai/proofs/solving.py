"""A whole puzzle, solved by the easiest proof each time."""

from collections.abc import Iterator

from game.ai.proofs.prover import easiest_proof
from game.ai.proofs.steps import Proof
from game.core.model import Guess
from game.core.puzzle import Dealer, Puzzle
from game.core.view import View


def easiest_path(puzzle: Puzzle) -> Iterator[tuple[View, Proof]]:
    """Each position, and the proof of the tile that is placed in it."""
    dealer, view, placed = Dealer(puzzle), puzzle.opening, list[Guess]()
    while proof := easiest_proof(view):
        yield view, proof
        placed.append(proof.guess)
        view = dealer.replay(puzzle.code, View(), placed)


def key_step(puzzle: Puzzle) -> tuple[View, Proof]:
    """The hardest. Among equals, one that reads a twist, then the one with most to it."""

    def weight(step: tuple[View, Proof]) -> tuple[int, ...]:
        proof = step[1]
        has_twist = any(each.finding for each in proof.steps)
        return proof.grade, has_twist, len(proof.told), len(proof.tiles)

    return max(easiest_path(puzzle), key=weight)
