"""localStorage, under a prefix that keeps copies of the game on one origin apart."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException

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

    def get(self, key: str) -> str | None:
        value = _use(lambda storage: storage.getItem(self.prefix + key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        _use(lambda storage: storage.setItem(self.prefix + key, value))

    def remove(self, key: str) -> None:
        _use(lambda storage: storage.removeItem(self.prefix + key))

    def keys(self) -> list[str]:
        keys: list[str] = _use(js.Object.keys).to_py()
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]
