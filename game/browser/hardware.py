"""What this device can do, its vibration, and the lock that keeps its screen on."""

import asyncio
import time
from contextlib import suppress
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException

from game.app.page import screen_page
from game.app.state import Cues, State
from game.app.world import Abilities
from game.browser.bridge import plain, spawn

# In the user agent: Android's WebView, and apps that leave its mark out or add Safari's.
_IN_APP = (
    "; wv)",
    "FBAN/",
    "FBAV/",
    "Instagram",
    " Line/",
    "MicroMessenger",
    "Snapchat",
    "Telegram",
)

_PULSES = {  # milliseconds on, off, and on again
    "tap": [8],
    "turn": [12],
    "bet": [0],
    "found": [15],
    "absent": [70],
    "yes": [20],
    "no": [25, 60, 25],
    "lid": [40],
    "win": [20, 50, 20, 50, 80],
}

_IDLE = 15 * 60  # seconds without input, after which the game counts as left on the table
_LOCK_CHECK = 1  # seconds


def text_file(name: str, text: str) -> Any:
    """A text file in the form that the share sheet takes."""
    file = js.File.new(js.Array.of(text), name, plain({"type": "text/plain"}))
    data = js.Object.new()
    data.files = js.Array.of(file)
    return data


@cache
def abilities() -> Abilities:
    navigator = js.navigator
    agent = navigator.userAgent
    firefox = "Firefox/" in agent
    ipad = "Macintosh" in agent and navigator.maxTouchPoints > 1  # it calls itself a Mac
    ios = ipad or "iPhone" in agent or "iPad" in agent
    safari = ios or ("Macintosh" in agent and not (firefox or "Chrome/" in agent))
    standalone = js.matchMedia("(display-mode: standalone)").matches
    installed = standalone or getattr(navigator, "standalone", None) is True
    # On iOS, every real browser names Safari.
    web_view = ios and not installed and "Safari/" not in agent
    # Computers have the function and no motor, and Firefox for Android has turned it off.
    handheld = js.matchMedia("(pointer: coarse)").matches
    return Abilities(
        vibrates=hasattr(navigator, "vibrate") and handheld and not firefox,
        shares_files=hasattr(navigator, "canShare") and navigator.canShare(text_file("a.txt", "")),
        ios_browser=ios and not installed,
        apple_app=safari and installed,
        in_app=web_view or any(mark in agent for mark in _IN_APP),
        prompts_to_keep=firefox,
    )


def vibrate(cues: Cues) -> None:
    """Vibrate, but only once the page has been touched: before that, browsers log an error."""
    activation = getattr(js.navigator, "userActivation", None)
    if hasattr(js.navigator, "vibrate") and (activation is None or activation.hasBeenActive):
        pattern = [0]
        for start, name in cues:
            pattern += [max(round(start * 1000) - sum(pattern), 0), *_PULSES[name]]
        js.navigator.vibrate(plain(pattern[2:] if pattern[1:2] == [0] else pattern))


def _is_thinking_time(state: State) -> bool:
    """Whether a game is on at a shared device, or a board that takes moves has clues."""
    match, board = state.match, screen_page(state).board
    if match and match.mode.shared and not match.over:
        return True
    return bool(board and ((view := board.view(state)).turns or view.clues))


class WakeLock:
    """Keeps the screen on at a table or over a board, where minutes may pass between taps."""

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
                    await asyncio.sleep(_LOCK_CHECK)
                await lock.release()
