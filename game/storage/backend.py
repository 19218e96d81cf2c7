"""Where text is kept between visits: the browser's localStorage, or a stand-in for it."""

from bisect import bisect_left
from typing import Protocol


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Text by key. Other tabs may change it between any two calls, and any call may fail."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class MemoryStorage:
    """Storage that lasts as long as the object does."""

    def __init__(self, items: dict[str, str] | None = None) -> None:
        self.items = dict(items or {})

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)


class FailSafe:
    """Storage that answers a failed read with what it last saw, and then refuses to write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str | None] = {}
        self.failed = False  # a read has failed; reset it to allow writes again

    def get(self, key: str) -> str | None:
        try:
            self._seen[key] = self._storage.get(key)
        except StorageError:
            self.failed = True
        return self._seen.get(key)

    def set(self, key: str, value: str) -> None:
        self.check()
        self._storage.set(key, value)
        self._seen[key] = value

    def remove(self, key: str) -> None:
        self.check()
        self._storage.remove(key)
        self._seen[key] = None

    def keys(self) -> list[str]:
        try:
            return self._storage.keys()
        except StorageError:
            self.failed = True
            return [key for key, value in self._seen.items() if value is not None]

    def check(self) -> None:
        """Raise StorageError if what was read may be out of date."""
        if self.failed:
            raise StorageError("a read has failed")


def keys_under(storage: Storage, prefix: str) -> list[str]:
    """The keys that begin with `prefix`, sorted."""
    keys = sorted(storage.keys())
    return keys[bisect_left(keys, prefix) : bisect_left(keys, prefix + "\U0010ffff")]
