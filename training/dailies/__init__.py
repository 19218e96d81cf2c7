"""The search for the book of daily puzzles. See docs/puzzles.md."""
