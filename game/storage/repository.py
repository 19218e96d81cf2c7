"""All that is kept on this device. Nothing here fails when storage does: play goes on in memory."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from game.match.match import Match
from game.storage import saves
from game.storage.archive import Shelf
from game.storage.backend import Storage, StorageError
from game.storage.fields import Fields
from game.storage.ids import root_of
from game.storage.merge import includes, merge
from game.storage.settings import Settings, changes
from game.storage.summary import Outline, skim

_Found = TypeVar("_Found")


class Repository:
    def __init__(self, storage: Storage) -> None:
        self.shelf = Shelf(storage)
        self._blocked = False
        self._held: dict[str, Match] = {}  # saves that storage refused, oldest first
        self._held_settings: Fields = {}  # likewise: only the fields that were changed
        self._settings = Settings()
        self.settings()

    @property
    def can_save(self) -> bool:
        """False while storage is blocked, or has yet to take something it refused."""
        return not (self._blocked or self._held or self._held_settings)

    def load(self, match_id: str) -> Match | None:
        """The match as it is now, whether under way or archived."""
        seen = self.shelf.last_seen
        stored = self._read(lambda: self.shelf.get(match_id), lambda: seen().get(match_id))
        return self._held.get(match_id, stored)

    def save(self, match: Match) -> None:
        """Keep `match` in place of its earlier self. A second try at a daily code is not kept."""
        first_try = self.load(match.id) if match.daily else None
        if first_try and not _same_try(match, first_try):
            return
        was_held = self._held.pop(match.id, None) is not None
        self._held[match.id] = match
        if not was_held:
            with suppress(StorageError):
                self.shelf.put(match)
                del self._held[match.id]
        self._catch_up()

    def under_way(self) -> list[Match]:
        """The matches that can be resumed, most recently played first."""
        stored = self._read(self._open_matches, self._all_last_seen)
        matches = [*reversed(self._held.values()), *(m for m in stored if m.id not in self._held)]
        return [match for match in matches if not match.done and match.mode.recorded]

    def leave(self, match_id: str) -> None:
        """Abandon a match. Its finished rounds stay in the record."""
        match = self.load(match_id)
        if match and not match.done:
            self.save(
                match._replace(passed="game-over") if match.over else match._replace(left=True)
            )

    def copies(self, match_id: str) -> list[Match]:
        """A match and its branches, in the order of their ids."""
        root = root_of(match_id)
        stored = self._read(lambda: self.shelf.copies(root), self._all_last_seen)
        latest = {match.id: match for match in stored} | self._held
        return [latest[other] for other in sorted(latest) if root_of(other) == root]

    def rematches(self, match_id: str) -> list[Match]:
        """The matches that follow this one: those under way, or else the archived ones."""
        if open_ones := [match for match in self.under_way() if match.follows == match_id]:
            return open_ones
        past = self._read(lambda: [*self.shelf.archived_rematches(match_id)], self._all_last_seen)
        latest = {match.id: match for match in past} | self._held
        return [match for match in latest.values() if match.follows == match_id]

    def outlines(self, prefix: str = "") -> list[tuple[Outline, str]]:
        """The outline and the saved line of each match but the tutorial. See `Shelf.outlines`."""
        found: dict[str, tuple[Outline, str]]
        found = self._read(lambda: self.shelf.outlines(prefix), dict)
        for match in self._held.values():
            if match.id.startswith(prefix):
                line = saves.write(match)
                found[match.id] = skim(line), line
        return [entry for entry in found.values() if entry[0].mode.recorded]

    def settings(self) -> Settings:
        self._settings = self._read(self.shelf.settings, lambda: self._settings)
        return self._settings._replace(**self._held_settings)

    def save_settings(self, settings: Settings) -> None:
        changed = changes(self.settings(), settings)
        self._held_settings.update(changed)
        self._catch_up()

    def set_aside(self) -> list[str]:
        """The cause of each unreadable thing found and not yet acknowledged.

        This looks at the settings and the matches under way. The archive is checked as it is read.
        """
        self.settings()
        self.under_way()
        self._read(self.shelf.aside.refresh, lambda: None)
        return self.shelf.aside.unacknowledged()

    def acknowledge(self) -> None:
        """Stop reporting what was set aside so far. It is still kept."""
        if self.set_aside():
            with suppress(StorageError):
                self.shelf.aside.acknowledge(list(self.shelf.aside.finds.values()))

    def _read(self, read: Callable[[], _Found], instead: Callable[[], _Found]) -> _Found:
        self._catch_up()
        try:
            found = read()
        except StorageError:
            self._blocked = True
            return instead()
        self._blocked = False
        return found

    def _all_last_seen(self) -> list[Match]:
        return list(reversed(self.shelf.last_seen().values()))

    def _open_matches(self) -> list[Match]:
        """Also completes any move to the archive that a crash cut short."""
        matches = self.shelf.open_matches()
        with suppress(StorageError):
            for match in matches:
                if match.done:
                    self.shelf.put(match)
        return matches

    def _catch_up(self) -> None:
        """Write what was held back, as far as storage allows."""
        for match in list(self._held.values()):
            with suppress(StorageError):
                self._write_held(match)
        if self._held_settings:
            with suppress(StorageError):
                self.shelf.put_settings(self.shelf.settings()._replace(**self._held_settings))
                self._held_settings = {}

    def _write_held(self, match: Match) -> None:
        """Another tab may have played on meanwhile. If so its moves stay, and ours branch off."""
        stored = self.shelf.get(match.id)
        writes: tuple[Match, ...] = (match,)
        if stored and match.mode.recorded and not includes(match, stored):
            writes = merge(match, [stored]).writes
            del self._held[match.id]
            self._held.update({write.id: write for write in writes})
        for write in writes:
            self.shelf.put(write)
            del self._held[write.id]


def _same_try(match: Match, stored: Match) -> bool:
    return match.started == stored.started and includes(match, stored)
