"""A finished round as the record lists it, read from a save without a replay."""

from typing import NamedTuple

from game.modes.mode import Mode


class PastRound(NamedTuple):
    match_id: str
    number: int  # its index in the match
    mode: Mode
    seat: int  # the decoder's
    name: str  # the decoder's name; the level, for the computer
    ended: int  # Unix time
    score: int | None  # None: given up
    par: int | None
    helped: bool
    shown: int = 0  # cubes
    moves: str = ""  # in the notation
