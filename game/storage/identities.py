"""Identities: each browser's random mark, by which links tell one player from another."""

from collections.abc import Callable

from game.match.seats import IDENTITY_LENGTH
from game.storage.fields import damaged, text
from game.storage.ids import new_id

IDENTITIES_LIMIT = 16  # on one device: its own, and those that backups have brought


def new_identity(randrange: Callable[[int], int]) -> str:
    return new_id(randrange)[:IDENTITY_LENGTH]


def checked_identity(value: object) -> str:
    mark = text(value, IDENTITY_LENGTH)
    if len(mark) < IDENTITY_LENGTH or mark.strip("0123456789abcdefghijklmnopqrstuvwxyz"):
        raise damaged("an identity is not eight digits and small letters")
    return mark
