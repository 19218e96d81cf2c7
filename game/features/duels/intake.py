"""Takes in a duel's link: which seat in it is this player's, and what it adds to storage."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from game.core.round import Round
from game.features.duels.link import DuelLink, step_of
from game.features.duels.model import is_challenger, mark_sent, mirror, subject_at
from game.links.subjects import Subject
from game.match.match import Claim, Match
from game.match.seats import Player, last_named
from game.modes.mode import Stage
from game.storage.ids import root_of
from game.storage.merge import branch, includes, outcome_of
from game.storage.reader import Reader
from game.storage.settings import Settings

Seated = Literal["new", "moved-on", "known", "own"]
Unseated = Literal[
    "ask",  # whether this is its receiver
    "ask-played",  # whether this challenger played its last round, in another browser
    "others",  # it is somebody else's game
    "refused",  # a round of the stored duel has other moves
    "deleted",  # it was deleted here, and the player has not asked for it again
]


class Outcome(NamedTuple):
    """What opening a link comes to."""

    status: Seated | Unseated
    match: Match  # the stored duel that the link is about; if there is none, the link's
    writes: tuple[Match, ...] = ()  # what is to be saved, in this order

    @property
    def seated(self) -> bool:
        return self.status in get_args(Seated)

    @property
    def asks(self) -> bool:
        return self.status in ("ask", "ask-played")


class Answer(NamedTuple):
    """What the player has said about a link."""

    seat: int | None = None  # theirs, where the sender's is 0
    claim: Claim = ""  # what they take as theirs on their word alone


class Seating:
    """Compares a link's duel, as its sender holds it, with the stored matches of that id."""

    def __init__(self, sent: Match, copies: Sequence[Match], settings: Settings) -> None:
        self.sent, self._copies, self._settings = sent, copies, settings
        held = [copy for copy in copies if _same_challenge(copy, sent)]
        self._challenges = [copy for copy in held if is_challenger(copy)]
        self._tries = [copy for copy in held if not is_challenger(copy)]
        self._challenger, self._friend = sent.first_coder, 1 - sent.first_coder

    def outcome(self, now: int, answer: Answer, follows: Match | None = None) -> Outcome:
        """What the link does here. `follows` is the duel of which it is the rematch."""
        if stored := self._find_copy():
            return self._update(stored, answer)
        seat = answer.seat if answer.seat in self.open_seats() else self._find_seat()
        if seat is None:
            return Outcome("ask" if self._may_be_receiver() else "others", self.sent)
        side = (mirror(self.sent) if seat else self.sent)._replace(started=now, rounds=())
        if follows:
            side = side._replace(follows=follows.id).with_player(
                0, _without_coach(follows.players[0])
            )
        elif seat and not step_of(self.sent):
            newcomer = Player("", side.players[0].head_start, identity=self._settings.identities[0])
            side = side.with_player(0, newcomer)
        me = side.players[0]
        side = side.with_player(0, me._replace(name=me.name or self._settings.name))
        return self._as_challenger(side, answer) if is_challenger(side) else self._as_friend(side)

    def open_seats(self) -> tuple[int, ...]:
        """The seats that could be this player's, given what is stored."""
        if self._challenges:
            return (self._challenger,)
        if any(copy.rounds[0].over for copy in self._tries):
            return ()
        if any(_has_begun(copy.rounds[0]) for copy in self._tries):
            return (self._friend,)
        return 1, 0

    def spoils(self, index: int) -> bool:
        """Whether watching a round would show a code that this player can still decode."""
        if index:
            return bool(self._challenges) and not ((stored := self._find_copy()) and stored.over)
        return not (self._challenges or any(copy.rounds[0].over for copy in self._tries))

    def _find_copy(self) -> Match | None:
        """The stored duel that the link is about, if there is one.

        A challenge belongs to every branch. A reply is known by its friend, round and code.
        """
        if step_of(self.sent):
            copies = (*self._challenges, *self._tries)
            return next((copy for copy in copies if _same_reply(copy, self.sent)), None)
        if self._challenges:
            return min(self._challenges, key=lambda copy: (len(copy.rounds), copy.over))
        return max(self._tries, key=lambda copy: (step_of(copy), not copy.left), default=None)

    def _find_seat(self) -> int | None:
        """This player's seat, if a stored challenge or an identity shows it."""
        challenger, friend = (self.sent.players[s] for s in (self._challenger, self._friend))
        if self._challenges or challenger.identity in self._settings.identities:
            return self._challenger
        if not step_of(self.sent) or friend.identity in self._settings.identities:
            return self._friend
        return None

    def _may_be_receiver(self) -> bool:
        """Whether to ask "Is that you?". Not if the player is known to be somebody else."""
        mine, meant = self._settings.name.casefold(), self.sent.players[1].name.casefold()
        as_friend = bool(self._tries) and self._challenger == 1
        return 1 in self.open_seats() and not as_friend and (mine == meant or not (mine and meant))

    def _as_challenger(self, side: Match, answer: Answer) -> Outcome:
        friend = side.players[1].identity
        if self._challenges and self.sent.over and answer.seat is None:
            return Outcome("ask-played", self.sent)
        for copy in self._challenges:
            if len(copy.rounds) < 2 and copy.players[1].identity in ("", friend):
                return _move_on(self._join(copy))
            side = side._replace(follows=copy.follows).with_player(
                0, _without_coach(copy.players[0])
            )
        return self._add(side)

    def _as_friend(self, side: Match) -> Outcome:
        for copy in self._tries:
            if not copy.rounds[0].over and includes(self._join(copy), copy):
                return _move_on(self._join(copy._replace(players=side.players)))
            if copy.rounds[0].over or not copy.left:
                return Outcome("refused", copy)
        return self._add(side)

    def _add(self, side: Match) -> Outcome:
        """Store the link as a new duel. Its challenger's own try as a friend is abandoned."""
        match = self._join(side)
        match = branch(match) if self._copies else match
        left = tuple(copy._replace(left=True) for copy in self._tries if not copy.left)
        status: Seated = "own" if match.first_coder == self.sent.first_coder else "new"
        return Outcome(status, match, (*left, match))

    def _update(self, mine: Match, answer: Answer) -> Outcome:
        """Bring a stored duel up to the link, unless they disagree."""
        joined = self._join(mine)
        if self.sent.over and len(mine.rounds) == 2:
            if not includes(mine._replace(rounds=self.sent.rounds), mine):
                return Outcome("refused", mine)
            if is_challenger(mine) and not _has_begun(mine.round) and answer.seat is None:
                return Outcome("ask-played", self.sent)
        if step_of(self.sent) > step_of(mine) or len(self.sent.rounds) > len(mine.rounds):
            return _move_on(joined)
        own = mine.first_coder == self.sent.first_coder
        match = mine._replace(players=joined.players)
        if match.owes_result and self.sent.over and not own:
            match = match.go_on()
        return Outcome("own" if own else "known", match, () if match == mine else (match,))

    def _join(self, mine: Match) -> Match:
        """`mine` with the link's rounds and its friend's name, at the stage that follows."""
        sent = self.sent
        friend = sent.players[int(mine.first_coder == sent.first_coder)]
        finished = tuple(played for played in mine.rounds if played.over)
        pause: Stage = "game-over" if is_challenger(mine) else "round-over"
        return mine._replace(
            rounds=finished + sent.rounds[len(finished) :],
            passed=pause if sent.over else None,
            left=False,
            sent=is_challenger(mine) or bool(step_of(sent)),
        ).with_player(1, _with_newest_name(mine.players[1], friend))


