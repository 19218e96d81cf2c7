"""What the device offers besides a screen: files and lasting storage."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from game.app.messages import Message
from game.app.navigation import Notify
from game.app.notices import KeepingAnswered, StorageKept
from game.browser.abilities import abilities
from game.browser.bridge import plain

Dispatch = Callable[[Message], None]

_KEEP_FILE_MS = 60_000


def download(name: str, text: str) -> None:
    blob = js.Blob.new(js.Array.of(text), plain({"type": "application/json"}))
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, _KEEP_FILE_MS, link.href)


async def read_backup(picker: Any, dispatch: Dispatch) -> None:
    from game.features.backup.files import Import
    from game.storage.backup import SIZE_LIMIT

    if not picker.files.length:
        return
    file = picker.files.item(0)
    try:
        # One byte over the limit is enough for a file to be refused.
        data = (await file.slice(0, SIZE_LIMIT + 1).arrayBuffer()).to_bytes()
    except JsException:
        dispatch(Notify("backup.unreadable"))
    else:
        dispatch(Import(data))
    picker.value = ""  # so that the same file can be chosen again


async def check_storage(dispatch: Dispatch) -> None:
    """Find out whether the browser has promised to keep our storage."""
    if await _storage_says("persisted"):
        dispatch(StorageKept())


async def keep_storage(dispatch: Dispatch, *, explained: bool) -> None:
    """Ask the browser to keep our storage, unless that would show an unexplained prompt."""
    if explained:
        dispatch(KeepingAnswered(await _storage_says("persist")))
    elif not abilities().prompts_to_keep and await _storage_says("persist"):
        dispatch(StorageKept())


async def _storage_says(question: str) -> bool:
    try:
        return bool(await getattr(js.navigator.storage, question)())
    except (JsException, AttributeError):
        return False
