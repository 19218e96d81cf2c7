"""What the memory snapshot holds. It runs in a worker, which has no page and no storage."""

import gc
from importlib import import_module

_MODULES = ("base64", "html", "game.app.loop", "game.app.render", "game.app.jobs")


def preload() -> None:
    for name in _MODULES:
        import_module(name)
    gc.freeze()
