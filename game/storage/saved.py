"""Reads what is kept on this device. It never writes, and never fails when storage does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.match.match import Match
from game.match.past import PastRound
from game.storage import checksum, index, saves, settings, summary
from game.storage.backend import Storage, StorageError, keys_under
from game.storage.fields import Fields
from game.storage.ids import root_of
from game.storage.index import Index
from game.storage.quarantine import Quarantined
from game.storage.settings import Settings
from game.storage.store import Store
from game.storage.summary import Summary

if TYPE_CHECKING:
    from game.match.group import Group

_Found = TypeVar("_Found")


class Change(NamedTuple):
    match: Match
    before: Match | None  # the stored match that it was made from


class Saved:
    def __init__(self, storage: Storage) -> None:
        self._store = Store(storage)
        self._blocked = False
        self._held: dict[str, Change] = {}  # saves that storage has yet to take, oldest first
        self._held_settings: Fields = {}  # likewise: only the fields that were changed
        self._held_groups: dict[str, Group] = {}  # likewise
        self._settings = Settings()
        self._summaries: dict[str, Summary] = {}  # by saved text
        self._missed: set[str] = set()  # the keys of caches that were wanted, and not there
        self.settings()

    @property
    def can_save(self) -> bool:
        """False while storage is blocked, or has yet to take something it refused."""
        return not (self._blocked or self._held or self._held_settings or self._held_groups)

    @property
    def blocked(self) -> bool:
        """Whether the last read failed."""
        return self._blocked

    def load(self, match_id: str) -> Match | None:
        """The match as it is now, whether under way or archived."""
        seen = self._store.last_seen
        stored = self._read(lambda: self._store.get(match_id), lambda: seen().get(match_id))
        return self._held[match_id].match if match_id in self._held else stored

    def under_way(self) -> list[Match]:
        """The matches that can be resumed, most recently played first."""
        stored = self._read(self._store.open_matches, self._last_seen)
        matches = [*self._unsaved()[::-1], *(m for m in stored if m.id not in self._held)]
        return [match for match in matches if not match.done and match.mode.recorded]

    def copies(self, match_id: str) -> list[Match]:
        """A match and its branches, in the order of their ids."""
        root = root_of(match_id)
        stored = self._read(lambda: self._store.copies(root), self._last_seen)
        latest = {match.id: match for match in (*stored, *self._unsaved())}
        return [latest[other] for other in sorted(latest) if root_of(other) == root]

    def rematches(self, match_id: str) -> list[Match]:
        """The matches that follow this one: those under way, or else the others."""
        if open_ones := [match for match in self.under_way() if match.follows == match_id]:
            return open_ones
        ids = (rematch for rematch, before in self.index().follows.items() if before == match_id)
        return list(filter(None, map(self.load, ids)))

    def index(self) -> Index:
        """Of every match. It is quick, except the first time that a device needs it."""

        def stored() -> Index:
            return self._archive_index().plus(self._summarised(self._store.open_lines()))

        known = self._read(stored, lambda: index.EMPTY)
        return known.plus(self._summarised(map(saves.write, self._unsaved())))

    def lines(self) -> dict[str, str]:
        """The saved text of every recorded match, by id."""
        return {match.id: line for match, line in self._entries("")}

    def summaries(self, series: str = "") -> list[Summary]:
        """Of every recorded match, or only of those whose ids begin "daily-", "ladder-3-"…"""
        return [match for match, _ in self._entries(series)]

    def any_round(self, test: Callable[[PastRound], object] = bool) -> bool:
        """Whether a stored, finished round passes a test. It reads only until one does."""

        def stored() -> bool:
            lines = chain(self._store.archive.lines(), self._store.open_lines())
            recorded = (match for match in self._summarised(lines) if match.mode.recorded)
            return any(test(past) for match in recorded for past in match.rounds)

        return self._read(stored, bool)

    def group(self, group_id: str) -> Group | None:
        stored = self._read(lambda: self._store.group(group_id), lambda: None)
        return self._held_groups.get(group_id, stored)

    def groups(self, count: int) -> list[Group]:
        """Those with the newest results, newest first."""
        if not (lines := self.group_lines()):
            return []
        from game.storage import groups

        attempt = self._store.quarantine.attempt
        return [g for line in groups.latest(lines, count) if (g := attempt(groups.read, line))]

    def group_lines(self) -> list[str]:
        lines: list[str] = self._read(self._store.group_lines, list)
        if not self._held_groups:
            return lines
        from game.storage import groups

        by_id = {checksum.decode(line).get("id"): line for line in lines}
        return [*(by_id | {g.id: groups.write(g) for g in self._held_groups.values()}).values()]

    def settings(self) -> Settings:
        self._settings = self._read(self._stored_settings, lambda: self._settings)
        return self._settings._replace(**self._held_settings)

    def cached(self, key: str) -> str | None:
        """Text that can be worked out again. See `Repository.cache`."""
        return self._read(lambda: self._store.storage.get(key), lambda: None)

    def caches(self, prefix: str) -> list[str]:
        keys: list[str] = self._read(lambda: keys_under(self._store.storage, prefix), list)
        return list(filter(None, map(self.cached, keys)))

    def note_miss(self, key: str) -> None:
        """A cache was not there, or not usable. The loop will store it."""
        self._missed.add(key)

    def quarantined(self) -> list[Quarantined]:
        """What is known to be unreadable.

        This looks at the settings and the matches under way. The archive is checked as it is read.
        """
        self.settings()
        self.under_way()
        self._read(self._store.quarantine.refresh, lambda: None)
        return list(self._store.quarantine.entries.values())

    def unreadable(self) -> list[str]:
        """The cause of each quarantined thing that the player has yet to acknowledge."""
        self.quarantined()
        return self._store.quarantine.unacknowledged()

    def _read(self, read: Callable[[], _Found], instead: Callable[[], _Found]) -> _Found:
        try:
            found = read()
        except StorageError:
            self._blocked = True
            return instead()
        self._blocked = False
        return found

    def _stored_settings(self) -> Settings:
        return settings.load(self._store.storage, self._store.quarantine)

    def _unsaved(self) -> list[Match]:
        return [change.match for change in self._held.values()]

    def _last_seen(self) -> list[Match]:
        return list(reversed(self._store.last_seen().values()))

    def _archive_index(self) -> Index:
        if (stored := self._store.index()) is not None:
            return stored
        self.note_miss(index.KEY)
        return index.EMPTY.plus(self._summarised(self._store.archive.lines()))

    def _entries(self, series: str) -> list[tuple[Summary, str]]:
        store = self._store
        lines = self._read(
            lambda: [*store.archive.lines(series.rstrip("-")), *store.open_lines(series)],
            lambda: list(map(saves.write, self._last_seen())),
        )
        lines += map(saves.write, self._unsaved())
        latest = {m.id: (m, line) for line in lines if (m := self._summary(line))}.values()
        return [(m, line) for m, line in latest if m.mode.recorded and m.id.startswith(series)]

    def _summarised(self, lines: Iterable[str]) -> Iterator[Summary]:
        return filter(None, map(self._summary, lines))

    def _summary(self, line: str) -> Summary | None:
        found = self._summaries.get(line) or self._store.quarantine.attempt(summary.read, line)
        if found:
            self._summaries[line] = found
        return found
