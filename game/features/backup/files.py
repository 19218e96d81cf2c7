"""Taking a backup out and in: as a file or, where a download will not do, as text to paste."""

from functools import partial
from typing import NamedTuple

from game.app import sharing
from game.app.effects import Download, PickFile, ShareFile, SlowWrite
from game.app.page import Page
from game.app.reading import reading_first
from game.app.state import State
from game.app.world import World
from game.features.backup import IMPORT, ExportedDialog, markup
from game.ui.markup import Markup


class _Downloaded(NamedTuple):
    """The open dialog's file has gone to the browser."""


def _file_name(world: World) -> str:
    return f"nine-cubes-{world.today}.json"


def file_of(world: World) -> Download:
    from game.storage.backup import export

    return Download(_file_name(world), export(world.reader, world.now()))


def note_backup(state: State, world: World) -> State:
    """The games are in a file, so the reminder can rest for a week."""
    return state.with_settings(state.settings._replace(backed_up=world.now()))


def export_file(state: State, world: World) -> State:
    return state.go(ExportedDialog(_file_name(world)))


def _download(state: State, world: World) -> State:
    """Once, as the dialog opens."""
    if state.find(_Downloaded) is not None:
        return state
    state = state if world.abilities().in_app else note_backup(state, world)
    return state.put(_Downloaded()).do(file_of(world))


def choose_file(state: State, world: World) -> State:
    return state.do(PickFile())


def import_file(state: State, world: World, data: bytes) -> State:
    from game.features.backup.importing import import_backup

    return state.do(SlowWrite(IMPORT, partial(import_backup, data)))


def _share_backup(state: State, world: World) -> State:
    """As plain text, since Chrome shares no JSON files."""
    file = file_of(world)
    return state.do(ShareFile(file.name.replace(".json", ".txt"), file.text, note_backup))


def _confirm_saved(state: State, world: World) -> State:
    return note_backup(state.close_dialog(), world)


def _import_pasted(state: State, world: World) -> State:
    text = state.typed.get("backup", "").strip()
    if not text:
        return state.complain(state.t("transfer.empty"))
    state = state.close_dialog().fill_in("backup", "")
    return import_file(state, world, text.encode(errors="replace"))


def _report_copied(state: State, world: World) -> State:
    """The toast for a message to a friend would be wrong here."""
    return state.notify(state.t("transfer.copied"))


def _backup(state: State, world: World) -> sharing.Outgoing:
    return sharing.Outgoing(file_of(world).text, then=_report_copied)


def _show_export(state: State, world: World) -> Markup:
    name, can = state.route(ExportedDialog).file_name, world.abilities()
    return markup.export_dialog(state.t, name, shares_files=can.shares_files, in_app=can.in_app)


def _show_paste(state: State, world: World) -> Markup:
    return markup.paste_dialog(state.t, state.typed.get("backup", ""), state.error)


COPY_BACKUP = sharing.control(sharing.copy, _backup)
EXPORTED = reading_first(
    Page(
        _show_export,
        {"share-file": _share_backup, "confirm": _confirm_saved},
        keeps=(_Downloaded,),
        prepare=_download,
    )
)
PASTE = Page(_show_paste, {"confirm": _import_pasted})
INSTALL = Page(lambda state, world: markup.install(state.t))
