"""A finished round as the record lists it, read from a save without a replay."""

from typing import Literal, NamedTuple

from game.modes.mode import Mode

LeftOut = Literal["rival", "gave-up", "helped", "shown", "again", "mode"]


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
    again: bool = False  # a second try at a date's code
    seconds: int = 0  # spent on a puzzle; 0 if it was not timed

    @property
    def flawless(self) -> bool:
        """Whether a puzzle was solved with no slip or hint."""
        return self.score == 0 and not self.helped

    @property
    def left_out(self) -> LeftOut | None:
        """Why the round does not count for its decoder's skill and average, if it does not."""
        if not self.mode.role(self.seat).here:
            return "rival"
        if self.score is None:
            return "gave-up"
        if self.helped:
            return "helped"
        if self.shown and self.mode.unit == "points":
            return "shown"
        if self.again:
            return "again"
        return None if self.mode.averaged else "mode"
