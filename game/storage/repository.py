"""All that is kept on this device, with its writes. Only the loop holds it.

Every change is first held in memory, and then written as far as storage allows, so play goes on
when storage is full or blocked.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from game.match.match import Match
from game.storage import checksum, keys, save_format, settings
from game.storage.archive import write_index
from game.storage.backend import Storage, StorageError, keys_under
from game.storage.checksum import fingerprint
from game.storage.fields import Unreadable
from game.storage.ids import is_dated, root_of
from game.storage.merge import Merge, includes, merge, note_correction
from game.storage.quarantine import Quarantined
from game.storage.reader import Held, Reader
from game.storage.records import Kind, Kinds, Value
from game.storage.save_format import Summary
from game.storage.settings import Settings

_RECENT_LIMIT = 50  # ids


class Deletions(NamedTuple):
    """Marks by which a tab learns that another has deleted something. Empty until one has."""

    latest: str = ""  # changes with each deletion
    everything: str = ""  # changes when everything is deleted


class NewDaily(NamedTuple):
    """The one save that has outdated the cache of streaks."""

    streaks: str  # the cache as it was
    before: Summary | None
    after: Summary


class Repository(Reader):
    def __init__(self, storage: Storage, kinds: Kinds) -> None:
        super().__init__(storage, kinds)
        self.storage = storage
        self._written: list[Match] = []  # since the last `repair`
        self._based_on: set[str] = set()  # the keys of the stored records that held ones add to
        self._new_daily: NewDaily | None = None
        self.deletions: Deletions | None = None  # as last read; None until a read has worked
        self._notice_deletions()

    def save(self, match: Match, before: Match | None = None) -> None:
        """Keep `match`. It may undo moves of `before`, which it was made from, and of no other.

        If another tab has played other moves meanwhile, those stay and this becomes a branch.
        """
        if match == before and (match.id in self._held or self._line(match.id)):
            return
        self._hold(note_correction(match, before), before)
        self._storage.failed = False
        with suppress(StorageError):
            self._write(self._held[match.id])  # ahead of the queue, since it may need less room
        self.catch_up()

    def leave(self, match_id: str) -> None:
        """Abandon a match. Its finished rounds stay in the record."""
        match = self.load(match_id)
        if match and not match.done:
            left = match._replace(passed="game-over") if match.over else match._replace(left=True)
            self.save(left, match)

    def save_settings(self, chosen: Settings, before: Settings | None = None) -> None:
        """Write the settings that differ from `before`, so that other tabs' choices stay."""
        before = before or self.settings()
        first, latest = self._held_settings or (before, before)
        self._held_settings = first, latest._replace(**settings.changes(before, chosen))
        self.catch_up()

    def put(self, kind: Kind[Value], value: Value) -> bool:
        """Merge a record with the stored one. Returns whether that added anything."""
        known = self.record(kind, value.id)
        merged = value if known is None else kind.merge(known, value)
        if merged != known:
            self._held_records[kind, value.id] = merged
            self._based_on.update(filter(self._storage.get, [kind.whole_key(value.id)]))
            self.catch_up()
        return merged != known

    def replace(self, kind: Kind[Value], value: Value) -> bool:
        """Overwrite a record with a smaller one. Returns whether storage took it."""
        with suppress(StorageError):
            self._storage.set(kind.key(value.id), kind.write(value))
            self._held_records.pop((kind, value.id), None)
            return True
        return False

    def cache(self, key: str, text: str) -> None:
        """Keep text that can be worked out again, unless changes are waiting for room."""
        if self.can_save:
            with suppress(StorageError):
                self._storage.set(key, text)

    def take_miss(self, key: str) -> bool:
        """Whether a cache was found wanting since this was last asked."""
        missed, self._missed[key] = self._missed.get(key, False), False
        return missed

    def take_new_daily(self) -> NewDaily | None:
        """What has outdated the streaks since this was last asked, if it was one save alone."""
        taken, self._new_daily = self._new_daily, None
        return taken

    def acknowledge(self) -> None:
        """Stop reporting what is in quarantine so far. It is still kept."""
        if self.unreadable():
            with suppress(StorageError):
                self._quarantine.acknowledge(self.quarantined())

    def import_archived(self, lines: Mapping[str, str]) -> Mapping[str, str]:
        """Of one shard's saves, by id, add in a single write those that are new. Returns them."""
        known = [*self._ids(keys.UNDER_WAY), *self._archive.shard(next(iter(lines))), *self._held]
        roots = set(map(root_of, known))
        new = {match_id: line for match_id, line in lines.items() if root_of(match_id) not in roots}
        with suppress(StorageError):
            if new:
                self._storage.remove(keys.INDEX)
                self._outdate(keys.STREAKS)
                self._archive.put(new)
                self._has_read_all = False
            return new
        return {}

    def import_save(self, match_id: str, line: str) -> Merge:
        """Merge a save from elsewhere with its copies here."""
        if line == self._line(match_id):
            return Merge(())
        incoming = save_format.read(line)
        merged = merge(incoming, self.copies(match_id))
        for match in merged.writes:
            self._hold(match, self.load(match.id), line if match is incoming else "")
        self.catch_up()
        return merged

    def import_unreadable(self, entries: Collection[Quarantined], *, reported: bool) -> None:
        """Take text into quarantine. If it was `reported` elsewhere, it is not reported again."""
        for entry in entries:
            with suppress(StorageError):
                self._quarantine.keep(entry)
        if reported and entries:
            with suppress(StorageError):
                self._quarantine.acknowledge(entries)

    def delete(self, ids: Collection[str]) -> None:
        """Delete matches, and the records that go with them. It needs no room."""
        for kind in self.kinds():
            if kind.match_fields:
                self.remove(kind, list(self._records_about(kind, ids)))
        duels = [game for game in map(self.summary, ids) if game and game.mode.by_link]
        with self._deleting():
            self._held = {other: held for other, held in self._held.items() if other not in ids}
            drafts = [line for board, line in self.drafts().items() if board[0] not in ids]
            for key in (keys.STREAKS, keys.INDEX, keys.DRAFT):
                self._storage.remove(key)
            self._archive.remove(ids)
            for match_id in set(ids).intersection(self._ids(keys.UNDER_WAY)):
                self._storage.remove(keys.UNDER_WAY + match_id)
            if drafts:
                self._storage.set(keys.DRAFT, "\n".join(drafts))
        self._note_deleted([f"{root_of(duel.id)}:{duel.players[1].identity}" for duel in duels])

    def remove(self, kind: Kind[Any], ids: Collection[str]) -> None:
        """Delete records, with their parts."""
        gone = set(map(kind.key, ids))
        parts = [part for part in self.kinds() if part.part_of is kind]
        with self._deleting():
            self._outdate()
            self._drop_held(gone)
            for part in (*parts, kind):
                for record_id in self.record_ids(part):
                    if part.whole_key(record_id) in gone:
                        self._storage.remove(part.key(record_id))
        self._note_deleted([kind.key(record_id) for record_id in ids])

    def clear(self, kept: Settings) -> None:
        """Delete all but these settings."""
        with self._deleting(everything=True):
            self._forget_everything()
            for key in set(self._storage.keys()) - {keys.DELETIONS}:
                self._storage.remove(key)
        self.save_settings(kept)

    def catch_up(self) -> None:
        """Try storage again, and write what is held. Caches give way to it."""
        self._storage.failed = False
        self._notice_deletions()
        self._write_held()
        with suppress(StorageError):
            if not self.can_save and (skills := keys_under(self._storage, keys.SKILLS)):
                for key in skills:
                    self._storage.remove(key)
                self._write_held()
        if self.take_miss(keys.INDEX) and self.can_save and self.any_round():
            self.cache(keys.INDEX, write_index(self._archive_index()))

    def repair(self) -> None:
        """Make good what a crash, a write at the same instant or an older version has done."""
        self.catch_up()
        for step in (self._release_readable, self._finish_archiving, self._rewrite_overwritten):
            with suppress(StorageError):
                step()

    def _records_about(self, kind: Kind[Any], match_ids: Collection[str]) -> Iterator[str]:
        for fields in map(checksum.verify, self.record_lines(kind)):
            if any(str(fields.get(name)) in match_ids for name in kind.match_fields):
                yield str(fields.get("id"))

    def _outdate(self, *caches: str) -> None:
        """Drop these caches and the features' own. The loop then writes them anew."""
        if keys.STREAKS in caches:
            self._new_daily = None
        wanted = [key for key in self._missed if key.startswith(keys.DERIVED)]
        for key in {*caches, *wanted, *keys_under(self._storage, keys.DERIVED)}:
            self._storage.remove(key)
            self.note_miss(key)

    def _hold(self, match: Match, before: Match | None, line: str = "") -> None:
        if held := self._held.pop(match.id, None):
            before = held.before
        self._held[match.id] = Held(match, line or save_format.write(match), before)

    def _write_held(self) -> None:
        if self._held_settings:
            with suppress(StorageError):
                settings.write(self._storage, self._quarantine, self.settings())
                self._storage.check()
                self._held_settings = None
        with suppress(StorageError):
            for held in list(self._held.values()):
                self._write(held)
        with suppress(StorageError):
            gone = {key for key in self._based_on if not self._storage.get(key)}
            self._storage.check()
            self._drop_held(gone)
            for kind, record_id in list(self._held_records):
                key = kind.key(record_id)
                self._quarantine.rescue(kind.read, self._storage.get(key))
                self._outdate()
                self._storage.set(key, kind.write(self.record(kind, record_id)))
                del self._held_records[kind, record_id]
            self._based_on.clear()

    def _write(self, held: Held) -> None:
        match, line, before = held
        stored = self._load_stored(match.id)
        deleted = before and not self._line(match.id) and self._read_deletions().latest
        if stored and stored != before and not _replaces(match, stored):
            self._merge(match, stored_stays=True)
        elif stored != match and not deleted:
            self._put(match, line)
        self._storage.check()
        self._written = [written for written in self._written if written != before]
        del self._held[match.id]

    def _merge(self, match: Match, *, stored_stays: bool = False) -> None:
        copies = list(filter(None, map(self._load_stored, self._copy_ids(match.id))))
        for write in merge(match, copies, copies_stay=stored_stays).writes:
            self._put(write, save_format.write(write))

    def _put(self, match: Match, line: str) -> None:
        """Write one save. A crash after any step leaves the old match or the new one."""
        key, storage = keys.UNDER_WAY + match.id, self._storage
        self._quarantine.rescue(partial(self._replay, match.id), storage.get(key))
        if match.done and is_dated(match.id):
            streaks, before = storage.get(keys.STREAKS), self._line(match.id)
            self._outdate(keys.STREAKS)
            if streaks and (after := self._summary(line)):
                self._new_daily = NewDaily(
                    streaks, self._summary(before) if before else None, after
                )
        storage.set(key, line)
        self._written.append(match)
        self._remember(line, match)
        if match.done:
            known = self._cached_index()
            if (
                known is not None
                and (more := known.plus([save_format.read_summary(line)])) != known
            ):
                storage.set(keys.INDEX, write_index(more))
            self._archive.put({match.id: line})
            if storage.get(key) == line:
                storage.remove(key)
        elif (recent := self._recent())[:1] != [match.id]:
            storage.set(
                keys.RECENT, " ".join([*dict.fromkeys([match.id, *recent])][:_RECENT_LIMIT])
            )

    @contextmanager
    def _deleting(self, *, everything: bool = False) -> Iterator[None]:
        """Tell other tabs: before, so that they put nothing back, and after, when there is room."""
        self._storage.failed, self._new_daily = False, None
        self._announce_deletion(everything)
        with suppress(StorageError):
            yield
        self._announce_deletion(everything)
        self.catch_up()

    def _read_deletions(self) -> Deletions:
        return Deletions(*(self._storage.get(keys.DELETIONS) or "").split()[:2])

    def _announce_deletion(self, everything: bool) -> None:
        marks = self._read_deletions()
        mark = fingerprint(marks.latest)
        with suppress(StorageError):
            self._storage.set(keys.DELETIONS, f"{mark} {mark if everything else marks.everything}")

    def _notice_deletions(self) -> None:
        known, marks = self.deletions, self._read_deletions()
        if self.blocked or marks == known:
            return
        self.deletions, self._written = marks, []
        if known and marks.everything not in ("", known.everything):
            self._forget_everything()

    def _note_deleted(self, marks: Collection[str]) -> None:
        if marks:
            self.save_settings(settings.with_deleted(self.settings(), *marks))

    def _drop_held(self, deleted: set[str]) -> None:
        """Forget the changes that wait for room in records that are gone, by their keys."""
        self._based_on -= deleted
        for kind, record_id in list(self._held_records):
            if kind.whole_key(record_id) in deleted:
                del self._held_records[kind, record_id]

    def _forget_everything(self) -> None:
        self._held, self._held_records, self._held_settings = {}, {}, None
        self._quarantine.entries.clear()

    def _rewrite_overwritten(self) -> None:
        """Put back moves that another tab's write has landed on, since storage has no lock."""
        for match in list(self._written):
            if _only_grows(match):
                self._merge(match, stored_stays=True)
        self._storage.check()
        self._written = []

    def _release_readable(self) -> None:
        """Take back what an older version could not read, and moved to quarantine."""
        for entry in self._quarantine.moved():
            with suppress(Unreadable):
                if (match := save_format.read(entry.text)).mode.recorded:
                    self._merge(match)
                self._quarantine.release(entry)
            for kind in self.kinds():
                with suppress(Unreadable):
                    self.put(kind, kind.read(entry.text))
                    if self.can_save:
                        self._quarantine.release(entry)

    def _finish_archiving(self) -> None:
        """Complete any move to the archive that a crash cut short."""
        for match in self._open_matches():
            if self._hides_newer_save(match.id) and (archived := self._load_archived(match.id)):
                self._merge(archived)
            if match.done and self._load_stored(match.id) == match:
                self._put(match, save_format.write(match))

    def _hides_newer_save(self, match_id: str) -> bool:
        """Whether an older version has saved this match again, unable to read the archived one.

        It does so only under an id that is not random, or once its warning has been dismissed.
        """
        if "-" not in match_id and not self._storage.get(keys.ACKNOWLEDGED):
            return False
        line, archived = self._line(match_id), self._archive.shard(match_id).get(match_id)
        with suppress(Unreadable):
            return bool(checksum.verify(line or "")["v"] < checksum.verify(archived or "")["v"])
        return False


def _only_grows(match: Match) -> bool:
    """Whether no tab can have had a reason to take back any of its moves."""
    correctable = any(played.source.told for played in match.rounds)
    return match.mode.recorded and not (match.untouched or correctable)


def _replaces(match: Match, stored: Match) -> bool:
    """Whether nothing is lost by writing `match` over `stored`."""
    return not match.mode.recorded or stored.untouched or includes(match, stored)
