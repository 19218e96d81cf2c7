"""Storage for a long job: it writes in batches, and can take all of them back."""

from contextlib import suppress

from game.storage.backend import Storage, StorageError


class Journal:
    """Between two commits each key is read once and written once, so commit before pausing."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._keys: list[str] | None = None
        self._read: dict[str, str | None] = {}
        self._pending: dict[str, str | None] = {}
        self._written: dict[str, tuple[str | None, str | None]] = {}  # before and after

    def get(self, key: str) -> str | None:
        if key not in self._read:
            self._read[key] = self._storage.get(key)
        return self._pending.get(key, self._read[key])

    def set(self, key: str, value: str) -> None:
        self.get(key)
        self._pending[key] = value

    def remove(self, key: str) -> None:
        self.get(key)
        if self._read[key] is None:
            self._pending.pop(key, None)
        else:
            self._pending[key] = None

    def keys(self) -> list[str]:
        """May still list a key that is about to be removed."""
        if self._keys is None:
            self._keys = self._storage.keys()
        return self._keys + [key for key in self._pending if self._read[key] is None]

    def commit(self) -> None:
        """Removals go last, so that a crash in between loses nothing."""
        for key, value in sorted(self._pending.items(), key=lambda item: item[1] is None):
            found = self._read[key]
            self._write(key, value)
            before, after = self._written.get(key, (found, found))
            self._written[key] = (before if after == found else found), value
        self._keys, self._read, self._pending = None, {}, {}

    def undo(self) -> None:
        """Put back each key that nobody else has changed since, freeing room before using it."""
        by_growth = sorted(self._written.items(), key=lambda item: _growth(*item[1]), reverse=True)
        for key, (before, after) in by_growth:
            with suppress(StorageError):
                if self._storage.get(key) == after:
                    self._write(key, before)

    def _write(self, key: str, value: str | None) -> None:
        if value is None:
            self._storage.remove(key)
        else:
            self._storage.set(key, value)


def _growth(before: str | None, after: str | None) -> int:
    return len(after or "") - len(before or "")
