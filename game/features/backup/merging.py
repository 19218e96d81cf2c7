"""Merging a backup that has been checked, and saying what came of it."""

from game.app.actions import Bound, bind
from game.app.state import State
from game.app.world import World
from game.slices import Sliced
from game.stats import people
from game.stats.figures import Record
from game.storage.backup import Backup
from game.storage.repository import Repository
from game.storage.restore import restoring


def merging(repository: Repository, backup: Backup) -> Sliced[Bound]:
    before = repository.settings()
    restored = yield from restoring(repository, backup)
    repository.save_settings(people.follow_imported_renaming(repository, before))
    records = restored.records
    years = records.get("circle-year", ())  # each id is "<circle's id>-<year>"
    circles = {*records.get("circle", ()), *(year.partition("-")[0] for year in years)}
    games, tables = restored.added + restored.updated, len(records.get("group", ()))
    return bind(_report_import, games, tables, len(circles), restored.unreadable)


def _report_import(
    state: State, world: World, games: int, tables: int, circles: int, unreadable: int
) -> State:
    t = state.t
    told = (
        t("backup.imported", count=games) if games else "",
        t("backup.tables", count=tables) if tables else "",
        t("backup.circles", count=circles) if circles else "",
        t("backup.kept", count=unreadable) if unreadable else "",
    )
    text = " ".join(filter(None, told)) or t("backup.same")
    waiting = "" if world.reader.can_save else f" {t('backup.waiting')}"
    return state.forget(Record).notify(text + waiting)
