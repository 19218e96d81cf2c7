"""A match: its rounds and their order, the same way in every mode. It holds the secret codes."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from typing import Literal, NamedTuple

from game.core.errors import IllegalMoveError
from game.core.kept import kept
from game.core.model import Code, Colours, Given, Move
from game.core.puzzle_names import PuzzleName
from game.core.round import Round
from game.match.dates import Daily, dated_id
from game.match.seats import Order, Player, Players, put_in_seat
from game.match.table import Sheet, Table, winners
from game.modes.mode import Chance, Deal, Mode, Stage

MOVE_LIMIT = 5000  # in one round
SEALED_FOR = 7 * 24 * 3600  # seconds

# What this player took as theirs from a duel's link, on their word alone: a seat, or just a round.
Claim = Literal["", "seat", "round"]


class Match(NamedTuple):
    id: str
    mode: Mode
    started: int  # Unix time
    players: Players = (Player(), Player())
    first_coder: int = 1
    wins_needed: int = 1  # 1 is a single game, which may end in a draw
    rounds: tuple[Round, ...] = ()
    passed: Stage | None = None  # the last pause tapped through since the last code was hidden
    level: str = ""  # the computer's
    daily: Daily | None = None
    follows: str = ""  # the id of the duel that this one is the rematch of
    left: bool = False  # abandoned: only its finished rounds matter now
    variant: str = ""  # the mode's own text, from which it makes the code and the answers
    sent: bool = False  # this side's challenge or reply in a duel has gone out
    corrections: tuple[int, ...] = ()  # at a real box: how many entries it had before each one
    claimed: Claim = ""
    race: bool = False  # everybody hides first, and the fewest points have the move

    @staticmethod
    def of_day(mode: Mode, day: date, today: date, now: int, utc_offset: int) -> Match:
        """A dated mode's match, not yet dealt. Look for its id in the repository first."""
        daily = Daily(day.isoformat(), day == today, utc_offset)
        match = Match(dated_id(mode, day), mode, now, first_coder=mode.first_coder, daily=daily)
        return match._replace(variant=mode.variant_of_day(day))

    @property
    @kept
    def current(self) -> int:
        """The index of the round in play: the latest, or in a race the one that has the move."""
        count, seats = len(self.rounds), len(self.players)
        if not self.race or count % seats or not count:
            return count - 1
        standing = [
            (played.view.score - self.players[self.order.decoder(n)].head_start, n)
            for n, played in enumerate(self.rounds[-seats:], count - seats)
            if not played.over
        ]
        return min(standing)[1] if standing else count - 1

    @property
    def round(self) -> Round:
        """The round in play."""
        return self.rounds[self.current]

    @property
    def puzzle(self) -> PuzzleName | None:
        return self.mode.puzzle_name(self.variant)

    @property
    def order(self) -> Order:
        return Order(self.first_coder, len(self.players))

    @property
    @kept
    def decoder(self) -> int:
        """The seat that decodes the round in play."""
        return self.order.decoder(self.current)

    @property
    def winners(self) -> tuple[int | None, ...]:
        """Who won each finished game."""
        scores = [played.score for played in self.rounds if played.over]
        return winners(self.first_coder, self.players, scores)

    @property
    def over(self) -> bool:
        """Whether no round is left to play."""
        if not self.mode.takes_turns:
            return bool(self.rounds) and self.rounds[0].over
        winners = self.winners
        if self.wins_needed == 1:
            return bool(winners)
        return max(map(winners.count, range(len(self.players)))) >= self.wins_needed

    @property
    def untouched(self) -> bool:
        """Whether nobody has hidden a code, made a move or made a note in it yet."""
        if not self.rounds:
            return not self.follows
        if len(self.rounds) > 1:
            return False
        coder, first = self.mode.role(self.first_coder), self.rounds[0]
        noted = any(first.marks) or any(first.notes)
        return not (coder.here or coder.remote or first.view.moves or first.over or noted)

    @property
    def has_moves(self) -> bool:
        """Whether anybody has made a move in it, had help, or given up."""
        return any(played.view.moves or played.helped or played.over for played in self.rounds)

    @property
    def begun(self) -> bool:
        """Whether its board has been more than looked at. A daily's start is fixed from then on."""
        return self.passed is not None or self.has_moves or not self.untouched

    def begin(self) -> Match:
        """Make a daily `begun` for good. It has no hand-over, and passing that is how it is noted.

        A move says as much, so the note is only saved until there is one.
        """
        return self._replace(passed=None if self.has_moves else "handover")

    @property
    def by_pupil(self) -> bool:
        """Whether it is a try at a hosted code, under a name that was given for it."""
        return self.mode.from_link and bool(self.players[0].identity)

    def is_sealed(self, now: int) -> bool:
        """Whether only the screen that ends it may show its code: the next pupil may be here."""
        return self.by_pupil and now < self.started + SEALED_FOR

    @property
    def owes_result(self) -> bool:
        """Whether this is a game by link that ended here, and its last link has yet to be sent."""
        if self.mode.from_link:
            return self.passed is None and self.over
        challenger = self.mode.by_link and self.first_coder == 0
        return challenger and self.passed == "round-over" and self.over

    @property
    def done(self) -> bool:
        """Whether nothing is left to resume: no round to play, no result to see or to send."""
        if self.left or not self.over:
            return self.left
        return (not self.mode.takes_turns or self._ending_seen) and not self.owes_result

    @property
    def _ending_seen(self) -> bool:
        return self.passed in ("round-over", "game-over")

    def see_ending(self) -> Match:
        """Note that the end of the match has been on screen, so that it need not be resumed."""
        return self if self._ending_seen else self._replace(passed="round-over")

    @property
    @kept
    def stage(self) -> Stage:
        mode, count = self.mode, len(self.rounds)
        in_mid_game = count % len(self.players)
        if self.race and in_mid_game:
            return "code"
        if count and not self.round.over:
            role = mode.role(self.decoder)
            if role.remote:
                return "waiting"
            hands_over = mode.takes_turns and role.here and not self.race
            return "handover" if hands_over and self.passed is None else "decode"
        if count and (not mode.takes_turns or (in_mid_game and self.passed in (None, "handover"))):
            return "round-over"
        if count and not in_mid_game and (self.passed != "game-over" or self.over):
            return "game-over"
        return "waiting" if mode.role(self.order.coder(count)).remote else "code"

    def sheet(self, index: int) -> Sheet:
        played = self.rounds[index]
        known = played.view.solved or (played.gave_up and not played.source.told)
        notes = played.gave_up, played.helped, played.marks, self.mode.decoder_saw_code
        code = played.code if known else None
        return Sheet(index, self.order.decoder(index), played.view, code, *notes)

    @property
    @kept
    def table(self) -> Table:
        stage, count, order = self.stage, len(self.rounds), self.order
        unhidden = stage == "code" or (stage == "waiting" and (not count or self.round.over))
        current = count if unhidden else self.current
        return Table(
            self.id,
            self.mode,
            self.players,
            stage,
            order.coder(current),
            order.decoder(current),
            tuple(map(self.sheet, range(current - current % order.seats, count))),
            self.winners,
            self.wins_needed,
            self.over,
            self.level,
            self.daily,
            self.puzzle,
            self.sent,
            self.race,
            order.decoder(current),
        )

    def hide(self, code: Code, givens: tuple[Given, ...] = ()) -> Match:
        """Close the lid on the next round's code."""
        self._expect("code")
        begun = Round.of(code, (), self.mode.source(self.variant), givens)
        return self._replace(rounds=(*self.rounds, begun), passed=None)

    def deal(self, randrange: Chance, code: Code | None = None) -> Match:
        """Hide `code`, or else the mode's own, and lay out the decoder's givens."""
        code = code or self.mode.code(
            Deal(randrange, self.daily.day if self.daily else "", self.variant)
        )
        decoder = self.players[self.order.decoder(len(self.rounds))]
        return self.hide(code, self.mode.givens(code, decoder.shown, randrange))

    def go_on(self) -> Match:
        """Tap through a hand-over or a result."""
        self._expect("handover", "round-over", "game-over")
        return self._replace(passed=self.stage)

    def check(self, move: Move) -> None:
        """Raise IllegalMoveError unless `move` may be played now."""
        self._expect("decode")
        self.round.view.check(move)
        if len(self.round.view.moves) >= MOVE_LIMIT:
            message = f"a round has at most {MOVE_LIMIT} moves"
            raise IllegalMoveError("move.limit", message, limit=MOVE_LIMIT)
        if not isinstance(move, self.mode.moves):
            raise IllegalMoveError("move.kind", f"{move} is not a move of this mode")

    def play(self, move: Move, now: int, told: Colours | None = None) -> Match:
        self.check(move)
        played = self.round.play(move, told)
        return self.with_round(played.end_at(now) if played.over else played)

    def give_up(self, now: int) -> Match:
        self._expect("decode")
        return self.with_round(replace(self.round, gave_up=True).end_at(now))

    def with_round(self, played: Round, index: int | None = None) -> Match:
        """Replace the round at `index`, or else the one in play."""
        index = self.current if index is None else index
        return self._replace(rounds=(*self.rounds[:index], played, *self.rounds[index + 1 :]))

    def with_player(self, seat: int, player: Player) -> Match:
        return self._replace(players=put_in_seat(self.players, seat, player))

    def _expect(self, *stages: Stage) -> None:
        if self.stage not in stages:
            raise IllegalMoveError("move.stage", f"not possible at the {self.stage} stage")
