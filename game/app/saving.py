"""Old name."""

from game.app.matches import save_matches

saving = save_matches