def _move_on(match: Match) -> Outcome:
    return Outcome("moved-on", match, (match,))


def _has_begun(played: Round) -> bool:
    return played.over or bool(played.view.turns)


def _without_coach(player: Player) -> Player:
    """The player for another match, to which the coach does not carry over."""
    return player._replace(coach=False)


def _same_challenge(copy: Match, sent: Match) -> bool:
    return copy.mode is sent.mode and bool(copy.rounds) and _codes(copy)[0] == _codes(sent)[0]


def _same_reply(copy: Match, sent: Match) -> bool:
    friends = {duel.players[duel.order.decoder(0)].identity for duel in (copy, sent)} - {""}
    same_round = len(friends) < 2 and outcome_of(copy.rounds[0]) == outcome_of(sent.rounds[0])
    return same_round and _codes(copy) == _codes(sent)[: len(copy.rounds)]


def _codes(duel: Match) -> list[object]:
    return [played.code for played in duel.rounds]


def _with_newest_name(known: Player, told: Player) -> Player:
    """The stored friend, with the link's name if that is newer and the same person's."""
    if known.identity and told.identity not in ("", known.identity):
        return known
    newest = last_named(known, told)
    identity = known.identity or told.identity
    return known._replace(name=newest.name, renames=newest.renames, identity=identity)


