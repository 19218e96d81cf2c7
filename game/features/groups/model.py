"""A group: everybody's results on one code. Two copies merge to the same group in any order."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from game.core.model import Move
from game.core.round import Round
from game.links.subjects import Subject
from game.match.seats import Player, last_named

GROUP_LIMIT = 200  # results that a device keeps for one code: the best
LABEL_LIMIT = 24  # characters
HINT_LIMIT = 999
TIMER_LIMIT = 2**20  # seconds


class Entry(NamedTuple):
    """One finished try. Its score comes from a replay of its moves, while it has them."""

    player: Player  # only its name, identity and renames matter
    ended: int  # Unix time
    score: int | None  # points or slips; None if it was given up
    moves: tuple[Move, ...] | None  # None once the table has been reduced to its scores
    helped: bool = False
    again: bool = False  # a second try
    knew: bool = False  # its player had hidden or seen the code
    late: bool = False  # a daily, played after its day
    hints: int = 0  # in a puzzle
    seconds: int = 0  # in a puzzle; 0 if it was not timed

    @property
    def key(self) -> tuple[int, str, int]:
        """What tells this try from any other."""
        return self.ended, self.player.identity, -1 if self.score is None else self.score

    @property
    def counts(self) -> bool:
        """Whether it has a place in the table."""
        return not (self.again or self.knew)

    @property
    def cost(self) -> int | None:
        """Points, or slips and hints together."""
        return None if self.score is None else self.score + self.hints

    @property
    def result(self) -> tuple[float, float]:
        """Lower is better: the cost, then the time. Equal results share a place."""
        return (inf, inf) if self.cost is None else (self.cost, self.seconds or inf)


def entry_of(subject: Subject, player: Player, played: Round) -> Entry:
    """A finished round on a subject, as a group keeps it."""
    moves = tuple(played.view.moves)
    entry = Entry(player, int(played.ended), played.score, moves, played.helped)
    if not subject.variant:
        return entry
    return entry._replace(
        hints=min(played.hints, HINT_LIMIT), seconds=min(played.seconds, TIMER_LIMIT)
    )


class Label(NamedTuple):
    """What its host calls a code, such as "Class 4B"."""

    revision: int = 0  # counts its changes: the highest is the newest
    text: str = ""


class Group(NamedTuple):
    subject: Subject
    entries: tuple[Entry, ...] = ()  # best first
    host: Player | None = None  # who hid the code for the group, if anybody did
    label: Label = Label()

    @property
    def id(self) -> str:
        return self.subject.id

    def with_entries(self, *entries: Entry) -> Group:
        return merge(self, Group(self.subject, entries))

    def reduce(self) -> Group:
        """The group without its moves, which take most of its room. Nobody's place changes."""
        return self._replace(entries=tuple(entry._replace(moves=None) for entry in self.entries))


def merge(first: Group, second: Group) -> Group:
    """All that two copies of a group know."""
    if first.subject != second.subject:  # only an edited backup can bring that about
        return first
    hosts = [group.host for group in (first, second) if group.host]
    entries = first.entries + second.entries
    players: dict[str, Player] = {}
    for player in (*hosts, *(entry.player for entry in entries)):
        players[player.identity] = last_named(player, players.get(player.identity, player))
    tries: dict[object, Entry] = {}
    for entry in entries:
        whole = _merge_entry(entry, tries.get(entry.key, entry))
        tries[entry.key] = whole._replace(player=players[entry.player.identity])
    host = players[min(host.identity for host in hosts)] if hosts else None
    marked = rank(_mark_later_tries(tries.values()))
    return Group(first.subject, marked[:GROUP_LIMIT], host, max(first.label, second.label))


def rank(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Sort entries best first, in the same order on every device."""
    return tuple(sorted(entries, key=lambda entry: (entry.result, entry.key)))


def _merge_entry(first: Entry, second: Entry) -> Entry:
    """Merge two copies of one try. Either may have come through a format that holds less."""
    moves = first.moves
    if moves != second.moves:
        moves = max((m for m in (moves, second.moves) if m is not None), key=str)
    return first._replace(
        moves=moves,
        helped=first.helped or second.helped,
        again=first.again or second.again,
        knew=first.knew or second.knew,
        late=first.late or second.late,
        hints=max(first.hints, second.hints),
        seconds=max(first.seconds, second.seconds),
    )


def _mark_later_tries(entries: Iterable[Entry]) -> Iterable[Entry]:
    seen = set()
    for entry in sorted(entries, key=lambda entry: entry.key):
        yield entry._replace(again=True) if entry.player.identity in seen else entry
        seen.add(entry.player.identity)
