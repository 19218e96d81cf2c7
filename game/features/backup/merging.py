"""Merging a backup that has been checked, and saying what came of it."""

from game.app.messages import Message
from game.app.state import State
from game.app.world import World
from game.slices import Sliced
from game.stats import people
from game.stats.figures import Record
from game.storage.backup import Backup
from game.storage.repository import Repository
from game.storage.restore import restoring


def merging(repository: Repository, backup: Backup) -> Sliced[Message]:
    before = repository.settings()
    restored = yield from restoring(repository, backup)
    repository.save_settings(people.follow_imported_renaming(repository, before))
    records = restored.records
    years = records.get("circle-year", ())  # each id is "<circle's id>-<year>"
    circles = {*records.get("circle", ()), *(year.partition("-")[0] for year in years)}
    games, tables = restored.added + restored.updated, len(records.get("group", ()))
    return Imported(games, tables, len(circles), restored.unreadable)


class Imported(Message):
    games: int  # added or brought up to date
    tables: int
    circles: int
    unreadable: int

    def apply(self, state: State, world: World) -> State:
        t = state.t
        told = (
            t("backup.imported", count=self.games) if self.games else "",
            t("backup.tables", count=self.tables) if self.tables else "",
            t("backup.circles", count=self.circles) if self.circles else "",
            t("backup.kept", count=self.unreadable) if self.unreadable else "",
        )
        text = " ".join(filter(None, told)) or t("backup.same")
        waiting = "" if world.reader.can_save else f" {t('backup.waiting')}"
        return state.forget(Record).notify(text + waiting)
