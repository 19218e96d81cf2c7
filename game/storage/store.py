"""Old name."""

from game.storage.keys import SKILLS, STREAKS

__all__ = ["SKILLS", "STREAKS"]
