"""Matches and rounds as everyone may see them, and who is ahead.

They hold a code only once its round is over. A score of None is a round given up, which loses to
any other.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.core.model import NO_MARKS, Code, Colours
from game.core.puzzle_names import PuzzleName
from game.core.view import View
from game.match.dates import Daily
from game.match.seats import Order, Player, Players
from game.modes.mode import Mode, Stage

Score = int | None


def net(score: Score, player: Player) -> Score:
    return None if score is None else score - player.head_start


def places(scores: Sequence[Score]) -> list[int]:
    """The place of each score, from 1. Equal scores share a place."""
    finished = [score for score in scores if score is not None]
    return [1 + sum(score is None or other < score for other in finished) for score in scores]


def winners(first_coder: int, players: Players, scores: Sequence[Score]) -> tuple[int | None, ...]:
    """The seat that won each whole game, given the finished rounds' scores in order.

    Only a sole first place wins: None is a draw.
    """
    order, games = Order(first_coder, len(players)), []
    for opener in range(0, len(scores) - order.seats + 1, order.seats):
        seats = {order.decoder(i): scores[i] for i in range(opener, opener + order.seats)}
        ranks = places([net(seats[seat], player) for seat, player in enumerate(players)])
        games.append(ranks.index(1) if ranks.count(1) == 1 else None)
    return tuple(games)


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
    race: bool = False
    mover: int = 0  # the seat that has the move, which is the decoder unless `seen_by` another

    def seen_by(self, seat: int) -> "Table":
        """A race from the side of one board, which need not have the move."""
        return self._replace(decoder=seat)

    def sheet_of(self, seat: int) -> Sheet:
        return next(sheet for sheet in self.sheets if sheet.decoder == seat)

    @property
    def sheet(self) -> Sheet:
        """The round in play."""
        return self.sheet_of(self.decoder)

    @property
    def featured(self) -> Sheet:
        """The round that a result shares: at the end of a game, the best that was played here."""
        if self.stage != "game-over":
            return self.sheets[-1]
        return next(sheet for sheet in self.ranked if self.mode.role(sheet.decoder).here)

    @property
    def ranked(self) -> list[Sheet]:
        """The game's rounds, best first. Equals stay in the order of play."""
        return sorted(self.sheets, key=lambda sheet: (sheet.gave_up, self.net(sheet) or 0))

    def net(self, sheet: Sheet) -> Score:
        """A round's score, less its decoder's head start."""
        return net(sheet.score, self.players[sheet.decoder])

    @property
    def leader(self) -> Sheet | None:
        """The best of the other players' solved rounds in this game."""
        rivals = [s for s in self.sheets if s.decoder != self.decoder and s.view.solved]
        return min(rivals, key=lambda sheet: self.net(sheet) or 0, default=None)

    @property
    def first(self) -> list[int]:
        """The seats that share the best solved round so far."""
        nets = {sheet.decoder: self.net(sheet) or 0 for sheet in self.sheets if sheet.view.solved}
        return [seat for seat, net in nets.items() if net == min(nets.values())]

    def least(self, seat: int) -> Score:
        """The lowest score, less any head start, on which a seat can still end this game."""
        sheet = next((sheet for sheet in self.sheets if sheet.decoder == seat), None)
        return net(sheet.score if sheet else 0, self.players[seat])

    @property
    def decided(self) -> bool:
        """Whether the game's winner, or its draw, can no longer change."""
        if not self.mode.takes_turns or not (done := {s.decoder for s in self.sheets if s.over}):
            return False
        to_come = [self.least(seat) or 0 for seat in range(len(self.players)) if seat not in done]
        if not (first := self.first) or not to_come:
            return not to_come
        lead = min(to_come) - (self.least(first[0]) or 0)
        return lead > 0 or (lead == 0 and len(first) > 1)

    @property
    def winner(self) -> int | None:
        """The seat that has won this game. None if it is a draw, or not yet decided."""
        return first[0] if self.decided and len(first := self.first) == 1 else None

    @property
    def to_beat(self) -> int | None:
        """The score at which the decoder would only draw, head starts included."""
        if self.daily:
            return self.daily.par
        best = self.leader and self.net(self.leader)
        return None if best is None else best + self.players[self.decoder].head_start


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
