"""A group: everybody's results on one code. Two copies merge to the same group in any order."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.core.errors import IllegalMoveError
from game.core.givens import Given
from game.core.model import Cell, Code, Move
from game.core.puzzle_names import PuzzleName
from game.core.round import Round
from game.hashing import hashed
from game.match.seats import Player, last_named
from game.modes.mode import Mode

GROUP_LIMIT = 200  # results that a device keeps for one code: the best


class Subject(NamedTuple):
    """What a group plays. It holds the code, so no screen gets it."""

    mode: Mode  # in which somebody who is sent it plays it
    origin: str  # the id, without its branch, of the match that it comes from
    code: Code
    shown: tuple[Cell, ...] = ()  # cubes, in the order of CELLS
    variant: str = ""

    @property
    def id(self) -> str:
        """That of the group, and of the match in which it is played on each device."""
        if self.mode.dated or self.variant:  # such a match has the same id everywhere
            return self.origin
        mark = hashed(f"nine-cubes/group/{self.origin}/{self.code}/{' '.join(self.shown)}")
        return f"{self.mode.name}-{mark % 16**12:012x}"

    @property
    def puzzle(self) -> PuzzleName | None:
        return self.mode.puzzle_name(self.variant)

    @property
    def givens(self) -> tuple[Given, ...]:
        return tuple(Given(cell, self.code.at(cell), True) for cell in self.shown)

    def after(self, moves: Iterable[Move]) -> Round:
        return Round.of(self.code, moves, self.mode.source(self.variant), self.givens)

    def replayed(self, moves: Iterable[Move], gave_up: bool, helped: bool, ended: int) -> Round:
        """A finished round. Raises IllegalMoveError unless it could have been played."""
        played = self.after(moves)
        if played.over == gave_up:
            raise IllegalMoveError("move.over", "the moves do not finish the round")
        return replace(played, gave_up=gave_up, helped=helped, ended=ended)


class Entry(NamedTuple):
    """One finished try."""

    player: Player  # only its name, identity and renames matter
    round: Round
    again: bool = False  # a second try
    knew: bool = False  # its player had hidden or seen the code

    @property
    def play(self) -> tuple[int, bool, str]:
        """What tells this try from any other by the same player."""
        played = self.round
        return played.ended, played.gave_up, " ".join(map(str, played.view.moves))

    @property
    def rank(self) -> tuple[object, ...]:
        """Orders a group: by points, then by time. It is the same on every device."""
        return self.round.gave_up, self.round.score or 0, self.play, self.player.identity


class Group(NamedTuple):
    subject: Subject
    entries: tuple[Entry, ...] = ()  # best first
    host: Player | None = None  # who hid the code for the group, if anybody did

    @property
    def id(self) -> str:
        return self.subject.id

    def with_entries(self, *entries: Entry) -> Group:
        return merged(self, Group(self.subject, entries))


def merged(first: Group, second: Group) -> Group:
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
        twin = tries.get(entry.rank, entry)
        tries[entry.rank] = Entry(
            players[entry.player.identity],
            replace(entry.round, helped=entry.round.helped or twin.round.helped),
            entry.again or twin.again,
            entry.knew or twin.knew,
        )
    ranked = sorted(_with_later_tries_marked(tries.values()), key=lambda entry: entry.rank)
    host = players[min(host.identity for host in hosts)] if hosts else None
    return Group(first.subject, tuple(ranked[:GROUP_LIMIT]), host)


def _with_later_tries_marked(entries: Iterable[Entry]) -> Iterable[Entry]:
    seen = set()
    for entry in sorted(entries, key=lambda entry: entry.play):
        yield entry._replace(again=True) if entry.player.identity in seen else entry
        seen.add(entry.player.identity)
