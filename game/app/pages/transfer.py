"""Taking games elsewhere when a download will not do: in-app browsers, and the iOS home screen."""

from game.app.effects import ShareFile
from game.app.messages import Message
from game.app.page import Page
from game.app.pages import backup, sharing
from game.app.state import State
from game.app.world import World
from game.ui.markup import Markup
from game.ui.screens import transfer


class ShareBackup(Message):
    def apply(self, state: State, world: World) -> State:
        """As plain text, since Chrome shares no JSON files."""
        file = backup.file_of(world)
        return state.do(ShareFile(file.name.replace(".json", ".txt"), file.text))


class ImportPasted(Message):
    def apply(self, state: State, world: World) -> State:
        text = state.typed.get("backup", "").strip()
        if not text:
            return state._replace(error=state.t("transfer.empty")).announce(
                state.t("transfer.empty")
            )
        state = state._replace(trail=state.pages, typed={**state.typed, "backup": ""})
        return backup.Import(text.encode(errors="replace")).apply(state, world)


class Copied(Message):
    """The toast for a message to a friend would be wrong here."""

    def apply(self, state: State, world: World) -> State:
        return state.notify(state.t("transfer.copied"))


def _backup(state: State, world: World) -> sharing.Outgoing:
    return sharing.Outgoing(backup.file_of(world).text, then=Copied())


def _show_exported(state: State, world: World) -> Markup:
    can_share = world.abilities().shares_files
    return transfer.exported(state.t, state.about("exported"), can_share=can_share)


def _show_paste(state: State, world: World) -> Markup:
    return transfer.paste(state.t, state.typed.get("backup", ""), state.error)


COPYING = {"copy-backup": sharing.copies(_backup)}
EXPORTED = Page(_show_exported, {"share-file": ShareBackup, **COPYING})
PASTE = Page(_show_paste, {"confirm": ImportPasted})
INSTALL = Page(lambda state, world: transfer.install(state.t), COPYING)
