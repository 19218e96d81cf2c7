"""Which key holds what. Every method reads storage afresh, and lets StorageError through.

A match under way has a key of its own. Once done it becomes a line in a shard of the archive.
Where a crash has left both, the key of its own is the later one.
"""

from binascii import crc32
from collections.abc import Iterator

from game.match.match import Match
from game.storage import saves, settings
from game.storage.backend import Storage, keys_under
from game.storage.fields import damaged
from game.storage.ids import DAILY, root_of
from game.storage.quarantine import Aside
from game.storage.settings import Settings
from game.storage.summary import Outline, skim

STREAK = "streak"  # derived from the daily rounds, and dropped whenever one is archived

_OPEN = "game:"
_ARCHIVE = "past:"
_RECENT = "recent"
_SHARDS = 64
_RECENT_LIMIT = 50  # ids
_CACHE_LIMIT = 64  # matches


def shard_of(match_id: str) -> str:
    """Daily rounds are filed by month, the rest by a hash. Copies of a match lie together."""
    root = root_of(match_id)
    if root.startswith(DAILY):
        return _ARCHIVE + root[: len(DAILY + "2026-12")]
    return f"{_ARCHIVE}{crc32(root.encode('ascii', 'replace')) % _SHARDS:02}"


def _lines_with(shard: str, needle: str) -> Iterator[str]:
    end = 0
    while (hit := shard.find(needle, end)) >= 0:
        end = shard.find("\n", hit)
        end = len(shard) if end < 0 else end
        yield shard[shard.rfind("\n", 0, hit) + 1 : end]


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.aside = Aside(storage)
        self._decoded: dict[str, Match] = {}  # by saved text, least recently used first

    def get(self, match_id: str) -> Match | None:
        return self._open(match_id) or next(self._archived(match_id, f'"id":"{match_id}"'), None)

    def last_seen(self) -> dict[str, Match]:
        """Recently used matches by id, as they were when storage last answered."""
        return {match.id: match for match in self._decoded.values()}

    def open_matches(self) -> list[Match]:
        """Those with a key of their own, most recently saved first."""
        ids = [key.removeprefix(_OPEN) for key in keys_under(self.storage, _OPEN)]
        rank = {match_id: place for place, match_id in enumerate(self._recent())}
        matches = filter(None, map(self._open, ids))
        return sorted(matches, key=lambda match: (rank.get(match.id, len(rank)), -match.started))

    def copies(self, root: str) -> list[Match]:
        """The matches whose ids have this root, in the order of their ids."""
        ids = [key.removeprefix(_OPEN) for key in keys_under(self.storage, _OPEN + root)]
        found = [*self._archived(root, f'"id":"{root}'), *filter(None, map(self._open, ids))]
        latest = {match.id: match for match in found if root_of(match.id) == root}
        return [latest[match_id] for match_id in sorted(latest)]

    def holds(self, match_id: str, line: str) -> bool:
        """Whether this very text is what is saved under the id."""
        place = self.storage.get(_OPEN + match_id) or self.storage.get(shard_of(match_id))
        return line in _lines_with(place or "", f'"id":"{match_id}"')

    def archived_rematches(self, match_id: str) -> Iterator[Match]:
        for shard in self.shards():
            yield from filter(None, map(self._read, _lines_with(shard, f'"follows":"{match_id}"')))

    def shards(self, prefix: str = "") -> Iterator[str]:
        for key in keys_under(self.storage, _ARCHIVE + prefix):
            yield self.storage.get(key) or ""

    def lines_with(self, needle: str) -> Iterator[str]:
        """The saves in which `needle` occurs, read only as far as they are asked for."""
        for key in keys_under(self.storage, _OPEN) + keys_under(self.storage, _ARCHIVE):
            yield from _lines_with(self.storage.get(key) or "", needle)

    def outlines(self, prefix: str = "") -> dict[str, tuple[Outline, str]]:
        """Every match, or with the prefix DAILY the daily ones: its outline and its line, by id."""
        lines = [line for shard in self.shards(prefix) for line in shard.split("\n") if line]
        lines += filter(None, map(self.storage.get, keys_under(self.storage, _OPEN + prefix)))
        skimmed = ((self.aside.attempt(skim, line), line) for line in lines)
        return {outline.id: (outline, line) for outline, line in skimmed if outline}

    def put(self, match: Match) -> None:
        line = saves.write(match)
        self.place(match.id, line, match.done)
        self._remember(line, match)
        if not match.done:
            self._bring_to_front(match.id)

    def place(self, match_id: str, line: str, done: bool) -> None:
        """Write a save. A crash after any step leaves the old match or the new one."""
        key = _OPEN + match_id
        self.aside.rescue(lambda old: self._decode(old, match_id), self.storage.get(key))
        if done and match_id.startswith(DAILY):
            self.storage.remove(STREAK)
        self.storage.set(key, line)
        if done:
            self._archive(match_id, line)
            self.storage.remove(key)

    def settings(self) -> Settings:
        stored = self.storage.get(settings.KEY)
        return (None if stored is None else self.aside.attempt(settings.read, stored)) or Settings()

    def put_settings(self, new: Settings) -> None:
        self.aside.rescue(settings.read, self.storage.get(settings.KEY))
        self.storage.set(settings.KEY, settings.write(new))

    def _open(self, match_id: str) -> Match | None:
        line = self.storage.get(_OPEN + match_id)
        if line is None:
            return None
        return self.aside.attempt(lambda text: self._decode(text, match_id), line)

    def _archived(self, match_id: str, needle: str) -> Iterator[Match]:
        shard = self.storage.get(shard_of(match_id)) or ""
        return filter(None, map(self._read, _lines_with(shard, needle)))

    def _archive(self, match_id: str, line: str) -> None:
        key = shard_of(match_id)
        shard = self.storage.get(key) or ""
        for old in list(_lines_with(shard, f'"id":"{match_id}"')):
            self.aside.rescue(self._decode, old)
            shard = "\n".join(other for other in shard.split("\n") if other != old)
        self.storage.set(key, f"{shard}\n{line}" if shard else line)

    def _read(self, line: str) -> Match | None:
        return self.aside.attempt(self._decode, line)

    def _decode(self, line: str, expected_id: str | None = None) -> Match:
        match = self._decoded.get(line) or saves.read(line)
        if expected_id not in (None, match.id):
            raise damaged("it lies under the key of another match")
        self._remember(line, match)
        return match

    def _remember(self, line: str, match: Match) -> None:
        self._decoded.pop(line, None)
        self._decoded[line] = match
        if len(self._decoded) > _CACHE_LIMIT:
            del self._decoded[next(iter(self._decoded))]

    def _recent(self) -> list[str]:
        return (self.storage.get(_RECENT) or "").split()

    def _bring_to_front(self, match_id: str) -> None:
        recent = self._recent()
        if recent[:1] != [match_id]:
            others = [other for other in recent if other != match_id]
            self.storage.set(_RECENT, " ".join([match_id, *others][:_RECENT_LIMIT]))
