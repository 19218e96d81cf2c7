"""A name stands for one puzzle for good. These tests also run in Pyodide."""

from pathlib import Path

import pytest

from game.modes.puzzle import name_of, variant_for
from game.slices import finish

FIXTURES = Path(__file__).parents[1] / "fixtures"
PINNED = (FIXTURES / "puzzles.txt").read_text("ascii").splitlines()
PINNED_2 = (FIXTURES / "puzzles-2.txt").read_text("ascii").splitlines()
PINNED_BOOK = (FIXTURES / "puzzles-book.txt").read_text("ascii").splitlines()


@pytest.mark.parametrize(
    "variant", PINNED + PINNED_2 + PINNED_BOOK, ids=lambda variant: str(name_of(variant))
)
def test_a_name_makes_the_puzzle_that_it_always_did(variant):
    assert finish(variant_for(name_of(variant))) == variant
