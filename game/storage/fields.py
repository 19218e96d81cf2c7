"""Checks for the fields of parsed JSON. Each returns its value or raises Unreadable."""

from typing import Any, TypeVar

from game.core.errors import Refusal

TIME_LIMIT = 2**37  # Unix time, in the year 6325
DAMAGED, NEWER = "save.damaged", "save.newer"

_LONGEST = 2**30

Fields = dict[str, Any]
_Option = TypeVar("_Option")


class Unreadable(Refusal):
    """Stored data that this version cannot use. Its cause is DAMAGED or NEWER."""


def damaged(why: str) -> Unreadable:
    return Unreadable(DAMAGED, f"the saved data is damaged: {why}")


def newer() -> Unreadable:
    return Unreadable(NEWER, "the data was saved by a newer version of the game")


def whole(value: object, most: int, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= most:
        raise damaged(f"expected a whole number from {least} to {most}")
    return value


def flag(value: object) -> bool:
    if type(value) is not bool:
        raise damaged("expected true or false")
    return value


def text(value: object, longest: int = _LONGEST) -> str:
    if type(value) is not str or len(value) > longest:
        raise damaged(f"expected text of at most {longest} characters")
    return value


def one_of(value: Any, options: tuple[_Option, ...]) -> _Option:
    if value not in options:
        raise damaged(f"expected one of {options}")
    return options[options.index(value)]


def items(value: object, most: int = _LONGEST, least: int = 0) -> list[Any]:
    if type(value) is not list or not least <= len(value) <= most:
        raise damaged(f"expected a list of {least} to {most} items")
    return value


def named(value: object, names: frozenset[str]) -> Fields:
    if type(value) is not dict or not names.issuperset(value):
        raise damaged(f"expected an object with no other fields than {sorted(names)}")
    return value


def truthy(**fields: object) -> Fields:
    """For writing: the fields that are not empty, zero or false."""
    return {name: value for name, value in fields.items() if value}
