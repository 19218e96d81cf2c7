"""localStorage, under a prefix that keeps copies of the game on one origin apart."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from game.browser.bridge import browser
from game.storage.backend import StorageError


def _use(operation: Callable[[Any], Any]) -> Any:
    """Even looking at `localStorage` can throw, and some web views leave it null."""
    try:
        return operation(browser.storage)
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from None


class LocalStorage:
    """Each key is read once in an event, since other tabs' changes arrive between events."""

    def __init__(self, base: str) -> None:
        self.prefix = f"ninecubes:{base}:"
        self._preview = f"ninecubes-preview:{base}"  # the key of static/boot/previews.js
        self._values: dict[str, str | None] = {}
        self._keys: list[str] | None = None
        self._listed = "", list[str]()  # the browser's keys as one text, and ours among them
        self._on_event_end = create_proxy(self._forget)

    def get(self, key: str) -> str | None:
        if key not in self._values:
            value = _use(lambda storage: storage.getItem(self.prefix + key))
            self._remember(key, value if isinstance(value, str) else None)
        return self._values[key]

    def set(self, key: str, value: str) -> None:
        """The preview of home is only a cache, so it gives way when storage is full."""
        try:
            _use(lambda storage: storage.setItem(self.prefix + key, value))
        except StorageError:
            _use(lambda storage: storage.removeItem(self._preview))
            _use(lambda storage: storage.setItem(self.prefix + key, value))
        if self._keys is not None and key not in self._keys:
            self._keys = None
        self._remember(key, value)

    def remove(self, key: str) -> None:
        _use(lambda storage: storage.removeItem(self.prefix + key))
        self._keys = None
        self._remember(key, None)

    def keys(self) -> list[str]:
        if self._keys is None:
            text = _use(js.Object.keys).join("\n")  # far quicker than `to_py`
            if text != self._listed[0]:
                ours = (key for key in text.split("\n") if key.startswith(self.prefix))
                self._listed = text, sorted(key.removeprefix(self.prefix) for key in ours)
            self._forget_after_event()
            self._keys = self._listed[1]
        return self._keys

    def _remember(self, key: str, value: str | None) -> None:
        self._forget_after_event()
        self._values[key] = value

    def _forget_after_event(self) -> None:
        if not self._values and self._keys is None:
            js.queueMicrotask(self._on_event_end)

    def _forget(self) -> None:
        self._values, self._keys = {}, None
