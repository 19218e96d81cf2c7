"""The game's few sounds: short, soft notes like a marimba's, all from one five-note scale."""

import asyncio
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException

from game.app.state import Cues
from game.browser.bridge import plain, spawn


class _Note(NamedTuple):
    start: float  # seconds
    pitch: int  # hertz. A phone's speaker gives little below 250.
    length: float  # seconds until it has died away
    loudness: float = 1


_C4, _D4, _E4, _G4, _A4 = 262, 294, 330, 392, 440
_C5, _D5, _E5, _G5, _C6, _E6 = 523, 587, 659, 784, 1047, 1319

# Yes is high and rings, and no is low and damped. What is heard most often is the quietest.
NOTES = {
    "tap": [_Note(0, _C6, 0.05, 0.3)],
    "turn": [_Note(0, _G4, 0.2, 0.5), _Note(0.07, _D5, 0.35, 0.5)],
    "bet": [_Note(n * 0.085, (_G4, _A4)[n % 2], 0.12, 0.2 + n * 0.05) for n in range(7)],
    "found": [_Note(0, _G5, 0.45, 0.85)],
    "absent": [_Note(0, _D4, 0.2)],
    "yes": [_Note(0, _G5, 0.3, 0.85), _Note(0.08, _C6, 0.6, 0.85)],
    "no": [_Note(0, _E4, 0.2), _Note(0.12, _C4, 0.35)],
    "lid": [_Note(0, _G4, 0.07, 0.7), _Note(0.05, _C4, 0.18)],
    "win": [
        *(_Note(n * 0.1, pitch, 0.4, 0.8) for n, pitch in enumerate((_C5, _E5, _G5))),
        *(_Note(0.32, pitch, 1.2, 0.55) for pitch in (_C5, _C6, _E6)),
    ],
}
_PARTIALS = [0, 1, 0.12, 0.05, 0.1]  # a wooden bar has a strong fourth
_VOLUME = 0.2
_ATTACK = 0.004  # seconds. A note that starts at full strength clicks.
_FADE = 0.02  # seconds
_LINGER = 2  # seconds from the start of a cue to silence: more than the longest takes


class Speaker:
    """An audio context that runs only around a cue: a running one keeps the device's audio awake.

    After a call or an alarm, iOS may never let a context run again. It is then replaced.
    """

    def __init__(self) -> None:
        self._audio: Any = None
        self._output: Any = None  # of the latest cue
        self._run: asyncio.Task[None] | None = None  # likewise

    def play(self, cues: Cues, *, retry: bool = True) -> None:
        """All are scheduled at once, since Safari starts audio only in a tap."""
        if not hasattr(js, "AudioContext"):
            return
        if self._run and self._run.cancel() and self._audio.state != "running":
            self._discard()  # it has yet to play the last cue
        self._audio = self._audio or js.AudioContext.new()
        resumed = _succeeds(self._audio.resume())
        self._output = schedule(self._audio, cues)
        self._run = spawn(self._see_through(resumed, cues, retry=retry))

    def hush(self) -> None:
        """Fade out what is left of the last cues."""
        if self._run and not self._run.done():
            self._output.gain.setTargetAtTime(0, self._audio.currentTime, _FADE)

    async def _see_through(self, resumed: Any, cues: Cues, *, retry: bool) -> None:
        if await resumed:
            await asyncio.sleep(cues[-1][0] + _LINGER)
            _succeeds(self._audio.suspend())
        else:
            self._discard()
            if retry:
                self.play(cues, retry=False)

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


def schedule(audio: Any, cues: Cues) -> Any:
    """Have an audio context play the cues. Returns the node that sets their volume."""
    now, output = audio.currentTime, audio.createGain()
    timbre = js.PeriodicWave.new(audio, plain({"imag": _PARTIALS}))
    output.gain.value = _VOLUME
    output.connect(audio.destination)
    for delay, name in cues:
        for start, pitch, length, loudness in NOTES[name]:
            begins = now + delay + start
            note, envelope = audio.createOscillator(), audio.createGain()
            note.setPeriodicWave(timbre)
            note.frequency.value, gain = pitch, envelope.gain
            gain.setValueAtTime(0, begins)
            gain.linearRampToValueAtTime(loudness, begins + _ATTACK)
            gain.exponentialRampToValueAtTime(0.001, begins + length)
            note.connect(envelope).connect(output)
            note.start(begins)
            note.stop(begins + length)
    return output
