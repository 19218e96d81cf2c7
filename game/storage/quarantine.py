"""Stored text that cannot be read. It stays put, and is moved aside only to be overwritten."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from game.storage import keys
from game.storage.backend import Storage, keys_under
from game.storage.checksum import fingerprint
from game.storage.fields import DAMAGED, NEWER, Unreadable

CAUSES = (DAMAGED, NEWER)

_Read = TypeVar("_Read")


class Quarantined(NamedTuple):
    cause: str
    text: str

    @property
    def key(self) -> str:
        return f"{keys.QUARANTINE}{self.cause}:{fingerprint(self.text)}"


class Quarantine:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.entries: dict[str, Quarantined] = {}  # by fingerprint: all met since the page opened
        self._acknowledged: set[str] = set()

    def attempt(self, read: Callable[[str], _Read], text: str) -> _Read | None:
        """What `read` makes of `text`. If it is unreadable: None, and that is noted."""
        try:
            return read(text)
        except Unreadable as refusal:
            self.entries[fingerprint(text)] = Quarantined(refusal.cause, text)
            return None

    def rescue(self, read: Callable[[str], object], text: str | None) -> None:
        """Call before overwriting `text`: if it is unreadable, it is copied to a key of its own."""
        if text is not None and self.attempt(read, text) is None:
            self.keep(self.entries[fingerprint(text)])

    def keep(self, entry: Quarantined) -> None:
        self.entries[fingerprint(entry.text)] = entry
        self._storage.set(entry.key, entry.text)

    def release(self, entry: Quarantined) -> None:
        """Drop what has been read after all, and saved in its proper place."""
        self._storage.remove(entry.key)
        self.entries.pop(fingerprint(entry.text), None)

    def moved(self) -> list[Quarantined]:
        """The entries that have a key of their own."""
        self.refresh()
        return [entry for entry in self.entries.values() if self._storage.get(entry.key)]

    def refresh(self) -> None:
        """Learn what was moved and acknowledged on earlier visits and in other tabs."""
        for key in keys_under(self._storage, keys.QUARANTINE):
            cause, _, mark = key.removeprefix(keys.QUARANTINE).partition(":")
            new = mark not in self.entries and cause in CAUSES
            if new and (text := self._storage.get(key)) is not None:
                self.entries[fingerprint(text)] = Quarantined(cause, text)
        if self.entries:
            self._acknowledged.update((self._storage.get(keys.ACKNOWLEDGED) or "").split())

    def unacknowledged(self) -> list[str]:
        return [
            cause for mark, (cause, _) in self.entries.items() if mark not in self._acknowledged
        ]

    def acknowledge(self, entries: Iterable[Quarantined]) -> None:
        self._acknowledged.update(fingerprint(entry.text) for entry in entries)
        self._acknowledged.update((self._storage.get(keys.ACKNOWLEDGED) or "").split())
        self._storage.set(keys.ACKNOWLEDGED, " ".join(sorted(self._acknowledged)))
