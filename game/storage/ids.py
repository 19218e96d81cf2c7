"""Ids of matches, and identities: each browser's random mark, which tells players apart in links.

Copies of a match that went different ways share a root: "root", "root.branch".
"""

import re
from collections.abc import Callable

from game.match.seats import IDENTITY_LENGTH, NAME_LIMIT, RENAME_LIMIT, Player, clean_name
from game.storage.fields import Fields, damaged, text, truthy, whole

ROOT_LIMIT = 40  # characters
GUEST = "guest_"  # begins the id of a game that came in somebody else's backup

_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_NEW_LENGTH = 10
_SHAPE = re.compile(rf"[\w-]{{1,{ROOT_LIMIT}}}(\.\w{{1,20}})?", re.ASCII)
_NUMBERED = re.compile(r"(.+-[0-9]+)-[0-9]+")
_DATED = re.compile(r".+-[0-9]{4}-[0-9]{2}-[0-9]{2}")


def new_id(randrange: Callable[[int], int]) -> str:
    """A fresh id, given a source such as `random.Random.randrange`."""
    return "".join(_LETTERS[randrange(len(_LETTERS))] for _ in range(_NEW_LENGTH))


def is_id(text: object) -> bool:
    return isinstance(text, str) and _SHAPE.fullmatch(text) is not None


def root_of(match_id: str) -> str:
    return match_id.partition(".")[0]


def series_of(match_id: str) -> str | None:
    """An id that ends in numbers, without the last: "daily-2026-12", "ladder-3". Otherwise None."""
    numbered = _NUMBERED.fullmatch(root_of(match_id))
    return numbered[1] if numbered else None


def is_dated(match_id: str) -> bool:
    return _DATED.fullmatch(root_of(match_id)) is not None


IDENTITIES_LIMIT = 16  # on one device: its own, and those that backups have brought
PLAYER_FIELDS = frozenset(("identity", "name", "renames"))


def new_identity(randrange: Callable[[int], int]) -> str:
    return new_id(randrange)[:IDENTITY_LENGTH]


def read_identity(value: object) -> str:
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
        identity=read_identity(fields.get("identity")),
        renames=whole(fields.get("renames", 0), RENAME_LIMIT),
    )
