"""Sounds, made of a few soft notes, and vibrations."""

import asyncio
from typing import Any

import js
from pyodide.ffi import JsException

from game.browser.bridge import plain, spawn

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


class Speaker:
    """An audio context that runs only around a cue: a running one keeps the device's audio awake.

    After a call or an alarm, iOS may never let a context run again. It is then replaced.
    """

    def __init__(self) -> None:
        self._audio: Any = None
        self._run: asyncio.Task[None] | None = None  # of the latest cue

    def play(self, cue: str, *, retry: bool = True) -> None:
        """A name, or several with spaces between them. Safari starts audio only within a tap."""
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
