"""Adds a sixth twist to the game, as a plugin of pytest: its file, its line and its words.

Lists are read as modules load, so only a fresh process shows all that a new twist changes.
"""

from pathlib import Path

from game.core import twists

WORDS = {
    "twist.corners": "Corners",
    "twist.corners-note": "Two opposite corners differ.",
    "twist.corners.clue": "The corners {{first}} and {{second}} differ.",
    "twist.corners.differ": "{{cells}} is opposite {{by}}, so it is not {{colours}}.",
    "twist.corners.alike": "But then {{first}} and {{second}} would match.",
    "twist.corners-lesson-1": "Crossed corners differ.",
    "twist.corners-lesson-2": "So do these.",
    "twist.corners-lesson-3": "And these.",
    "paper.corners": "Crossed corners differ.",
}


def pytest_configure():
    twists.__path__.append(str(Path(__file__).parent))
    # It comes first, so that it moves all the others.
    twists.TWISTS = {"corners": len(twists.TWISTS), **twists.TWISTS}

    from game.ui.i18n import words

    words("en").messages.update(WORDS)
