"""How a duel moves on. Each side holds the same Match, with itself in seat 0.

The challenge holds the challenger's code. The reply adds the friend's moves and code, and the
result the challenger's moves. Several friends may answer one challenge: each reply is a branch.
"""

from typing import Literal, NamedTuple

from game.core.errors import IllegalMoveError, Refusal
from game.core.round import Round
from game.match.match import Match
from game.match.seats import Player
from game.modes.duel import DUEL
from game.storage.merge import branch, includes, outcome_of
from game.storage.saved import Saved

Status = Literal["new", "moved-on", "known", "own"]

_CHALLENGER = 0  # `first_coder` in the challenger's copy


class Received(NamedTuple):
    match: Match
    status: Status
    writes: tuple[Match, ...] = ()  # what is to be saved, in this order


def rematch(match: Match, match_id: str, now: int) -> Match:
    """A new duel between the same two, in which this side hides first."""
    return Match(match_id, DUEL, now, match.players, _CHALLENGER, follows=match.id)


def rematch_of(saved: Saved, match_id: str) -> Match | None:
    return next((match for match in saved.rematches(match_id) if not match.left), None)


def to_send(match: Match) -> Match:
    """The result or the reply if this side has one to send. Otherwise, the challenge."""
    if not match.mode.by_link or not match.rounds:
        raise IllegalMoveError("move.stage", "there is no link before a duel's code is hidden")
    challenger = match.first_coder == _CHALLENGER
    if match.over or (len(match.rounds) == 2 and not challenger):
        return match
    challenge = match._replace(rounds=(Round(match.rounds[0].code),))
    return challenge if challenger else _mirrored(challenge)


def take_in(saved: Saved, sent: Match, now: int, follows: Match | None = None) -> Received:
    """What a link tells of a duel, given as its sender holds it."""
    copies = saved.copies(sent.id)
    same_code = [copy for copy in copies if copy.mode.by_link and _same_challenge(copy, sent)]
    challenges = [copy for copy in same_code if copy.first_coder == _CHALLENGER]
    mine = next((copy for copy in same_code if _same_reply(copy, sent)), None)
    mine = mine or next((copy for copy in challenges if len(copy.rounds) == 1), None)
    if mine:
        return _move_on(mine, sent)
    if sent.over and not challenges and any(_meant_for_another(copy, sent) for copy in same_code):
        raise Refusal("link.not-yours", "the result is that of another friend's reply")
    side = challenges[0] if challenges else _receiving_side(saved, sent, follows)
    match = _joined(side._replace(id=sent.id, started=now, rounds=()), sent)
    match = branch(match) if copies else match
    return Received(match, "own" if match.first_coder == sent.first_coder else "new", (match,))


def _mirrored(match: Match) -> Match:
    first, second = match.players
    return match._replace(players=(second, first), first_coder=1 - match.first_coder)


def _same_challenge(copy: Match, sent: Match) -> bool:
    return bool(copy.rounds) and copy.rounds[0].code == sent.rounds[0].code


def _same_reply(copy: Match, sent: Match) -> bool:
    """A challenge belongs to every branch. A reply is known by its round and its code."""
    return len(sent.rounds) == 1 or (len(copy.rounds) == 2 and _reply(copy) == _reply(sent))


def _reply(match: Match) -> tuple[object, ...]:
    played, hidden = match.rounds
    return outcome_of(played), hidden.code


def _meant_for_another(copy: Match, sent: Match) -> bool:
    """Names tell, if both are known: one person may open a challenge in two browsers."""
    mine, meant = copy.players[0].name, sent.players[1].name
    return mine != meant if mine and meant else len(copy.rounds) == 2


def _receiving_side(saved: Saved, sent: Match, follows: Match | None) -> Match:
    """A duel that this browser has no part in yet, as the other player would hold it."""
    side = _mirrored(sent)._replace(follows=follows.id if follows else "")
    settings, named = saved.settings(), side.players[0]
    name = (follows and follows.players[0].name) or settings.name or named.name
    return side.with_player(0, Player(name, named.head_start))


def _joined(mine: Match, sent: Match) -> Match:
    """`mine` with the rounds of `sent` and the friend's name, at the stage that follows."""
    friend = sent.players[int(mine.first_coder == sent.first_coder)]
    passed: Literal["round-over"] | None = "round-over" if sent.over else None
    finished = tuple(leg for leg in mine.rounds if leg.over)
    rounds = finished + sent.rounds[len(finished) :]
    return mine._replace(rounds=rounds, passed=passed, left=False).with_player(1, friend)


def _move_on(mine: Match, sent: Match) -> Received:
    joined = _joined(mine, sent)
    news = includes(joined, mine) and not includes(mine, joined)
    now = joined if news else mine if mine.over else mine._replace(left=False)
    writes = () if now == mine else (now,)
    if mine.first_coder == sent.first_coder:
        return Received(now, "own", writes)
    return Received(now, "moved-on" if news else "known", writes)
