"""Exporting and importing backup files."""

from functools import partial

from game.app.actions import Bound, bind
from game.app.effects import IMPORT, Download, PickFile, SlowWrite
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.features.backup import ExportedDialog
from game.slices import Sliced, between
from game.storage.repository import Repository


def file_of(world: World) -> Download:
    from game.storage.backup import export

    return Download(f"nine-cubes-{world.today}.json", export(world.reader, world.now()))


def note_backup(state: State, world: World) -> State:
    """The games are in a file, so the reminder can rest for a week."""
    return state.with_settings(state.settings._replace(backed_up=world.now()))


def export_file(state: State, world: World) -> State:
    file = file_of(world)
    state = state if world.abilities().in_app else note_backup(state, world)
    return state.do(file).go(ExportedDialog(file.name))


def choose_file(state: State, world: World) -> State:
    return state.do(PickFile())


def import_file(state: State, world: World, data: bytes) -> State:
    return state.do(SlowWrite(IMPORT, partial(_read_backup, data)))


def _read_backup(data: bytes, repository: Repository) -> Sliced[Bound]:
    """Check the whole file before anything is merged."""
    from game.features.backup import whose
    from game.features.backup.merging import merging
    from game.storage.backup import read_backup

    try:
        backup = yield from between(0.0, 0.8, read_backup(data, repository.kinds()))
    except Refusal as refusal:
        return bind(_report_refusal, refusal)
    if whose.is_in_doubt(repository.settings(), backup.settings):
        return bind(whose.ask_whose, backup)
    return (yield from between(0.8, 1.0, merging(repository, backup)))


def _report_refusal(state: State, world: World, refusal: Refusal) -> State:
    return state.notify(f"{state.explain(refusal)} {state.t('backup.untouched')}")
