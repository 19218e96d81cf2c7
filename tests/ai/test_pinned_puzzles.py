"""A name stands for one puzzle for good. These tests also run in Pyodide."""

from pathlib import Path

import pytest

from game.modes.puzzle import name_of, variant_for
from game.slices import finish

PINNED = (Path(__file__).parents[1] / "fixtures/puzzles.txt").read_text("ascii").splitlines()


@pytest.mark.parametrize("variant", PINNED, ids=lambda variant: str(name_of(variant)))
def test_the_generator_makes_the_puzzles_of_version_1(variant):
    assert finish(variant_for(name_of(variant))) == variant
