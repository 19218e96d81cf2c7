"""Records: what is stored besides matches and settings, such as a group's table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar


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

    def key(self, record_id: str = "") -> str:
        return f"{self.name}:{record_id}"
