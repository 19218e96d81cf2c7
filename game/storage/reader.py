"""The repository as pages get it: it only reads, and never fails when storage does.

A match under way has a key of its own. Once done it becomes a line in the archive. Where a crash
has left both, the key of its own is the later one. Changes that storage has refused are held in
memory, and read as if they were stored.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, chain
from typing import Any, NamedTuple

from game.match.match import Match
from game.match.table import PastRound
from game.slices import Sliced
from game.storage import checksum, keys, save_format, settings
from game.storage.archive import Archive, Index, read_index
from game.storage.backend import FailSafe, Storage, keys_under
from game.storage.fields import Unreadable, damaged
from game.storage.ids import root_of
from game.storage.quarantine import Quarantine, Quarantined
from game.storage.records import Kind, Kinds, Value, is_kind_name, unknown_kind
from game.storage.save_format import Summary
from game.storage.settings import Settings

_REPLAYS_KEPT = 64  # matches
_READ_AT_ONCE = 100_000  # characters of saves: about 200 rounds, in the time of one tap


class Held(NamedTuple):
    """A match that is yet to be written."""

    match: Match
    line: str
    before: Match | None  # the stored match that it was made from


class Reader:
    def __init__(self, storage: Storage, kinds: Kinds) -> None:
        self._kinds = kinds
        self._storage = FailSafe(storage)
        self._quarantine = Quarantine(self._storage)
        self._archive = Archive(self._storage, self._quarantine)
        self._held: dict[str, Held] = {}  # by id, oldest first
        self._held_records: dict[tuple[Kind[Any], str], Any] = {}  # by kind and id
        self._held_settings: tuple[Settings, Settings] | None = None  # before and after
        self._replayed: dict[str, Match] = {}  # by line, least recently used first
        self._summaries: dict[str, Summary] = {}  # by line
        self._has_read_all = False
        self._missed: dict[str, bool] = {}  # by the key of a cache: whether it is wanting

    @property
    def blocked(self) -> bool:
        """Whether a read has failed since the repository last caught up."""
        return self._storage.failed

    @property
    def can_save(self) -> bool:
        """False while storage is blocked, or any change is held."""
        return not (self.blocked or self._held or self._held_records or self._held_settings)

    def load(self, match_id: str) -> Match | None:
        """The match as it is now, whether under way or archived."""
        return self._held[match_id].match if match_id in self._held else self._load_stored(match_id)

    def summary(self, match_id: str) -> Summary | None:
        """What one match's save says, without a replay."""
        line = self._held[match_id].line if match_id in self._held else self._line(match_id)
        return self._summary(line) if line else None

    def under_way(self) -> list[Match]:
        """The matches that can be resumed, most recently played first."""
        rank = {match_id: place for place, match_id in enumerate(self._recent())}
        stored = [match for match in self._open_matches() if match.id not in self._held]
        stored.sort(key=lambda match: (rank.get(match.id, len(rank)), -match.started))
        matches = [*(held.match for held in reversed(self._held.values())), *stored]
        return [match for match in matches if not match.done and match.mode.recorded]

    def copies(self, match_id: str) -> list[Match]:
        """A match and its branches, in the order of their ids."""
        return list(filter(None, map(self.load, self._copy_ids(match_id))))

    def rematches(self, match_id: str) -> list[Match]:
        """The matches that follow this one: those under way, or else the others."""
        if open_ones := [match for match in self.under_way() if match.follows == match_id]:
            return open_ones
        ids = (rematch for rematch, before in self.index().follows.items() if before == match_id)
        return list(filter(None, map(self.load, ids)))

    def index(self) -> Index:
        """The names and rematches of all matches. Without its cache it reads the whole archive."""
        archived = self._cached_index()
        if archived is None:
            self.note_miss(keys.INDEX)
            archived = self._archive_index()
        return archived.plus(self._summarise(self._open_lines()))

    def lines(self) -> dict[str, str]:
        """The save of every recorded match, by id."""
        found = ((self._summary(line), line) for line in self._saves())
        return {match.id: line for match, line in found if match and match.mode.recorded}

    def summaries(self, series: str = "") -> list[Summary]:
        """The summary of every recorded match, or of those whose id begins "daily-", say."""
        latest = {match.id: match for match in self._summarise(self._saves(series))}.values()
        return [match for match in latest if match.mode.recorded and match.id.startswith(series)]

    def has_much_to_read(self) -> bool:
        """Whether `summaries` would hold the page up, unless `read_all` has gone before it."""
        if self._has_read_all:
            return False
        return any(n > _READ_AT_ONCE for n in accumulate(map(len, self._values(keys.ARCHIVE))))

    def read_all(self) -> Sliced[None]:
        for line in () if self._has_read_all else self._archive.lines():
            self._summary(line)
            yield 0
        self._has_read_all = True

    def any_round(self, test: Callable[[PastRound], object] = bool, series: str = "") -> bool:
        """Whether any stored, finished round passes a test. It reads only until one does.

        With a `series`, it leaves out the rest of the archive.
        """
        matches = self._summarise(chain(self._archive.lines(series), self._values(keys.UNDER_WAY)))
        return any(test(past) for match in matches if match.mode.recorded for past in match.rounds)

    def kinds(self) -> Sequence[Kind[Any]]:
        """The kinds of record that this copy knows. It loads their modules."""
        return self._kinds()

    def unknown_kinds(self) -> list[Kind[Any]]:
        """Stand-ins for the other kinds of which there are records here."""
        names = {kind.name for kind, _ in self._held_records}
        known = {kind.name for kind in self.kinds()}
        for key in keys_under(self._storage, ""):
            name, _, record_id = key.partition(":")
            if name not in names | known and is_kind_name(name):
                with suppress(Unreadable):
                    if unknown_kind(name).read(self._storage.get(key) or "").id == record_id:
                        names.add(name)
        return [*map(unknown_kind, sorted(names - known))]

    def record(self, kind: Kind[Value], record_id: str) -> Value | None:
        line, held = self._storage.get(kind.key(record_id)), self._held_records
        stored = None if line is None else self._quarantine.attempt(kind.read, line)
        if (kind, record_id) not in held:
            return stored
        value: Value = held[kind, record_id]
        return value if stored is None else kind.merge(stored, value)

    def record_ids(self, kind: Kind[Any]) -> list[str]:
        """The ids of a kind's records, sorted. It reads no record."""
        held = (record_id for other, record_id in self._held_records if other is kind)
        return sorted({*self._ids(kind.key()), *held})

    def has_records(self, kind_name: str) -> bool:
        """Whether there is any record of a kind. It does not load the kind's module."""
        held = (kind.name for kind, _ in self._held_records)
        return kind_name in held or bool(self._ids(f"{kind_name}:"))

    def record_line(self, kind: Kind[Any], record_id: str) -> str:
        """A record's stored text, unchecked."""
        return self._storage.get(kind.key(record_id)) or ""

    def record_lines(self, kind: Kind[Any]) -> list[str]:
        """Every record of a kind whose checksum is right, as text, in the order of their ids."""
        lines = (
            kind.write(self.record(kind, record_id))
            if (kind, record_id) in self._held_records
            else self._storage.get(kind.key(record_id))
            for record_id in self.record_ids(kind)
        )
        return [ln for ln in lines if ln and self._quarantine.attempt(checksum.verify, ln)]

    def settings(self) -> Settings:
        stored = settings.load(self._storage, self._quarantine)
        return settings.rebase(stored, *self._held_settings) if self._held_settings else stored

    def read_cache(self, key: str) -> str | None:
        """The text that `Repository.cache` has kept under a key."""
        return self._storage.get(key)

    def drafts(self) -> dict[tuple[str, str], str]:
        """The line of each board with tiles laid out, by its match's id and its round's number."""
        lines = (self.read_cache(keys.DRAFT) or "").splitlines()
        return {(words[1], words[2]): line for line in lines if len(words := line.split()) > 2}

    def caches(self, prefix: str) -> list[str]:
        return list(self._values(prefix))

    def note_miss(self, key: str) -> None:
        """Note that a cache is missing or out of date, so that the loop writes it."""
        self._missed[key] = True

    def quarantined(self) -> list[Quarantined]:
        """What is known to be unreadable. The archive is only checked as it is read."""
        self.settings()
        self._open_matches()
        self._quarantine.refresh()
        return list(self._quarantine.entries.values())

    def unreadable(self) -> list[str]:
        """The cause of each quarantined thing that the player has yet to acknowledge."""
        self.quarantined()
        return self._quarantine.unacknowledged()

    def _values(self, prefix: str) -> Iterator[str]:
        return filter(None, map(self._storage.get, keys_under(self._storage, prefix)))

    def _ids(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in keys_under(self._storage, prefix)]

    def _copy_ids(self, match_id: str) -> list[str]:
        root = root_of(match_id)
        near = chain(self._ids(keys.UNDER_WAY), self._archive.shard(root), self._held)
        return sorted(
            {other for other in near if other.startswith(root) and root_of(other) == root}
        )

    def _recent(self) -> list[str]:
        return (self._storage.get(keys.RECENT) or "").split()

    def _line(self, match_id: str) -> str | None:
        line = self._storage.get(keys.UNDER_WAY + match_id)
        return line or self._archive.shard(match_id).get(match_id)

    def _load_stored(self, match_id: str) -> Match | None:
        return self._load_open(match_id) or self._load_archived(match_id)

    def _load_open(self, match_id: str) -> Match | None:
        return self._match(match_id, self._storage.get(keys.UNDER_WAY + match_id))

    def _load_archived(self, match_id: str) -> Match | None:
        return self._match(match_id, self._archive.shard(match_id).get(match_id))

    def _open_matches(self) -> list[Match]:
        return list(filter(None, map(self._load_open, self._ids(keys.UNDER_WAY))))

    def _open_lines(self) -> Iterator[str]:
        """The saves that are not in the archive, the held ones last."""
        yield from self._values(keys.UNDER_WAY)
        yield from (held.line for held in self._held.values())

    def _match(self, match_id: str, line: str | None) -> Match | None:
        replay = partial(self._replay, match_id)
        return None if line is None else self._quarantine.attempt(replay, line)

    def _replay(self, match_id: str, line: str) -> Match:
        match = self._replayed.get(line) or save_format.read(line)
        if match.id != match_id:
            raise damaged("it lies under the key of another match")
        self._remember(line, match)
        return match

    def _remember(self, line: str, match: Match) -> None:
        self._replayed.pop(line, None)
        self._replayed[line] = match
        if len(self._replayed) > _REPLAYS_KEPT:
            del self._replayed[next(iter(self._replayed))]

    def _cached_index(self) -> Index | None:
        with suppress(Unreadable):
            return read_index(self.read_cache(keys.INDEX) or "")
        return None

    def _archive_index(self) -> Index:
        return Index({}, {}).plus(self._summarise(self._archive.lines()))

    def _saves(self, series: str = "") -> Iterator[str]:
        """Every save's line. Where a match has two, the later one comes last."""
        return chain(self._archive.lines(series.rstrip("-")), self._open_lines())

    def _summarise(self, lines: Iterable[str]) -> Iterator[Summary]:
        return filter(None, map(self._summary, lines))

    def _summary(self, line: str) -> Summary | None:
        found = self._summaries.get(line) or self._quarantine.attempt(
            save_format.read_summary, line
        )
        if found:
            self._summaries[line] = found
        return found
