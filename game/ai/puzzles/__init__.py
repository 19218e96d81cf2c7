"""Puzzles that are solved by proof, and where they come from. See docs/puzzles.md."""

from game.core.puzzle import Puzzle
from game.core.puzzle_names import PuzzleName
from game.slices import Sliced


def make_puzzle(name: PuzzleName) -> Sliced[Puzzle]:
    """Only the source that the name belongs to is imported."""
    if name.in_book:
        from game.ai.puzzles.book import make_puzzle as make
    elif name.source == "g1":
        from game.ai.puzzles.v1 import make_puzzle as make
    else:
        from game.ai.puzzles.v2 import make_puzzle as make
    return make(name)
