"""Exporting and importing backup files."""

from game.app import routes
from game.app.effects import IMPORT, Download, PickFile, SlowWrite
from game.app.messages import Message
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.slices import Sliced, between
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
        return state.do(ReadBackup(self.data))


class ReadBackup(SlowWrite):
    """Check the whole file before anything is merged."""

    key = IMPORT
    data: bytes

    def perform(self, repository: Repository) -> Sliced[Message]:
        from game.features.backup import whose
        from game.features.backup.merging import merging
        from game.storage.backup import reading

        try:
            backup = yield from between(0.0, 0.8, reading(self.data))
        except Refusal as refusal:
            return NotImported(refusal)
        if whose.is_in_doubt(repository.settings(), backup.settings):
            return whose.Ask(backup)
        return (yield from between(0.8, 1.0, merging(repository, backup)))


class NotImported(Message):
    refusal: Refusal

    def apply(self, state: State, world: World) -> State:
        return state.notify(f"{state.refused(self.refusal)} {state.t('backup.untouched')}")
