"""Keeps the screen on at a table or over a board, where minutes may pass between two taps."""

import asyncio
import time
from contextlib import suppress

import js
from pyodide.ffi import JsException

from game.app.page import screen_page
from game.app.state import State
from game.browser.bridge import spawn

_IDLE = 15 * 60  # seconds without input, after which the game counts as left on the table
_CHECK = 1  # seconds


def _is_thinking_time(state: State) -> bool:
    """In a game at a shared device, and wherever a board that takes moves has clues to study."""
    match, board = state.match, screen_page(state).board
    if match and match.mode.shared and not match.over:
        return True
    return bool(board and ((view := board.view(state)).turns or view.clues))


class WakeLock:
    def __init__(self) -> None:
        self._wanted, self._until = False, time.monotonic() + _IDLE
        self._holder: asyncio.Task[None] | None = None

    def touch(self) -> None:
        """Note that somebody is there. A redraw does not say so: a puzzle's clock makes them."""
        self._until = time.monotonic() + _IDLE

    def update(self, state: State) -> None:
        """Call it whenever the page has been drawn."""
        self._wanted = state.in_view and _is_thinking_time(state)
        if self._is_due and (self._holder is None or self._holder.done()):
            self._holder = spawn(self._hold())

    @property
    def _is_due(self) -> bool:
        return self._wanted and time.monotonic() < self._until

    async def _hold(self) -> None:
        """Hold the lock while it is wanted. A browser may lack it, refuse it or take it back."""
        with suppress(AttributeError, JsException):
            while self._is_due:
                lock = await js.navigator.wakeLock.request("screen")
                while self._is_due and not lock.released:
                    await asyncio.sleep(_CHECK)
                await lock.release()
