"""Ids of matches, and identities: each browser's random mark, which tells players apart in links.

Copies of a match that went different ways share a root: "root", "root.branch".
"""

import re
from collections.abc import Callable

from game.match.seats import Player
from game.storage.fields import (
    MOST_RENAMES,
    Schema,
    StoredField,
    damaged,
    read_name,
    text,
    up_to,
    write_name,
)

ROOT_LIMIT = 40  # characters
GUEST = "guest_"  # begins the id of a game that came in somebody else's backup

_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_NEW_LENGTH = 10
_IDENTITY_LENGTH = 8
_SHAPE = re.compile(rf"[\w-]{{1,{ROOT_LIMIT}}}(\.\w{{1,20}})?", re.ASCII)
_NUMBERED = re.compile(r"(.+-[0-9]+)-[0-9]+")
_DATED = re.compile(r".+-[0-9]{4}-[0-9]{2}-[0-9]{2}")


def new_id(randrange: Callable[[int], int]) -> str:
    """A fresh id, given a source such as `random.Random.randrange`."""
    return "".join(_LETTERS[randrange(len(_LETTERS))] for _ in range(_NEW_LENGTH))


def is_id(text: object) -> bool:
    return isinstance(text, str) and _SHAPE.fullmatch(text) is not None


def read_id(value: object) -> str:
    if type(value) is not str or not _SHAPE.fullmatch(value):
        raise damaged("expected an id")
    return value


def root_of(match_id: str) -> str:
    return match_id.partition(".")[0]


def series_of(match_id: str) -> str | None:
    """An id that ends in numbers, without the last: "daily-2026-12", "ladder-3". Otherwise None."""
    numbered = _NUMBERED.fullmatch(root_of(match_id))
    return numbered[1] if numbered else None


def is_dated(match_id: str) -> bool:
    return _DATED.fullmatch(root_of(match_id)) is not None


def new_identity(randrange: Callable[[int], int]) -> str:
    return new_id(randrange)[:_IDENTITY_LENGTH]


def read_identity(value: object) -> str:
    mark = text(value)
    if len(mark) != _IDENTITY_LENGTH or mark.strip(_LETTERS):
        raise damaged("an identity is not eight digits and small letters")
    return mark


NAME = StoredField("name", "name", read_name, "", write_name)
RENAMES = StoredField("renames", "renames", up_to(MOST_RENAMES), 0)
# Somebody in a record, whom links have told of.
PERSON = Schema[Player](StoredField("identity", "identity", read_identity), NAME, RENAMES)
