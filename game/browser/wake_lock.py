"""Keeps the screen on during a game at a table, where minutes may pass between two taps."""

import asyncio
import time
from contextlib import suppress

import js
from pyodide.ffi import JsException

from game.browser.bridge import spawn

_IDLE = 15 * 60  # seconds without a change, after which the game counts as left on the table
_CHECK = 1  # seconds


class WakeLock:
    def __init__(self) -> None:
        self._until = 0.0
        self._holder: asyncio.Task[None] | None = None

    def update(self, *, wanted: bool) -> None:
        """Say whether the screen should stay on. Call it whenever the page has been drawn."""
        self._until = time.monotonic() + _IDLE if wanted else 0
        if wanted and (self._holder is None or self._holder.done()):
            self._holder = spawn(self._hold())

    async def _hold(self) -> None:
        """Hold the lock while it is wanted. A browser may lack it, refuse it or take it back."""
        with suppress(AttributeError, JsException):
            while time.monotonic() < self._until:
                lock = await js.navigator.wakeLock.request("screen")
                while time.monotonic() < self._until and not lock.released:
                    await asyncio.sleep(_CHECK)
                await lock.release()
