"""People at one device: setting up, hiding a code, and the end of a game."""
