"""localStorage, under a prefix that keeps copies of the game on one origin apart."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from game.storage.backend import StorageError


@cache
def _local_storage() -> Any:
    """Looked up once, since every tap reads it several times."""
    return js.localStorage


def _use(operation: Callable[[Any], Any]) -> Any:
    """Even looking at `localStorage` can throw, and some web views leave it null."""
    try:
        return operation(_local_storage())
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from None


class LocalStorage:
    def __init__(self, base: str) -> None:
        self.prefix = f"ninecubes:{base}:"
        self._preview = f"ninecubes-preview:{base}"  # the key of static/boot/previews.js
        self._keys: set[str] | None = None

    def get(self, key: str) -> str | None:
        value = _use(lambda storage: storage.getItem(self.prefix + key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        """The preview of home is only a cache, so it gives way when storage is full."""
        try:
            _use(lambda storage: storage.setItem(self.prefix + key, value))
        except StorageError:
            _use(lambda storage: storage.removeItem(self._preview))
            _use(lambda storage: storage.setItem(self.prefix + key, value))
        if self._keys is not None:
            self._keys.add(key)

    def remove(self, key: str) -> None:
        _use(lambda storage: storage.removeItem(self.prefix + key))
        if self._keys is not None:
            self._keys.discard(key)

    def keys(self) -> list[str]:
        """Listed once for each event, since other tabs' changes arrive between events."""
        if self._keys is None:
            listed = _use(js.Object.keys).join("\n").split("\n")  # far quicker than `to_py`
            self._keys = {key[len(self.prefix) :] for key in listed if key.startswith(self.prefix)}
            js.queueMicrotask(create_once_callable(self._forget_keys))
        return list(self._keys)

    def _forget_keys(self) -> None:
        self._keys = None
