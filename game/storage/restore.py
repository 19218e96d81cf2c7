"""Merges a backup into this device's repository."""

from collections import Counter, defaultdict
from typing import NamedTuple

from game.slices import Sliced
from game.storage import settings
from game.storage.archive import shard_of
from game.storage.backup import Backup, CheckedSave
from game.storage.fields import NEWER
from game.storage.quarantine import Quarantined
from game.storage.records import UnknownRecord
from game.storage.repository import Repository


class Restored(NamedTuple):
    added: int  # games
    updated: int
    unchanged: int
    unreadable: int  # kept in quarantine
    records: dict[str, set[str]]  # the ids that were added or updated, by the name of their kind


def restoring(repository: Repository, backup: Backup) -> Sliced[Restored]:
    """What storage has no room for is held, like any other change."""
    repository.save_settings(settings.imported(repository.settings(), backup.settings))
    games = yield from _merging(repository, backup.saves)
    records = defaultdict(set)
    for kind, line in backup.records:
        yield 1.0
        value = kind.read(line)
        if repository.put(kind, value):
            records[kind.name].add(value.id)
        elif isinstance(value, UnknownRecord) and repository.record(kind, value.id) != value:
            # A copy of the game that knows its kind takes it from there, and merges the two.
            repository.import_unreadable([Quarantined(NEWER, line)], reported=True)
    repository.import_unreadable(backup.quarantined, reported=True)
    repository.import_unreadable(backup.unreadable, reported=False)
    repository.repair()
    counts = games["added"], games["updated"], games["unchanged"]
    return Restored(*counts, len(backup.unreadable), dict(records))


def _merging(repository: Repository, saves: list[CheckedSave]) -> Sliced[Counter[str]]:
    """Shard by shard, since most of a large backup can be added without a merge."""
    shards, outcomes = defaultdict(list), Counter[str]()
    for save in sorted(saves):
        shards[shard_of(save.id)].append(save)
    for shard in shards.values():
        done = {save.id: save.line for save in shard if save.done}
        new = repository.import_archived(done) if done else {}
        for save in shard:
            if new.get(save.id) == save.line:
                outcomes["added"] += 1
            else:
                writes, added = repository.import_save(save.id, save.line)
                outcomes["added" if added else "updated" if writes else "unchanged"] += 1
            yield outcomes.total() / len(saves)
    return outcomes
