"""This device's part in a group: its own tries, what it may see, and what it sends."""

from collections.abc import Iterator
from typing import NamedTuple

from game.hashing import hashed
from game.links.signing import signed
from game.links.subjects import subject_of
from game.match.group import Entry, Group, Subject, merged, ranked
from game.match.match import MOVE_LIMIT, Match
from game.match.seats import IDENTITY_LENGTH, Player
from game.modes.mode import Mode
from game.storage.groups import GROUPS
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.storage.settings import Settings

LINK_RESULTS = 50  # the most that one link carries
_LINK_MOVES = 2 * MOVE_LIMIT  # in all its results, which keeps it within LINK_LIMIT


class Membership(NamedTuple):
    """A group as this device holds it."""

    group: Group  # all that is known here
    own: tuple[Entry, ...]  # the results of whoever plays on this device, best first
    unfinished: Match | None  # a match here in which the code is being decoded
    has_seen_code: bool  # it was hidden or uncovered here, so nothing can be spoiled
    hosting: bool
    signs: bool  # the name in the settings goes into its link

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The group's, and any of this device's own that a full group has no room for."""
        return (*self.group.entries, *(e for e in self.own if e not in self.group.entries))

    def place_of(self, entry: Entry) -> int | None:
        """From 1. Equal results share a place, and a try that does not count has none."""
        better = sum(other.counts and other.result < entry.result for other in self.entries)
        return 1 + better if entry.counts else None

    @property
    def hands_in(self) -> bool:
        """Whether somebody else hosts the code, and is waiting for this device's result."""
        return self.group.host is not None and not self.hosting


def membership(
    reader: Reader, settings: Settings, subject: Subject, told: Group | None = None
) -> Membership:
    """`told` is what a link adds, before it has been reader."""
    stored = reader.record(GROUPS, subject.id) or Group(subject)
    stored = merged(stored, told) if told else stored
    rounds = list(_rounds_here(reader, subject))
    decoded = [(m, i) for m, i in rounds if m.mode.role(m.order.decoder(i)).here]
    hid = [m for m, i in rounds if m.mode.role(m.order.coder(i)).here and not m.mode.shared]
    hosts = stored.host and stored.host.identity in settings.identities
    hosting = bool(hosts) or any(not match.mode.takes_turns for match in hid)
    knew = hosting or bool(hid) or subject.id in settings.watched
    tries = [
        _entry(match, index, stored, settings)._replace(knew=knew)
        for match, index in decoded
        if match.rounds[index].over
    ]
    # A result that is handed in keeps the name it was played under, whoever has the device next.
    hands_in = stored.host is not None and not hosting
    renamed = [
        entry._replace(player=signed(entry.player, settings))
        for entry in stored.entries
        if entry.player.identity in settings.identities and not hands_in
    ]
    host = signed(stored.host if hosts and stored.host else Player(), settings) if hosting else None
    group = merged(stored, Group(subject, (*tries, *renamed), host))
    mine = {*settings.identities, *(entry.player.identity for entry in tries)}
    kept = {entry.key for entry in group.entries}
    own = [entry for entry in group.entries if entry.player.identity in mine]
    own += [entry for entry in tries if entry.key not in kept]
    signs = hosting or (not hands_in and any(e.player.identity in settings.identities for e in own))
    if hands_in and decoded:  # only the latest of those who share this device matters
        rounds = decoded = [max(decoded, key=lambda pair: (pair[0].started, pair[0].id))]
    unfinished = next((m for m, index in decoded if not m.rounds[index].over), None)
    seen = any(m.rounds[index].over or m.mode.decoder_saw_code for m, index in rounds)
    has_seen_code = knew or seen or (bool(own) and not unfinished)
    return Membership(group, tuple(own), unfinished, has_seen_code, hosting, signs)


def to_send(member: Membership) -> Group:
    """As much as a link holds: this device's own results first, then the best of the others."""
    carried: list[Entry] = []
    moves = 0
    for entry in (*member.own, *(e for e in member.group.entries if e not in member.own)):
        if entry.moves is None or len(carried) == LINK_RESULTS:
            continue
        if moves + len(entry.moves) <= _LINK_MOVES:
            carried.append(entry)
            moves += len(entry.moves)
    return member.group._replace(entries=ranked(carried))


def to_hand_in(member: Membership) -> Group:
    """Only this device's results, so that their QR code is easy to scan."""
    return to_send(member._replace(group=member.group._replace(entries=member.own)))


def new_try(reader: Reader, member: Membership, player: Player, mode: Mode, now: int) -> Match:
    """A match on a code that came in a link. A `player` with an identity keeps it, and the name."""
    subject = member.group.subject
    taken = len(reader.copies(subject.id))
    return Match(
        f"{subject.id}.{taken}x{now}" if taken else subject.id,
        mode,
        now,
        (player._replace(shown=len(subject.shown)), Player()),
        variant=subject.origin,
    ).hide(subject.code, subject.givens)


def _rounds_here(reader: Reader, subject: Subject) -> Iterator[tuple[Match, int]]:
    for root in dict.fromkeys((subject.origin, subject.id)):
        for match in reader.copies(root):
            indices = range(len(match.rounds))
            yield from ((match, i) for i in indices if subject_of(match, i) == subject)


def _entry(match: Match, index: int, stored: Group, settings: Settings) -> Entry:
    """A try that has gone out keeps its identity, though an import may have changed this one."""
    seat, played = match.order.decoder(index), match.rounds[index]
    player = Player(match.players[seat].name, identity=match.players[seat].identity)
    if match.mode.shared:
        return stored.subject.entry(_guest(match, seat), played)
    if match.mode.from_link and player.identity:
        return stored.subject.entry(player, played)._replace(again=match.mode.decoder_saw_code)
    entry = stored.subject.entry(signed(player._replace(name=""), settings), played)
    sent = (e for e in stored.entries if e.player.identity in settings.identities)
    twins = (e for e in sent if (e.ended, e.score) == (entry.ended, entry.score))
    return entry._replace(
        player=next(twins, entry).player,
        again=not match.mode.takes_turns and match.id != root_of(match.id),
        late=match.daily is not None and not match.daily.on_time,
    )


def _guest(match: Match, seat: int) -> Player:
    """One of several people at this device, who each need an identity of their own."""
    mark = hashed(f"nine-cubes/seat/{match.id}/{seat}") % 16**IDENTITY_LENGTH
    return Player(match.players[seat].name, identity=f"{mark:0{IDENTITY_LENGTH}x}")
