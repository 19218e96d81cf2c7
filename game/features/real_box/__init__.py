"""Keeping the score for a boxed game, whose answers a person enters."""
