"""The base of all effects, and the three that any state can ask for: speech, sound, vibration."""

from game.app.data import Data


class Effect(Data):
    """What a message asks for besides a new state. effects.py has the other kinds."""


class Announce(Effect):
    """For a screen reader to say."""

    text: str


class Sound(Effect):
    cue: str


class Vibrate(Effect):
    cue: str
