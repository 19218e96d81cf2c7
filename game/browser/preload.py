"""Loads ahead what nearly every visit needs. Any other page loads when it is first opened."""

import asyncio
import gc
from importlib import import_module

from game.app.feature import list_features, load
from game.core.twists import parse_clue
from game.ui.i18n import LANGUAGES, words

# What PyScript imports as it starts, and the game before its first screen or for a daily.
_MODULES = (
    "base64",
    "html",
    "game.app.loop",
    "game.app.preview",
    "game.ai.puzzles.book",
    "game.ui.board.twists",
)

_FIRST_PAUSE, _PAUSE = 1.0, 0.1  # seconds


def _common() -> list[tuple[str, str]]:
    return [
        (feature.package, address) for feature in list_features() for address in feature.preload
    ]


async def load_in_pauses() -> None:
    """Import the common pages one by one, so that no tap waits for an import."""
    await asyncio.sleep(_FIRST_PAUSE)
    for package, address in _common():
        load(package, address)
        await asyncio.sleep(_PAUSE)


def preload() -> None:
    """Fill the memory snapshot. This runs in a worker, which has no page and no storage."""
    for name in _MODULES:
        import_module(name)
    for package, address in _common():
        load(package, address)
    for language in LANGUAGES:
        assert words(language).messages
    parse_clue("A+r")  # which loads every twist
    gc.freeze()
