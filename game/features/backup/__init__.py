"""Exporting, importing and deleting what is stored."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.app.feature import BANNERS, DERIVED, Feature, Slot
from game.app.navigation import opens
from game.app.page import Page
from game.app.routes import Dialog, Route
from game.app.state import State
from game.app.world import World
from game.features import home
from game.match.seats import Player
from game.storage.save_format import Summary
from game.ui.i18n import Words
from game.ui.markup import Child, Markup

if TYPE_CHECKING:
    from game.storage.backup import Backup


class DeleteScreen(Route):
    page = "delete:DELETE"


class InstallScreen(Route):
    page = "files:INSTALL"


class DeleteGameDialog(Dialog):
    page = "delete:GAME"
    match_id: str


class DeleteOldestDialog(Dialog):
    page = "delete:OLDEST"
    until: int  # Unix time


class DeleteAllDialog(Dialog):
    page = "delete:ALL"


class ExportedDialog(Dialog):
    page = "files:EXPORTED"
    file_name: str


class WhoseBackupDialog(Dialog):
    page = "importing:WHOSE"


class PasteBackupDialog(Dialog):
    page = "files:PASTE"


class StoredGames(NamedTuple):
    """What the page that makes room lists. It is kept, since sorting years of games takes long."""

    newest_first: list[Summary]
    spare: list[Summary]  # neither under way, nor what a calendar or the ladder rests on


class Spare(NamedTuple):
    """What a feature adds to the page that makes room."""

    page: Page  # it shows a card, and its controls and state become that page's
    button: Callable[[State], Child]  # beside those that delete many games
    warning: Callable[[State, World, str], str]  # of what would go with a match, given its id


SPARES: Slot[Spare] = Slot()
REPORTS: Slot[Callable[[Words, Mapping[str, set[str]]], str]] = Slot()  # of imported ids, by kind
PLAYERS: Slot[Callable[["Backup"], Iterable[Player]]] = Slot()  # those whom a backup's records name

IMPORT = "import"  # the key of the write that merges a backup


def show_card(state: State) -> Markup:
    """The card that exports, imports and deletes, for other features' pages."""
    from game.features.backup.markup import backup_card

    return backup_card(state.t, importing=IMPORT in state.running)


FEATURE = Feature(
    __name__,
    controls={
        "copy-backup": "files:COPY_BACKUP",
        "delete": opens(DeleteScreen),
        "export": "files:export_file",
        "install": opens(InstallScreen),
        "paste-backup": opens(PasteBackupDialog),
        "pick-file": "files:choose_file",
    },
    fills=(
        DERIVED.fill(StoredGames),
        BANNERS.fill("banners:banners"),
        home.REMINDERS.fill("banners:backup_reminder"),
    ),
)
