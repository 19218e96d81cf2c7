"""Puzzles that are solved by proof, and the generators that make them. See docs/puzzles.md."""

from game.core.puzzle import Puzzle
from game.core.puzzle_names import PuzzleName
from game.slices import Sliced


def make_puzzle(name: PuzzleName) -> Sliced[Puzzle]:
    """Only the generator that the name belongs to is imported."""
    if name.generator == 1:
        from game.ai.puzzles.v1 import make_puzzle as make
    else:
        from game.ai.puzzles.v2 import make_puzzle as make
    return make(name)
