"""Taking games elsewhere when a download will not do: in-app browsers, and the iOS home screen."""

from game.app import sharing
from game.app.effects import ShareFile
from game.app.page import Page
from game.app.state import State
from game.app.world import Abilities, World
from game.features.backup import ExportedDialog
from game.features.backup import files as backup
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.widgets import (
    actions,
    bar,
    button,
    confirm,
    dialog,
    form_dialog,
    heading,
    screen,
    text_area,
)


def _copy(t: Words, look: str = "plain") -> Markup:
    return button("copy-backup", icon("copy"), t("transfer.copy"), look=look)


def exported(t: Words, name: str, abilities: Abilities) -> Markup:
    """A page is never told whether its download was saved. Inside an app, the player is asked."""
    share = (
        button("share-file", icon("share"), t("transfer.share")) if abilities.shares_files else None
    )
    return dialog(
        t,
        "exported",
        t("transfer.title"),
        el("p", t("transfer.asked")),
        el("p.file-name", name, translate="no"),
        el("p", t("transfer.not-there")),
        actions(share, _copy(t), confirm(t("transfer.saved")) if abilities.in_app else None),
    )


def paste(t: Words, text: str, error: str) -> Markup:
    box = text_area("backup", t("transfer.paste-label"), text, error)
    return form_dialog(t, "paste-backup", t("transfer.paste"), t("backup.import"), box)


def _step(text: str, *more: Child) -> Markup:
    return el("li.card", el("div", el("p", text), more))


def install(t: Words) -> Markup:
    steps = (
        _step(t("install.copy"), actions(_copy(t, "main"))),
        _step(t("install.add"), el("p.gesture", icon("share"), icon("next"), icon("install"))),
        _step(t("install.paste", button=t("transfer.paste"))),
    )
    column = el(
        "div.column",
        el("p", t("install.why")),
        el("ol.steps", steps),
        el("p.note", t("install.links")),
    )
    return screen("install", bar(t, heading(t("install.title"))), column)


def _share_backup(state: State, world: World) -> State:
    """As plain text, since Chrome shares no JSON files."""
    file = backup.file_of(world)
    return state.do(ShareFile(file.name.replace(".json", ".txt"), file.text, backup.note_backup))


def _confirm_saved(state: State, world: World) -> State:
    return backup.note_backup(state.close_dialog(), world)


def _import_pasted(state: State, world: World) -> State:
    text = state.typed.get("backup", "").strip()
    if not text:
        return state.complain(state.t("transfer.empty"))
    state = state.close_dialog().fill_in("backup", "")
    return backup.import_file(state, world, text.encode(errors="replace"))


def _report_copied(state: State, world: World) -> State:
    """The toast for a message to a friend would be wrong here."""
    return state.notify(state.t("transfer.copied"))


def _backup(state: State, world: World) -> sharing.Outgoing:
    return sharing.Outgoing(backup.file_of(world).text, then=_report_copied)


def _show_exported(state: State, world: World) -> Markup:
    return exported(state.t, state.route(ExportedDialog).file_name, world.abilities())


def _show_paste(state: State, world: World) -> Markup:
    return paste(state.t, state.typed.get("backup", ""), state.error)


COPY_BACKUP = sharing.control(sharing.copy, _backup)
EXPORTED = Page(_show_exported, {"share-file": _share_backup, "confirm": _confirm_saved})
PASTE = Page(_show_paste, {"confirm": _import_pasted})
INSTALL = Page(lambda state, world: install(state.t))
