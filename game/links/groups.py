"""This device's part in a group: its own tries, what it may see, and what it sends."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.core.model import NO_MARKS
from game.hashing import hashed
from game.links.signing import signed
from game.links.subjects import subject_of
from game.match.group import Entry, Group, Subject, merged
from game.match.match import MOVE_LIMIT, Match
from game.match.seats import IDENTITY_LENGTH, Player
from game.modes.group import KNOWN_CODE
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.storage.settings import Settings

LINK_RESULTS = 50  # the most that one link carries
_LINK_MOVES = 2 * MOVE_LIMIT  # in all its results, which keeps it within LINK_LIMIT


class Membership(NamedTuple):
    group: Group  # all that is known here
    own: tuple[Entry, ...]  # the results of whoever plays on this device, best first
    unfinished: Match | None  # a match here in which the code is being decoded
    knows_code: bool  # it was hidden or uncovered here, so nothing can be spoiled
    hosting: bool
    signs: bool  # the name in the settings goes into its link

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The group's, and any of this device's own that a full group has no room for."""
        return (*self.group.entries, *(e for e in self.own if e not in self.group.entries))


def membership(
    reader: Reader, settings: Settings, subject: Subject, told: Group | None = None
) -> Membership:
    """`told` is what a link adds, before it has been saved."""
    stored = reader.group(subject.id) or Group(subject)
    stored = merged(stored, told) if told else stored
    rounds = list(_rounds_here(reader, subject))
    decoded = [(m, i) for m, i in rounds if m.mode.role(m.order.decoder(i)).here]
    hid = [m for m, i in rounds if m.mode.role(m.order.coder(i)).here and not m.mode.shared]
    me = signed(Player(), settings)
    hosts = stored.host and stored.host.identity in settings.identities
    hosting = bool(hosts) or any(not match.mode.takes_turns for match in hid)
    knew = hosting or bool(hid) or subject.id in settings.watched
    tries = [
        _entry(match, index, stored, settings)._replace(knew=knew)
        for match, index in decoded
        if match.rounds[index].over
    ]
    mine = {*settings.identities, *(entry.player.identity for entry in tries)}
    renamed = (_renamed(e, settings) for e in stored.entries if e.player.identity in mine)
    host = (signed(stored.host, settings) if hosts and stored.host else me) if hosting else None
    group = merged(stored, Group(subject, (*tries, *renamed), host))
    ranks = {entry.rank for entry in group.entries}
    own = [entry for entry in group.entries if entry.player.identity in mine]
    own += [entry for entry in tries if entry.rank not in ranks]
    unfinished = next((m for m, index in decoded if not m.rounds[index].over), None)
    seen = any(match.rounds[index].over for match, index in rounds)
    knows_code = knew or seen or (bool(own) and not unfinished)
    signs = hosting or any(entry.player.identity in settings.identities for entry in own)
    return Membership(group, tuple(own), unfinished, knows_code, hosting, signs)


def to_send(member: Membership) -> Group:
    """As much as a link holds: this device's own results first, then the best of the others."""
    carried: list[Entry] = []
    moves = 0
    for entry in (*member.own, *(e for e in member.group.entries if e not in member.own)):
        count = len(entry.round.view.turns) + len(entry.round.view.slips)
        if len(carried) < LINK_RESULTS and moves + count <= _LINK_MOVES:
            carried.append(entry)
            moves += count
    return member.group._replace(entries=tuple(sorted(carried, key=lambda entry: entry.rank)))


def new_try(reader: Reader, settings: Settings, member: Membership, now: int) -> Match:
    """A match on a code that came in a link. For one who knows the code it counts for nothing."""
    subject = member.group.subject
    taken = len(reader.copies(subject.id))
    return Match(
        f"{subject.id}.{taken}x{now}" if taken else subject.id,
        KNOWN_CODE if member.knows_code else subject.mode,
        now,
        (Player(settings.name, shown=len(subject.shown)), Player()),
        variant=subject.origin,
    ).hide(subject.code, subject.givens)


def _rounds_here(reader: Reader, subject: Subject) -> Iterator[tuple[Match, int]]:
    for root in dict.fromkeys((subject.origin, subject.id)):
        for match in reader.copies(root):
            indices = range(len(match.rounds))
            yield from ((match, i) for i in indices if subject_of(match, i) == subject)


def _entry(match: Match, index: int, stored: Group, settings: Settings) -> Entry:
    """A try that has gone out keeps its identity, though an import may have changed this one."""
    played, seat = (
        replace(match.rounds[index], marks=NO_MARKS, seconds=0),
        match.order.decoder(index),
    )
    if match.mode.shared:
        return Entry(_guest(match, seat), played)
    entry = Entry(signed(Player(identity=match.players[seat].identity), settings), played)
    sent = (e for e in stored.entries if e.player.identity in settings.identities)
    entry = next((entry._replace(player=e.player) for e in sent if e.play == entry.play), entry)
    return entry._replace(again=not match.mode.takes_turns and match.id != root_of(match.id))


def _guest(match: Match, seat: int) -> Player:
    """One of several people at this device, who each need an identity of their own."""
    mark = hashed(f"nine-cubes/seat/{match.id}/{seat}") % 16**IDENTITY_LENGTH
    return Player(match.players[seat].name, identity=f"{mark:0{IDENTITY_LENGTH}x}")


def _renamed(entry: Entry, settings: Settings) -> Entry:
    own = entry.player.identity in settings.identities
    return entry._replace(player=signed(entry.player, settings)) if own else entry
