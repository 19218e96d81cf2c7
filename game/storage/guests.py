"""Somebody else's backup. Its games are added, and nothing in it is taken as this player's."""

from game.storage import save_format
from game.storage.backup import Backup, CheckedSave
from game.storage.hashing import fingerprint
from game.storage.ids import GUEST


def guest_id(backup: Backup, save: CheckedSave) -> str:
    return GUEST + fingerprint(f"{backup.settings.identities[-1]}/{save.id}")


def as_guest(backup: Backup, save: CheckedSave, name: str) -> CheckedSave | None:
    """A finished game under its owner's `name`, and as no day's try. None if it went by link."""
    match = save_format.read(save.line)
    if not save.done or match.mode.by_link or match.mode.from_link:
        return None
    if match.mode.shared:
        return save
    owner, mode = match.players[0], match.mode.second_try or match.mode
    name = name if owner.name in ("", backup.settings.name) else owner.name
    match = match._replace(id=guest_id(backup, save), mode=mode, daily=None)
    line = save_format.write(match.with_player(0, owner._replace(name=name)))
    return CheckedSave(match.id, line, True)
