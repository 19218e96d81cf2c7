"""Records: what features store besides matches and settings. Storage knows only their kinds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.storage import checksum, keys
from game.storage.fields import text


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


Value = TypeVar("Value", bound=_HasId)


@dataclass(frozen=True, eq=False)
class Kind(Generic[Value]):
    """A kind of record. Each is a line with a checksum and an "id".

    It lies under the key "<name>:<id>", and in a backup's list "<name>s".
    """

    name: str
    read: Callable[[str], Value]  # raises Unreadable
    write: Callable[[Value], str]
    merge: Callable[[Value, Value], Value]  # all that two copies know
    part_of: "Kind[Any] | None" = None  # each goes with a record of that kind: "<its id>-<more>"
    match_fields: tuple[str, ...] = ()  # it is deleted with any match whose id is in one of these

    def key(self, record_id: str = "") -> str:
        return f"{self.name}:{record_id}"

    def whole_key(self, record_id: str) -> str:
        """The key of the record that it is a part of, or else its own."""
        whole = self.part_of
        return whole.key(record_id.partition("-")[0]) if whole else self.key(record_id)


Kinds = Callable[[], Sequence[Kind[Any]]]  # a function, so that their modules load only when wanted


class UnknownRecord(NamedTuple):
    """A record of a kind that this copy of the game lacks. It is carried along unread."""

    id: str
    line: str


def is_kind_name(name: str) -> bool:
    """Whether a feature could have a kind of that name. Storage's own prefixes are taken."""
    return bool(re.fullmatch("[a-z][a-z_-]*", name)) and f"{name}:" not in keys.PREFIXES


@cache
def unknown_kind(name: str) -> Kind[UnknownRecord]:
    """A stand-in for a kind that this copy lacks. It cannot merge, so the first copy stays."""
    return Kind(name, _read_unknown, lambda record: record.line, lambda first, _: first)


def _read_unknown(line: str) -> UnknownRecord:
    return UnknownRecord(text(checksum.verify(line).get("id")), line)
