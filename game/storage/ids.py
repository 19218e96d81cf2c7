"""Match ids. Copies of a match that went different ways share a root: "root", "root.branch"."""

import re
from collections.abc import Callable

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
