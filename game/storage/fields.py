"""The fields of stored JSON: their checks, the tables that list them, and migrations.

A reader returns the value that a field stands for, or raises Unreadable.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.errors import Refusal
from game.match.seats import clean_name

DAMAGED, NEWER = "save.damaged", "save.newer"

# The most that the stored formats hold. These never follow the rules' limits: a rule may be
# tightened freely, but raising one beyond these takes a new format.
TIME_LIMIT = 2**37  # Unix time, in the year 6325
MOST_LETTERS = 16  # in a player's name
MOST_TITLE_LETTERS = 24  # in a table's label or a circle's name
MOST_HEAD_START = 9
MOST_SHOWN = 6
MOST_RENAMES = 2**20
MOST_SEATS = 6
MOST_WINS = 3
MOST_MOVES = 5000

_LONGEST = 2**30
_REQUIRED: Any = object()

Fields = dict[str, Any]
Steps = Sequence[Callable[[Fields], Fields]]  # the first takes format 1 to format 2, and so on
_Value = TypeVar("_Value")


class Unreadable(Refusal):
    """Stored data that this version cannot use. Its cause is DAMAGED or NEWER."""


def damaged(why: str) -> Unreadable:
    return Unreadable(DAMAGED, f"the saved data is damaged: {why}")


def newer() -> Unreadable:
    return Unreadable(NEWER, "the data was saved by a newer version of the game")


class StoredField(NamedTuple):
    """How one attribute of a value is stored."""

    name: str
    attribute: str
    read: Callable[[Any], Any]
    default: Any = _REQUIRED  # the attribute's value when the field is left out
    write: Callable[[Any], Any] = lambda value: value


class Schema(Generic[_Value]):
    """A table of fields, from which a JSON object is both read and written."""

    def __init__(self, *fields: StoredField) -> None:
        self.names = frozenset(field.name for field in fields)
        self._attributes = [field.attribute for field in fields]
        self._readers = [(field.name, field.read, field.default) for field in fields]
        self._writers = [
            (name, attribute, default, write, _stored_default(default, write))
            for name, attribute, _, default, write in fields
        ]

    def read(self, stored: Fields) -> Fields:
        """The values by attribute. Fields that are not in the table are passed over."""
        return dict(zip(self._attributes, self.read_row(stored), strict=True))

    def read_row(self, stored: Fields) -> list[Any]:
        """The values in the table's order, which is also that in which they are read."""
        row = []
        for name, read, default in self._readers:
            if name in stored:
                row.append(read(stored[name]))
            elif default is _REQUIRED:
                raise damaged(f"{name} is missing")
            else:
                row.append(default)
        return row

    def write(self, value: _Value, **given: object) -> Fields:
        """The fields that are not at their default. `given` stands in for attributes of `value`."""
        fields = {}
        for name, attribute, default, write, stored_default in self._writers:
            own = given[attribute] if attribute in given else getattr(value, attribute)
            if own != default and (stored := write(own)) != stored_default:
                fields[name] = stored
        return fields


def _stored_default(default: object, write: Callable[[Any], Any]) -> object:
    return default if default is None or default is _REQUIRED else write(default)


def only(value: object, *names: Collection[str]) -> Fields:
    """An object that has no other fields than these."""
    if type(value) is not dict or set(value).difference(*names):
        raise damaged("expected an object with no unknown fields")
    return value


def migrate(fields: Fields, steps: Steps) -> Fields:
    """`fields`, which a step may change in place, in the latest format."""
    done = whole(fields.get("v"), TIME_LIMIT, 1) - 1
    if done > len(steps):
        raise newer()
    for step in steps[done:]:
        fields = step(fields)
    return fields


def keep(fields: Fields) -> Fields:
    """The step to a format that only gained fields with defaults."""
    return fields


def whole(value: object, most: int = TIME_LIMIT, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= most:
        raise damaged(f"expected a whole number from {least} to {most}")
    return value


def up_to(most: int, least: int = 0) -> Callable[[object], int]:
    """A reader of a whole number. It calls `whole` only to refuse one, which saves a call."""
    return lambda n: n if type(n) is int and least <= n <= most else whole(n, most, least)


def flag(value: object) -> bool:
    if type(value) is not bool:
        raise damaged("expected true or false")
    return value


def text(value: object, longest: int = _LONGEST) -> str:
    if type(value) is not str or len(value) > longest:
        raise damaged(f"expected text of at most {longest} characters")
    return value


def one_of(*options: str) -> Callable[[Any], str]:
    def read(value: str) -> str:
        if value not in options:
            raise damaged(f"expected one of {options}")
        return value

    return read


def items(value: object, most: int = _LONGEST, least: int = 0) -> list[Any]:
    if type(value) is not list or not least <= len(value) <= most:
        raise damaged(f"expected a list of {least} to {most} items")
    return value


def each(read: Callable[[Any], Any], most: int = _LONGEST, least: int = 0) -> Callable[[Any], Any]:
    """A reader of a list, which gives a tuple."""
    return lambda value: tuple(map(read, items(value, most, least)))


def read_name(value: object, longest: int = MOST_LETTERS) -> str:
    return clean_name(text(value, longest), longest)


def write_name(name: str) -> str:
    return clean_name(name, MOST_LETTERS)


def write_time(moment: float) -> int:
    """A time within the format's range, so that a wrong clock makes nothing unreadable."""
    return min(max(int(moment), 0), TIME_LIMIT)
