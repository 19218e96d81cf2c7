"""The public view of a match, for screens. It holds a code only once its round is over."""

from typing import NamedTuple

from game.core.model import NO_MARKS, Code, Colours
from game.core.puzzle_names import PuzzleName
from game.core.view import View
from game.match.dates import Daily
from game.match.seats import Players
from game.match.standings import Score, net
from game.modes.mode import Mode, Stage


class Sheet(NamedTuple):
    """The public view of one round."""

    number: int  # its index in the match
    decoder: int  # seat
    view: View
    code: Code | None  # None while the lid is closed, or if nobody here knows it
    gave_up: bool = False
    helped: bool = False
    marks: tuple[Colours, ...] = NO_MARKS
    knew: bool = False  # the decoder had seen the code

    @property
    def earned(self) -> bool:
        """Whether the decoder solved it by their own thinking."""
        return self.view.solved and not (self.helped or self.knew)

    @property
    def over(self) -> bool:
        return self.gave_up or self.view.solved

    @property
    def score(self) -> Score:
        return None if self.gave_up else self.view.score


class Table(NamedTuple):
    id: str
    mode: Mode
    players: Players
    stage: Stage
    coder: int  # seat that hides, or has hidden, the code in play
    decoder: int
    sheets: tuple[Sheet, ...]  # the rounds of the game in play
    winners: tuple[int | None, ...]  # of each finished game; None is a draw
    wins_needed: int
    over: bool  # no round is left to play
    level: str = ""
    daily: Daily | None = None
    puzzle: PuzzleName | None = None  # only its name: its clues would give the code away
    sent: bool = False

    def net(self, sheet: Sheet) -> Score:
        """A round's score, less its decoder's head start."""
        return net(sheet.score, self.players[sheet.decoder])

    @property
    def leader(self) -> Sheet | None:
        """The best of the other players' solved rounds in this game."""
        rivals = [s for s in self.sheets if s.decoder != self.decoder and s.view.solved]
        return min(rivals, key=lambda sheet: self.net(sheet) or 0, default=None)

    @property
    def decided(self) -> bool:
        """Whether nobody still to play could reach the leader, even with a score of 0."""
        best, done = (
            self.leader and self.net(self.leader),
            {s.decoder for s in self.sheets if s.over},
        )
        to_play = (player for seat, player in enumerate(self.players) if seat not in done)
        return best is not None and all(-player.head_start > best for player in to_play)

    @property
    def to_beat(self) -> int | None:
        """The score at which the decoder would only draw, head starts included."""
        if self.daily:
            return self.daily.par
        best = self.leader and self.net(self.leader)
        return None if best is None else best + self.players[self.decoder].head_start
