"""Merges a backup into this device's repository."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.core.errors import Refusal
from game.slices import Sliced, between, finish
from game.storage import groups, index, saves, settings
from game.storage.backend import StorageError
from game.storage.backup import SLICE, Backup, Save, reading
from game.storage.ids import root_of
from game.storage.journal import Journal
from game.storage.merge import merge
from game.storage.repository import Repository
from game.storage.store import Store

_Outcome = Literal["added", "updated", "unchanged"]


class Restored(NamedTuple):
    """Counts of matches and groups."""

    added: int
    updated: int
    unchanged: int
    unreadable: int = 0  # kept in quarantine


def restore(repository: Repository, data: bytes) -> Restored:
    return finish(restoring(repository, data))


def restoring(repository: Repository, data: bytes) -> Sliced[Restored]:
    """Check the whole file, then merge it. A Refusal leaves the repository as it was."""
    backup = yield from between(0.0, 0.8, reading(data))
    journal = Journal(repository.storage)
    try:
        restored = yield from between(0.8, 1.0, _merging(backup, journal))
    except StorageError:
        journal.undo()
        raise Refusal("backup.no-room", "storage is full or blocked") from None
    repository.repair()
    return restored


def _merging(backup: Backup, journal: Journal) -> Sliced[Restored]:
    store = Store(journal)
    outcomes = Counter[_Outcome]()
    yield 0.0
    for batch in _batches(sorted(backup.saves)):
        yield outcomes.total() / len(backup.saves)
        outcomes.update(_merge_save(store, save) for save in batch)
        journal.commit()
    for line in backup.groups:
        yield 1.0
        outcomes["updated" if store.put_group(groups.read(line)) else "unchanged"] += 1
        journal.commit()
    _merge_rest(store, backup)
    journal.commit()
    counts = outcomes["added"], outcomes["updated"], outcomes["unchanged"]
    return Restored(*counts, len(backup.unreadable))


def _batches(checked: Sequence[Save]) -> Iterator[Sequence[Save]]:
    start = work = 0
    for end, save in enumerate(checked, 1):
        work += len(save.line)
        if work >= SLICE or end == len(checked):
            yield checked[start:end]
            start, work = end, 0


def _merge_save(store: Store, save: Save) -> _Outcome:
    if store.line(save.id) == save.line:
        return "unchanged"
    copies = store.copies(root_of(save.id))
    if not copies:
        store.storage.remove(index.KEY)  # quicker to build again than to keep up
        store.put_line(save.id, save.line, save.done)
        return "added"
    writes, added = merge(saves.read(save.line), copies)
    for match in writes:
        store.put_line(match.id, saves.write(match), match.done)
    return "added" if added else "updated" if writes else "unchanged"


def _merge_rest(store: Store, backup: Backup) -> None:
    """What was in quarantine was reported on its own device, so it is kept without a word."""
    mine = settings.load(store.storage, store.quarantine)
    if (merged := settings.imported(mine, backup.settings)) != mine:
        settings.store(store.storage, store.quarantine, merged)
    for entry in backup.quarantined + backup.unreadable:
        store.quarantine.keep(entry)
    if backup.quarantined:
        store.quarantine.acknowledge(backup.quarantined)
