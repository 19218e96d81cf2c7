"""Writes what is kept on this device. What storage refuses waits in memory, and play goes on."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from game.match.match import Match
from game.storage import index, saves, settings
from game.storage.backend import Storage, StorageError
from game.storage.fields import NEWER, Unreadable
from game.storage.hashing import fingerprint
from game.storage.ids import is_dated, root_of
from game.storage.merge import includes, merge
from game.storage.saved import Change, Saved
from game.storage.settings import Settings
from game.storage.store import STREAKS, Store

if TYPE_CHECKING:
    from game.match.group import Group

_DELETIONS = "deletions"  # changes with each one, so that other tabs do not put back what is gone


class Repository(Saved):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self.storage = storage
        self._written: dict[str, Match] = {}  # since the last `repair`
        self._deletions: str | None = None  # as at the last `repair`

    def save(self, match: Match, before: Match | None = None) -> None:
        """Keep `match`. It may undo moves of `before`, which it was made from, and of no other.

        If another tab has played other moves meanwhile, those stay and this becomes a branch.
        """
        if held := self._held.pop(match.id, None):
            before = held.before
        elif match == before and not self._is_missing(match.id):
            return
        self._held[match.id] = Change(match, before)
        self.catch_up()

    def leave(self, match_id: str) -> None:
        """Abandon a match. Its finished rounds stay in the record."""
        match = self.load(match_id)
        if match and not match.done:
            left = match._replace(passed="game-over") if match.over else match._replace(left=True)
            self.save(left, match)

    def save_settings(self, chosen: Settings, before: Settings | None = None) -> None:
        """Only what differs from `before` is written, so other tabs' choices stay."""
        self._held_settings.update(settings.changes(before or self.settings(), chosen))
        self.catch_up()

    def save_group(self, group: Group) -> None:
        """Add its results to those already known."""
        from game.match.group import merged

        known = self.group(group.id)
        self._held_groups[group.id] = merged(known, group) if known else group
        self.catch_up()

    def acknowledge(self) -> None:
        """Stop reporting what is in quarantine so far. It is still kept."""
        if self.unreadable():
            with suppress(StorageError):
                self._store.quarantine.acknowledge(self.quarantined())

    def cache(self, key: str, text: str) -> None:
        """Keep text that can be worked out again, unless saves are waiting for room."""
        if self.can_save:
            with suppress(StorageError):
                self.storage.set(key, text)

    def take_miss(self, key: str) -> bool:
        """Whether a cache was found wanting since this was last asked."""
        missed = key in self._missed
        self._missed.discard(key)
        return missed

    def delete(self, ids: Collection[str]) -> None:
        """Matches, and the groups on their codes. It works with storage full."""
        with suppress(StorageError):
            self._store.remove(ids)
        self._held = {held: change for held, change in self._held.items() if held not in ids}
        self._note_deletion()

    def clear(self, kept: Settings) -> None:
        """Delete all but these settings."""
        with suppress(StorageError):
            for key in set(self.storage.keys()) - {_DELETIONS}:
                self.storage.remove(key)
        self._store, self._summaries = Store(self.storage), {}
        self._held, self._held_settings, self._held_groups = {}, {}, {}
        self._note_deletion()
        self.save_settings(kept)

    def catch_up(self) -> None:
        """Write what was held back, as far as storage allows."""
        self._write_held()
        with suppress(StorageError):
            if self._held and self._store.drop_skills():
                self._write_held()
            if self.take_miss(index.KEY) and self.any_round():
                self.cache(index.KEY, index.write(self._archive_index()))
                self.take_miss(index.KEY)

    def repair(self) -> None:
        """Make good what a crash, a write at the same instant or an older version has done."""
        for step in (self._rewrite_overwritten, self._release_readable, self._settle_open):
            with suppress(StorageError):
                step()
        self.catch_up()

    def _write_held(self) -> None:
        for change in list(self._held.values()):
            with suppress(StorageError):
                self._write(change)
        for group in list(self._held_groups.values()):
            with suppress(StorageError):
                self._store.put_group(group)
                del self._held_groups[group.id]
        if self._held_settings:
            with suppress(StorageError):
                chosen = self._stored_settings()._replace(**self._held_settings)
                settings.store(self.storage, self._store.quarantine, chosen)
                self._held_settings = {}

    def _is_missing(self, match_id: str) -> bool:
        return self._read(lambda: self._store.line(match_id) is None, bool)

    def _write(self, change: Change) -> None:
        match, before = change
        stored = self._store.get(match.id)
        if stored and stored != before and not _replaces(match, stored):
            self._merge(match, stored_stays=True)
        elif stored != match:
            self._put(match)
        del self._held[match.id]

    def _merge(self, match: Match, *, stored_stays: bool = False) -> None:
        copies = self._store.copies(root_of(match.id))
        for write in merge(match, copies, copies_stay=stored_stays).writes:
            self._put(write)

    def _put(self, match: Match) -> None:
        self._written[match.id] = match
        if match.done and is_dated(match.id):
            self.note_miss(STREAKS)
        self._store.put(match)

    def _note_deletion(self) -> None:
        self._written = {}
        with suppress(StorageError):
            self._deletions = fingerprint(self.storage.get(_DELETIONS) or "")
            self.storage.set(_DELETIONS, self._deletions)
        self.catch_up()

    def _rewrite_overwritten(self) -> None:
        """Storage has no lock, so another tab may read, let this one write, and then write."""
        deletions = self.storage.get(_DELETIONS)
        if deletions == self._deletions:
            for match in list(self._written.values()):
                if _only_grows(match):
                    self._merge(match, stored_stays=True)
        self._written, self._deletions = {}, deletions

    def _release_readable(self) -> None:
        """An older version moves a save that it cannot read into quarantine, to take its place."""
        quarantine = self._store.quarantine
        quarantine.refresh()
        for entry in [entry for entry in quarantine.entries.values() if entry.cause == NEWER]:
            with suppress(Unreadable):
                if (match := saves.read(entry.text)).mode.recorded:
                    self._merge(match)
                quarantine.release(entry)

    def _settle_open(self) -> None:
        """Complete any move to the archive that was cut short.

        An older version may also have begun a match again, unaware of the archived one.
        """
        for match in self._store.open_matches():
            if self._store.is_old(match.id) and (archived := self._store.archived(match.id)):
                self._merge(archived)
            if match.done and self._store.get(match.id) == match:
                self._put(match)


def _only_grows(match: Match) -> bool:
    """Whether no tab can have had a reason to take any of it back."""
    corrected = any(played.source.told for played in match.rounds)
    return match.mode.recorded and not (match.untouched or corrected)


def _replaces(match: Match, stored: Match) -> bool:
    """Whether nothing is lost by writing `match` over `stored`."""
    same_try = match.daily is None or match.started == stored.started
    return not match.mode.recorded or stored.untouched or (same_try and includes(match, stored))
