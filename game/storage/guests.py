"""Somebody else's backup. Its games are added, and nothing in it is taken as this player's."""

from game.storage import save_format
from game.storage.backup import Backup, CheckedSave
from game.storage.hashing import fingerprint
from game.storage.ids import GUEST


def guest_id(backup: Backup, save: CheckedSave) -> str:
    return GUEST + fingerprint(f"{backup.settings.identities[-1]}/{save.id}")


def as_guest(backup: Backup, save: CheckedSave, name: str) -> CheckedSave:
    """A finished game under its owner's name. It is no longer a day's try, nor played by link."""
    match = save_format.read(save.line)
    if match.mode.shared:
        return save
    mode = match.mode.second_try if match.daily else None
    owner = match.players[0]._replace(
        name=match.players[0].usual_name or name, identity="", renames=0
    )
    match = match.with_player(0, owner)._replace(
        id=guest_id(backup, save), mode=mode or match.mode, daily=None, follows="", claimed=""
    )
    return CheckedSave(match.id, save_format.write(match), True)
