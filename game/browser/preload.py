"""Imports the whole game ahead, so that no tap waits for an import."""

import asyncio
import gc
import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module

import game
from game.app.warm_up import warm_up
from game.ui.i18n import LANGUAGES, words

_FIRST_PAUSE, _PAUSE = 1.0, 0.02  # seconds


def _missing_modules() -> Iterator[str]:
    modules = pkgutil.walk_packages(game.__path__, "game.")
    return (name for _, name, _ in modules if name not in sys.modules)


async def load_in_pauses() -> None:
    """On a visit that has no snapshot: one module at a time, with room for taps between."""
    await asyncio.sleep(_FIRST_PAUSE)
    for name in _missing_modules():
        import_module(name)
        await asyncio.sleep(_PAUSE)
    gc.freeze()


def preload(language: str) -> None:
    """Fill the memory snapshot. This runs in a worker, which has no page and no storage."""
    for name in _missing_modules():
        import_module(name)
    for each in LANGUAGES:
        assert words(each).messages
    warm_up(language)
    gc.collect()
    gc.freeze()
