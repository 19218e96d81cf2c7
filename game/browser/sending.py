"""The share sheet, the clipboard and QR codes.

Safari lends the first two only while a tap is being handled, so they are asked at once, and only
their answer is awaited.
"""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from game.app.actions import Bound, Send, bind
from game.app.effects import Copy, DrawQr, Share, ShareFile
from game.app.navigation import notify
from game.app.sharing import (
    ask_if_sent,
    copy_by_hand,
    finish_copying,
    finish_sending,
    report_qr_failure,
    take_qr,
)
from game.browser.bridge import plain, spawn
from game.browser.hardware import text_file


def perform(effect: Share | ShareFile | Copy | DrawQr, send: Send) -> None:
    """Share, copy or draw. Sharing falls back on the clipboard, and that on a box to copy from."""
    match effect:
        case Share(text, then) if getattr(js.navigator, "share", None):
            # Windows answers as soon as the sheet opens, even if it is then closed unused.
            answer = ask_if_sent if "Windows" in js.navigator.userAgent else finish_sending
            _open_sheet(
                plain({"text": text}), bind(answer, then), send, lambda: _copy(text, then, send)
            )
        case Share(text, then) | Copy(text, then):
            _copy(text, then, send)
        case ShareFile(name, text, then):
            failed = bind(notify, "transfer.not-shared")
            _open_sheet(
                text_file(name, text), bind(finish_sending, then), send, lambda: send(failed)
            )
        case DrawQr(text, then):
            spawn(_draw_qr(text, then, send))


def _open_sheet(data: Any, sent: Bound, send: Send, otherwise: Callable[[], None]) -> None:
    async def answered(sheet: Any) -> None:
        try:
            await sheet
        except JsException as error:
            # On iOS a sheet may never answer, and every later one then fails as "open already".
            if error.name != "AbortError":  # the player has closed it
                otherwise()
        else:
            send(sent)

    spawn(answered(js.navigator.share(data)))


def _copy(text: str, then: Bound | None, send: Send) -> None:
    async def answered(writing: Any) -> None:
        try:
            await writing
        except JsException:
            send(copy_by_hand, text, then)
        else:
            send(finish_copying, then)

    clipboard = getattr(js.navigator, "clipboard", None)
    spawn(answered(clipboard.writeText(text) if clipboard else js.Promise.reject(js.Error.new())))


async def _draw_qr(text: str, then: Bound | None, send: Send) -> None:
    try:
        library = await js.nineCubes.qr()
    except JsException:
        send(report_qr_failure)
        return
    try:
        modules = library.encode(text, plain({"border": 4})).data.to_py()
    except JsException:
        send(report_qr_failure, too_long=True)
        return
    send(take_qr, tuple("".join("1" if dark else "0" for dark in row) for row in modules), then)
