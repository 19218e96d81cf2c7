"""Data that cannot be read. It stays where it lies, and moves only if its place is needed."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.storage.backend import Storage, keys_under
from game.storage.fields import Unreadable
from game.storage.hashing import fingerprint

CAUSES = ("save.damaged", "save.newer")

_PREFIX = "aside:"
_ACKNOWLEDGED = "acknowledged"
_Read = TypeVar("_Read")


class Find(NamedTuple):
    cause: str
    text: str


class Aside:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.finds: dict[str, Find] = {}  # by fingerprint: all that was met since the page opened
        self._acknowledged: set[str] = set()

    def attempt(self, read: Callable[[str], _Read], text: str) -> _Read | None:
        """What `read` makes of `text`. If it is unreadable: None, and the find is noted."""
        try:
            return read(text)
        except Unreadable as refusal:
            self.finds[fingerprint(text)] = Find(refusal.cause, text)
            return None

    def rescue(self, read: Callable[[str], object], text: str | None) -> None:
        """Call before overwriting `text`: if it is unreadable, it is copied to a key of its own."""
        if text is not None and self.attempt(read, text) is None:
            self.keep(self.finds[fingerprint(text)])

    def keep(self, find: Find) -> None:
        self._storage.set(f"{_PREFIX}{find.cause}:{fingerprint(find.text)}", find.text)

    def refresh(self) -> None:
        """Learn what was moved and acknowledged on earlier visits and in other tabs."""
        for key in keys_under(self._storage, _PREFIX):
            cause, _, mark = key.removeprefix(_PREFIX).partition(":")
            if mark not in self.finds and cause in CAUSES:
                text = self._storage.get(key) or ""
                self.finds[fingerprint(text)] = Find(cause, text)
        if self.finds:
            self._acknowledged.update((self._storage.get(_ACKNOWLEDGED) or "").split())

    def unacknowledged(self) -> list[str]:
        return [find.cause for mark, find in self.finds.items() if mark not in self._acknowledged]

    def acknowledge(self, finds: list[Find]) -> None:
        self._acknowledged.update(fingerprint(find.text) for find in finds)
        self._acknowledged.update((self._storage.get(_ACKNOWLEDGED) or "").split())
        self._storage.set(_ACKNOWLEDGED, " ".join(sorted(self._acknowledged)))