class Intake:
    """Merges duels' links into the stored duels. It collects what is to be saved in `writes`."""

    def __init__(
        self, reader: Reader, settings: Settings, now: int, *, pasted: bool = False
    ) -> None:
        """A text that is `pasted` brings back nothing that was deleted."""
        self._deleted = settings.deleted if pasted else ()
        self._reader, self._settings, self._now = reader, settings, now
        self.writes: dict[str, Match] = {}  # by id

    def compare(self, sent: Match) -> Seating:
        latest = {match.id: match for match in self._reader.copies(sent.id)} | self.writes
        copies = [match for match in latest.values() if root_of(match.id) == sent.id]
        return Seating(sent, copies, self._settings)

    def take(self, link: DuelLink, answer: Answer) -> Outcome:
        """Merge one link, and return the outcome for the duel that it should open."""
        outcome = self._take(link.duel, answer)
        mine = outcome.match
        if not link.rematch or not outcome.seated:
            return outcome
        seat = int(mine.first_coder != link.duel.first_coder)
        offer = self._take(link.rematch, Answer(seat, claim="seat" if mine.claimed else ""), mine)
        begun = offer.status == "known" and (offer.match.passed or len(offer.match.rounds) > 1)
        return offer if begun else outcome

    def take_all(self, duels: Mapping[str, DuelLink]) -> dict[str, Outcome]:
        """Merge them all. For each duel, return its last link's text and outcome."""
        last: dict[object, tuple[str, Outcome]] = {}
        for text, link in duels.items():
            outcome = self.take(link, Answer())
            sent = link.duel
            reply = sent.id, sent.players[sent.order.decoder(0)].identity, sent.rounds[0].ended
            last[outcome.match.id if outcome.seated else reply] = text, outcome
        return dict(last.values())

    def _take(self, sent: Match, answer: Answer, follows: Match | None = None) -> Outcome:
        outcome = self.compare(sent).outcome(self._now, answer, follows)
        match = outcome.match
        if outcome.seated and self._was_deleted(match):
            return Outcome("deleted", match)
        if outcome.status in ("new", "moved-on", "own") and match in outcome.writes:
            match = self._mark(match, answer)
            outcome = outcome._replace(match=match, writes=(*outcome.writes, match))
        self.writes |= {write.id: write for write in outcome.writes}
        if outcome.seated and step_of(match) and is_challenger(match) and match.follows:
            before = self.writes.get(match.follows) or self._reader.load(match.follows)
            if before and before.over:  # the reply to a rematch shows that its result arrived
                self.writes |= {write.id: write for write in mark_sent(self._reader, before)}
        return outcome

    def _was_deleted(self, duel: Match) -> bool:
        """A challenge that nobody has answered has no rival yet, and stands for any."""
        root, rival = f"{root_of(duel.id)}:", duel.players[1].identity
        marks = (mark for mark in self._deleted if mark == root or mark.startswith(root + rival))
        return any(marks) and not (duel.id in self.writes or self._reader.load(duel.id))

    def _mark(self, match: Match, answer: Answer) -> Match:
        """Note what the player has claimed, and whether they have seen the code to be decoded."""
        if answer.claim:
            match = match._replace(claimed=answer.claim)
        if match.stage == "handover" and self._has_seen(subject_at(match, -1)):
            match = match.with_round(replace(match.round, helped=True))
        return match

    def _has_seen(self, subject: Subject) -> bool:
        """Whether its code was watched here, or played from a group's link."""
        tries = self._reader.copies(subject.match_id)
        played = any(match.over or match.round.view.turns for match in tries)
        return played or subject.id in self._settings.watched
