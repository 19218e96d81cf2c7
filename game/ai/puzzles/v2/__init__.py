"""Generator 2: puzzles with twists. Names stand for what it makes, so never change it."""
