"""What a duel sends. Each side holds the same Match, with itself in seat 0.

The challenge holds the challenger's code. The reply adds the friend's moves and code, and the
result the challenger's moves. Several friends may answer one challenge: each reply is a branch.
"""

from game.core.round import Round
from game.features.duels.link import DuelLink
from game.links.subjects import Subject
from game.match.match import Claim, Match
from game.match.seats import Player
from game.modes import DUEL, GROUP
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.storage.settings import Settings


def is_challenger(duel: Match) -> bool:
    """Whether seat 0 hid the first code."""
    return duel.first_coder == 0


def mirror(duel: Match) -> Match:
    """The duel as the other player holds it, with the seats swapped."""
    return duel._replace(players=duel.players[::-1], first_coder=1 - duel.first_coder)


def challenge_of(duel: Match) -> Match:
    """The challenge that began a duel, as its challenger holds it, with no friend seated."""
    side = duel if is_challenger(duel) else mirror(duel)
    anybody = Player(head_start=side.players[1].head_start)
    return side._replace(rounds=(Round(duel.rounds[0].code),)).with_player(1, anybody)


def rematch(duel: Match, match_id: str, now: int) -> Match:
    """A new duel between the same two, in which this side hides first."""
    players = tuple(player._replace(coach=False) for player in duel.players)
    claimed: Claim = "seat" if duel.claimed == "seat" else ""
    return Match(match_id, DUEL, now, players, 0, follows=duel.id, claimed=claimed)


def rematch_of(reader: Reader, match_id: str) -> Match | None:
    return next((match for match in reader.rematches(match_id) if not match.left), None)


def link_due(reader: Reader, settings: Settings, duel: Match) -> DuelLink:
    """The link that a waiting or finished duel has to send.

    A rematch's challenge also carries the result of the duel before it.
    """
    before = reader.load(duel.follows) if duel.follows and len(duel.rounds) == 1 else None
    duel = _sign(duel, settings)
    return DuelLink(before, duel) if before and before.over else DuelLink(duel)


def open_challenge(settings: Settings, duel: Match) -> DuelLink:
    """The challenger's first link again, for one more friend."""
    return DuelLink(challenge_of(_sign(duel, settings)))


def mark_sent(reader: Reader, duel: Match) -> tuple[Match, ...]:
    """The matches to save once `link_due` has been sent."""
    if duel.over:
        return (duel.go_on(),) if duel.owes_result else ()
    before = reader.load(duel.follows) if duel.follows else None
    return (
        *(mark_sent(reader, before) if before and before.over else ()),
        duel._replace(sent=True),
    )


def subject_at(duel: Match, index: int) -> Subject:
    """A round's code, as a group's link would name it."""
    return Subject(GROUP, root_of(duel.id), duel.rounds[index].code)


def _sign(duel: Match, settings: Settings) -> Match:
    """A seat that was claimed from another browser keeps that browser's identity."""
    me = duel.players[0]
    return duel.with_player(0, me._replace(identity=me.identity or settings.identities[0]))
