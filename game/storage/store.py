"""Which key holds which match. Every method reads storage afresh, and lets StorageError through.

A match under way has a key of its own. Once done it becomes a line in a shard of the archive.
Where a crash has left both, the key of its own is the later one.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.match.match import Match
from game.storage import checksum, index, saves, summary
from game.storage.archive import Archive
from game.storage.backend import Storage, keys_under
from game.storage.fields import Unreadable, damaged
from game.storage.ids import is_dated, root_of
from game.storage.index import Index
from game.storage.quarantine import Quarantine

if TYPE_CHECKING:  # groups load when they are first wanted
    from game.match.group import Group

STREAKS = "streak"  # a cache, dropped whenever a match of a dated mode is archived or removed
SKILLS = "skill:"  # begins the keys of caches that give way to saves when room is short

_OPEN = "game:"
_GROUP = "group:"
_RECENT = "recent"
_RECENT_LIMIT = 50  # ids
_CACHE_LIMIT = 64  # matches


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.quarantine = Quarantine(storage)
        self.archive = Archive(storage, self.quarantine)
        self._decoded: dict[str, Match] = {}  # by saved text, least recently used first

    def get(self, match_id: str) -> Match | None:
        return self._open(match_id) or self.archived(match_id)

    def line(self, match_id: str) -> str | None:
        """The text that is saved under an id."""
        return self.storage.get(_OPEN + match_id) or self.archive.beside(match_id).get(match_id)

    def is_old(self, match_id: str) -> bool:
        """Whether the match is saved in an earlier format."""
        return not checksum.is_latest(self.line(match_id) or "")

    def archived(self, match_id: str) -> Match | None:
        return self._read(match_id, self.archive.beside(match_id).get(match_id))

    def last_seen(self) -> dict[str, Match]:
        """Recently used matches by id, as they were when storage last answered."""
        return {match.id: match for match in self._decoded.values()}

    def open_matches(self) -> list[Match]:
        """Those with a key of their own, most recently saved first."""
        rank = {match_id: place for place, match_id in enumerate(self._recent())}
        matches = filter(None, map(self._open, self._open_ids()))
        return sorted(matches, key=lambda match: (rank.get(match.id, len(rank)), -match.started))

    def copies(self, root: str) -> list[Match]:
        """The matches whose ids have this root, in the order of their ids."""
        near = {*self._open_ids(root), *self.archive.beside(root)}
        ids = (other for other in near if other.startswith(root) and root_of(other) == root)
        return list(filter(None, map(self.get, sorted(ids))))

    def open_lines(self, prefix: str = "") -> Iterator[str]:
        return filter(None, map(self.storage.get, keys_under(self.storage, _OPEN + prefix)))

    def group(self, group_id: str) -> Group | None:
        from game.storage import groups

        line = self.storage.get(_GROUP + group_id)
        return None if line is None else self.quarantine.attempt(groups.read, line)

    def group_lines(self) -> list[str]:
        lines = filter(None, map(self.storage.get, keys_under(self.storage, _GROUP)))
        return [line for line in lines if self.quarantine.attempt(checksum.decode, line)]

    def put_group(self, group: Group) -> bool:
        """Merge it with the stored one. Returns whether that added anything."""
        from game.match.group import merged
        from game.storage import groups

        key, stored = _GROUP + group.id, self.group(group.id)
        old, new = self.storage.get(key), groups.write(merged(stored, group) if stored else group)
        if new != old:
            self.quarantine.rescue(groups.read, old)
            self.storage.set(key, new)
        return new != old

    def drop_skills(self) -> bool:
        """Returns whether that made any room."""
        keys = keys_under(self.storage, SKILLS)
        for key in keys:
            self.storage.remove(key)
        return bool(keys)

    def index(self) -> Index | None:
        """None unless one is stored."""
        with suppress(Unreadable):
            return index.read(self.storage.get(index.KEY) or "")
        return None

    def put(self, match: Match) -> None:
        line = saves.write(match)
        self.put_line(match.id, line, match.done)
        self._remember(line, match)
        if not match.done:
            self._bring_to_front(match.id)

    def put_line(self, match_id: str, line: str, done: bool) -> None:
        """Write a save. A crash after any step leaves the old match or the new one."""
        key, decode = _OPEN + match_id, partial(self._decode, match_id)
        self.quarantine.rescue(decode, self.storage.get(key))
        if done and is_dated(match_id):
            self.storage.remove(STREAKS)
        self.storage.set(key, line)
        if done:
            self._add_to_index(line)
            self.archive.put(match_id, line, decode)
            if self.storage.get(key) == line:
                self.storage.remove(key)

    def remove(self, ids: Collection[str]) -> None:
        self.storage.remove(STREAKS)
        self.storage.remove(index.KEY)
        self.archive.remove(ids)
        for match_id in self._open_ids():
            if match_id in ids:
                self.storage.remove(_OPEN + match_id)
        for line in self.group_lines():
            group = checksum.decode(line)
            if str(group.get("id")) in ids or str(group.get("origin")) in ids:
                self.storage.remove(f"{_GROUP}{group.get('id')}")
        self._decoded = {line: m for line, m in self._decoded.items() if m.id not in ids}

    def _add_to_index(self, line: str) -> None:
        known = self.index()
        if known is not None and (more := known.plus([summary.read(line)])) != known:
            self.storage.set(index.KEY, index.write(more))

    def _open_ids(self, prefix: str = "") -> list[str]:
        return [key.removeprefix(_OPEN) for key in keys_under(self.storage, _OPEN + prefix)]

    def _open(self, match_id: str) -> Match | None:
        return self._read(match_id, self.storage.get(_OPEN + match_id))

    def _read(self, match_id: str, line: str | None) -> Match | None:
        if line is None:
            return None
        return self.quarantine.attempt(partial(self._decode, match_id), line)

    def _decode(self, match_id: str, line: str) -> Match:
        match = self._decoded.get(line) or saves.read(line)
        if match.id != match_id:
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
