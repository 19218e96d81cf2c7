"""Moves, players, advice and proofs, put into sentences."""
