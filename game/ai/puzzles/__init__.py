"""Puzzles that are solved by proof, and the generator that makes them. See docs/puzzles.md."""
