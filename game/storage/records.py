"""Records: what is stored besides matches and settings, such as a group's table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


Value = TypeVar("Value", bound=_HasId)


@dataclass(frozen=True, eq=False)
class Kind(Generic[Value]):
    """A record lies under the key "<name>:<id>", and in a backup's list "<name>s"."""

    name: str
    read: Callable[[str], Value]  # raises Unreadable
    write: Callable[[Value], str]
    merge: Callable[[Value, Value], Value]  # all that two copies know
    part_of: "Kind[Any] | None" = None  # each goes with a record of that kind: "<its id>-<more>"

    def key(self, record_id: str = "") -> str:
        return f"{self.name}:{record_id}"

    def whole_key(self, record_id: str) -> str:
        """The key of the record that it is a part of, or else its own."""
        whole = self.part_of
        return whole.key(record_id.partition("-")[0]) if whole else self.key(record_id)
