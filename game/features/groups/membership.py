"""A group as this device holds it: its own tries, what it may see, and what it sends."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.features.groups import record
from game.features.groups.model import Entry, Group, entry_of, merge, rank
from game.features.groups.record import GROUPS
from game.hashing import hash_text
from game.links import players
from game.links.subjects import Subject, subject_of
from game.match.match import MOVE_LIMIT, SEALED_FOR, Match
from game.match.seats import IDENTITY_LENGTH, Player
from game.modes.mode import Mode
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.storage.settings import Settings

LINK_RESULTS = 50  # the most that one link carries
_LINK_MOVES = 2 * MOVE_LIMIT  # in all its results, which keeps it within LINK_LIMIT


class LocalGroup(NamedTuple):
    group: Group  # all that is known here
    own: tuple[Entry, ...] = ()  # the results of whoever plays on this device, best first
    tries: tuple[Match, ...] = ()  # the matches here in which the code is decoded, oldest first
    unfinished: Match | None = None  # the one of them to play on
    has_seen_code: bool = False  # it was hidden or uncovered here, so nothing can be spoiled
    hosting: bool = False
    me: Player | None = None  # this player, if the group's link names them. Never a pupil.

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The group's, and any of this device's own that a full group has no room for."""
        return (*self.group.entries, *(e for e in self.own if e not in self.group.entries))

    @property
    def hands_in(self) -> bool:
        """Whether somebody else hosts the code, and is waiting for this device's result."""
        return self.group.host is not None and not self.hosting

    @property
    def begun(self) -> list[Match]:
        """Pupils' rounds here that have shown something of the code, and are not over."""
        return [
            match for match in self.tries if match.by_pupil and match.has_moves and not match.over
        ]

    def place_of(self, entry: Entry) -> int | None:
        """From 1. Equal results share a place, and a try that does not count has none."""
        better = sum(other.counts and other.result < entry.result for other in self.entries)
        return 1 + better if entry.counts else None

    def may_watch(self, now: int) -> bool:
        """Whether the moves, and so the code, may be shown."""
        sealed = self.hands_in and any(now < entry.ended + SEALED_FOR for entry in self.own)
        return self.has_seen_code and not sealed


def load_group(
    reader: Reader, settings: Settings, subject: Subject, told: Group | None = None
) -> LocalGroup:
    """The group on a subject, with the tries made here. `told` is a link that is not stored yet."""
    stored = reader.record(GROUPS, subject.id) or Group(subject)
    stored = merge(stored, told) if told else stored
    rounds = sorted(_rounds_here(reader, subject), key=lambda pair: (pair[0].started, pair[0].id))
    decoded = [(m, i) for m, i in rounds if m.mode.role(m.order.decoder(i)).here]
    hid = [m for m, i in rounds if m.mode.role(m.order.coder(i)).here and not m.mode.shared]
    named = filter(None, (stored.host, *(entry.player for entry in stored.entries)))
    known = (player for player in named if player.identity in settings.identities)
    me = next(known, players.newcomer(settings))
    watched = subject.id in settings.watched
    hosting = stored.host == me or bool(stored.host and (hid or watched))
    knew = hosting or bool(hid) or watched
    tries = [
        _entry(match, index, stored, me, settings)._replace(knew=knew)
        for match, index in decoded
        if match.rounds[index].over
    ]
    group = merge(stored, Group(subject, tuple(tries), stored.host))
    hands_in = group.host is not None and not hosting
    devices = {players.device_of(identity) for identity in settings.identities if hands_in}
    mine = {*settings.identities, *(entry.player.identity for entry in tries)}
    kept = {entry.key for entry in group.entries}
    own = [
        entry
        for entry in group.entries
        if entry.player.identity in mine or players.device_of(entry.player.identity) in devices
    ]
    own += [entry for entry in tries if entry.key not in kept]
    current = decoded[-1:] if hands_in else decoded  # of those who share a device, the latest
    playing = (m for m, i in current if not (m.rounds[i].over or (hands_in and m.left)))
    unfinished = next(playing, None)
    seen = any(m.rounds[index].over or m.mode.decoder_saw_code for m, index in rounds)
    has_seen_code = knew or (seen and not hands_in) or (bool(own) and not unfinished)
    signs = not hands_in and me in (group.host, *(entry.player for entry in own))
    matches = tuple(match for match, _ in decoded)
    return LocalGroup(
        group, tuple(own), matches, unfinished, has_seen_code, hosting, me if signs else None
    )


def with_player(group: Group, player: Player) -> Group:
    """With the newer name of somebody who is in it."""
    own = (e for e in group.entries if e.player.identity == player.identity)
    host = player if group.host and group.host.identity == player.identity else None
    return merge(group, Group(group.subject, tuple(e._replace(player=player) for e in own), host))


def to_send(member: LocalGroup) -> Group:
    """As much as a link holds: this device's own results first, then the best of the others."""
    carried: list[Entry] = []
    moves = 0
    for entry in (*member.own, *(e for e in member.group.entries if e not in member.own)):
        if entry.moves is None or len(carried) == LINK_RESULTS:
            continue
        if moves + len(entry.moves) <= _LINK_MOVES:
            carried.append(entry)
            moves += len(entry.moves)
    return member.group._replace(entries=rank(carried))


def to_hand_in(member: LocalGroup) -> Group:
    """Only this device's results, so that their QR code is easy to scan."""
    return to_send(member._replace(group=member.group._replace(entries=member.own)))


def new_try(reader: Reader, subject: Subject, player: Player, mode: Mode, now: int) -> Match:
    """A match on a code that came in a link. Only a pupil has an identity in it."""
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


def _entry(match: Match, index: int, stored: Group, me: Player, settings: Settings) -> Entry:
    """A try that has gone out keeps its identity, though an import may have changed this one."""
    seat, played = match.order.decoder(index), match.rounds[index]
    player = Player(match.players[seat].name, identity=match.players[seat].identity)
    if match.mode.shared:  # several people at this device, who each need an identity
        mark = hash_text(f"nine-cubes/seat/{match.id}/{seat}") % 16**IDENTITY_LENGTH
        return entry_of(
            stored.subject, player._replace(identity=f"{mark:0{IDENTITY_LENGTH}x}"), played
        )
    if match.by_pupil:
        return entry_of(stored.subject, player, played)._replace(again=match.mode.decoder_saw_code)
    entry = entry_of(stored.subject, me, played)
    sent = (
        e for e in stored.entries if e.player.identity in (player.identity, *settings.identities)
    )
    twins = (e for e in sent if (e.ended, e.score) == (entry.ended, entry.score))
    return entry._replace(
        player=next(twins, entry).player,
        again=not match.mode.takes_turns and match.id != root_of(match.id),
        late=match.daily is not None and not match.daily.on_time,
    )


def label_of(reader: Reader, match: Match) -> str:
    """What its host calls the code of a match that hides it or plays it, if anything."""
    subject = subject_of(match, 0) if match.rounds and not match.mode.takes_turns else None
    return record.label_of(reader.record_line(GROUPS, subject.id)) if subject else ""
