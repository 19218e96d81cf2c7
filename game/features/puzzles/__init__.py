"""Solving puzzles: the daily one and the ladder."""
