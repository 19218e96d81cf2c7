"""Sounds, made of a few soft notes, and vibrations."""

from functools import cache
from typing import Any

import js

from game.browser.bridge import plain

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


@cache
def _audio() -> Any:
    return js.AudioContext.new() if hasattr(js, "AudioContext") else None


def sound(cue: str) -> None:
    """Play a cue: a name, or several with spaces between them."""
    audio = _audio()
    if audio is None:
        return
    audio.resume()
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
