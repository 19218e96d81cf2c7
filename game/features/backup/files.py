"""Exporting and importing backup files."""

from game.app import routes
from game.app.effects import IMPORT, Download, PickFile, SlowWrite
from game.app.messages import Message
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.slices import Sliced
from game.stats import people
from game.stats.figures import Record
from game.storage.repository import Repository


def file_of(world: World) -> Download:
    from game.storage.backup import export

    return Download(f"nine-cubes-{world.today}.json", export(world.reader, world.now()))


class NoteBackup(Message):
    """The games are in a file, so the reminder can rest for a week."""

    def apply(self, state: State, world: World) -> State:
        return state.with_settings(state.settings._replace(backed_up=world.now()))


class Export(Message):
    def apply(self, state: State, world: World) -> State:
        file = file_of(world)
        state = state if world.abilities().in_app else NoteBackup().apply(state, world)
        return state.do(file).go(routes.Exported(file.name))


class ChooseFile(Message):
    def apply(self, state: State, world: World) -> State:
        return state.do(PickFile())


class Import(Message):
    data: bytes

    def apply(self, state: State, world: World) -> State:
        return state.do(MergeBackup(self.data))


class MergeBackup(SlowWrite):
    key = IMPORT
    data: bytes

    def perform(self, repository: Repository) -> Sliced[Message]:
        from game.storage.restore import restoring

        before = repository.settings()
        try:
            restored = yield from restoring(repository, self.data)
        except Refusal as refusal:
            return NotImported(refusal)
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


class NotImported(Message):
    refusal: Refusal

    def apply(self, state: State, world: World) -> State:
        return state.notify(f"{state.refused(self.refusal)} {state.t('backup.untouched')}")
