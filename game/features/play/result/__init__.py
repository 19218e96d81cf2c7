"""The end of a round or a game."""
