"""Where text is kept between visits: the browser's localStorage, or a stand-in for it."""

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


def keys_under(storage: Storage, prefix: str) -> list[str]:
    keys = storage.keys()
    return sorted(key for key in keys if key.startswith(prefix))
