"""What the memory snapshot holds. It runs in a worker, which has no page and no storage."""

import gc
from importlib import import_module

from game.app.page import page_named
from game.ui.i18n import LANGUAGES, words

# What PyScript imports as it starts, and the game before its first screen.
_MODULES = (
    "base64",
    "html",
    "game.app.loop",
    "game.app.early",
    "game.app.preview",
    "game.ui.changes",
)
_PAGES = ("home", "decode")  # those that a visit may open on. Any other loads when first wanted.


def preload() -> None:
    for name in _MODULES:
        import_module(name)
    for name in _PAGES:
        page_named(name)
    for language in LANGUAGES:
        assert words(language).messages
    gc.freeze()
