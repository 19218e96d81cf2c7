"""Identities: each browser's random mark, by which links tell one player from another."""

from collections.abc import Callable

from game.match.seats import IDENTITY_LENGTH, NAME_LIMIT, RENAME_LIMIT, Player, clean_name
from game.storage.fields import Fields, damaged, text, truthy, whole
from game.storage.ids import new_id

IDENTITIES_LIMIT = 16  # on one device: its own, and those that backups have brought
PLAYER_FIELDS = frozenset(("identity", "name", "renames"))


def new_identity(randrange: Callable[[int], int]) -> str:
    return new_id(randrange)[:IDENTITY_LENGTH]


def checked_identity(value: object) -> str:
    mark = text(value, IDENTITY_LENGTH)
    if len(mark) < IDENTITY_LENGTH or mark.strip("0123456789abcdefghijklmnopqrstuvwxyz"):
        raise damaged("an identity is not eight digits and small letters")
    return mark


def player_fields(player: Player) -> Fields:
    """Somebody in a table or a circle, as stored."""
    return truthy(identity=player.identity, name=clean_name(player.name), renames=player.renames)


def read_player(fields: Fields) -> Player:
    return Player(
        clean_name(text(fields.get("name", ""), NAME_LIMIT)),
        identity=checked_identity(fields.get("identity")),
        renames=whole(fields.get("renames", 0), RENAME_LIMIT),
    )
