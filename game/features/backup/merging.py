"""Merging a backup that has been checked, and saying what came of it."""

from game.app.actions import Bound, bind
from game.app.feature import forget_derived
from game.app.state import State
from game.app.world import World
from game.features.backup import REPORTS
from game.slices import Sliced
from game.stats import people
from game.storage.backup import Backup, Restored, restore_backup
from game.storage.repository import Repository


def merging(repository: Repository, backup: Backup) -> Sliced[Bound]:
    before = repository.settings()
    restored = yield from restore_backup(repository, backup)
    repository.save_settings(people.follow_imported_renaming(repository, before))
    return bind(_report_import, restored)


def _report_import(state: State, world: World, restored: Restored) -> State:
    t, games = state.t, restored.added + restored.updated
    told = (
        t("backup.imported", count=games) if games else "",
        *(report(t, restored.records) for report in REPORTS),
        t("backup.kept", count=restored.unreadable) if restored.unreadable else "",
    )
    text = " ".join(filter(None, told)) or t("backup.same")
    waiting = "" if world.reader.can_save else f" {t('backup.waiting')}"
    return forget_derived(state).notify(text + waiting)
