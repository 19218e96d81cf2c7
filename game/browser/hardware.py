"""What this device can do, and its speaker, its vibration and the lock that keeps its screen on."""

import asyncio
import time
from contextlib import suppress
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException

from game.app.page import screen_page
from game.app.state import State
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

_NOTES = {  # hertz; 0 is a rest
    "found": (784, 0),
    "absent": (220, 0),
    "tap": (440,),
    "yes": (523, 784),
    "no": (294, 220),
    "lid": (196, 147),
    "win": (523, 659, 784, 1047),
}
_PULSES = {
    "found": [15, 185],
    "absent": [90, 110],
    "tap": [8],
    "yes": [20],
    "no": [25, 60, 25],
    "lid": [40],
    "win": [20, 50, 20, 50, 80],
}
_BEAT = 0.1  # seconds
_LINGER = 2  # seconds from the start of a cue to silence: more than the longest takes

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


class Speaker:
    """An audio context that runs only around a cue: a running one keeps the device's audio awake.

    After a call or an alarm, iOS may never let a context run again. It is then replaced.
    """

    def __init__(self) -> None:
        self._audio: Any = None
        self._run: asyncio.Task[None] | None = None  # of the latest cue

    def play(self, cue: str, *, retry: bool = True) -> None:
        """Play a cue, or several with spaces between them. Safari starts audio only in a tap."""
        if not hasattr(js, "AudioContext"):
            return
        if self._run and self._run.cancel() and self._audio.state != "running":
            self._discard()  # it has yet to play the last cue
        self._audio = self._audio or js.AudioContext.new()
        resumed = _succeeds(self._audio.resume())
        _schedule(self._audio, cue)
        self._run = spawn(self._see_through(resumed, cue if retry else ""))

    async def _see_through(self, resumed: Any, cue_to_retry: str) -> None:
        if await resumed:
            await asyncio.sleep(_LINGER)
            _succeeds(self._audio.suspend())
        else:
            self._discard()
            if cue_to_retry:
                self.play(cue_to_retry, retry=False)

    def _discard(self) -> None:
        _succeeds(self._audio.close())
        self._audio = self._run = None


def _succeeds(request: Any) -> "asyncio.Future[bool]":
    """Whether the context grants a request. Nobody need wait for the answer."""

    async def answer() -> bool:
        try:
            await request
        except JsException:
            return False
        return True

    return asyncio.shield(answer())


def _schedule(audio: Any, cue: str) -> None:
    for index, pitch in enumerate(pitch for name in cue.split() for pitch in _NOTES[name]):
        if not pitch:
            continue
        start = audio.currentTime + index * _BEAT
        end = start + (_BEAT / 2 if cue == "tap" else _BEAT * 3)
        note, volume = audio.createOscillator(), audio.createGain()
        note.type, note.frequency.value = "triangle", pitch
        volume.gain.setValueAtTime(0.15, start)
        volume.gain.exponentialRampToValueAtTime(0.001, end)
        note.connect(volume).connect(audio.destination)
        note.start(start)
        note.stop(end)


def vibrate(cue: str) -> None:
    """Vibrate, but only once the page has been touched: before that, browsers log an error."""
    activation = getattr(js.navigator, "userActivation", None)
    if hasattr(js.navigator, "vibrate") and (activation is None or activation.hasBeenActive):
        js.navigator.vibrate(plain([pulse for name in cue.split() for pulse in _PULSES[name]]))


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
