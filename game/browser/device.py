"""What the device offers besides a screen: files and lasting storage."""

from typing import Any

import js
from pyodide.ffi import JsException

from game.app.actions import Send
from game.app.navigation import notify
from game.app.notices import note_storage_kept, report_keeping
from game.browser.bridge import browser, plain
from game.browser.hardware import abilities

_KEEP_FILE_MS = 60_000


def download(name: str, text: str) -> None:
    blob = js.Blob.new(js.Array.of(text), plain({"type": "application/json"}))
    link = browser.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, _KEEP_FILE_MS, link.href)


async def read_backup(picker: Any, send: Send) -> None:
    from game.features.backup.files import import_file
    from game.storage.backup import SIZE_LIMIT

    if not picker.files.length:
        return
    file = picker.files.item(0)
    try:
        # One byte over the limit is enough for a file to be refused.
        data = (await file.slice(0, SIZE_LIMIT + 1).arrayBuffer()).to_bytes()
    except JsException:
        send(notify, "backup.unreadable")
    else:
        send(import_file, data)
    picker.value = ""  # so that the same file can be chosen again


async def check_storage(send: Send) -> None:
    """Find out whether the browser has promised to keep our storage."""
    if await _storage_says("persisted"):
        send(note_storage_kept)


async def keep_storage(send: Send, *, explained: bool) -> None:
    """Ask the browser to keep our storage, unless that would show an unexplained prompt."""
    if explained:
        send(report_keeping, await _storage_says("persist"))
    elif not abilities().prompts_to_keep and await _storage_says("persist"):
        send(note_storage_kept)


async def _storage_says(question: str) -> bool:
    try:
        return bool(await getattr(js.navigator.storage, question)())
    except (JsException, AttributeError):
        return False
