"""The share sheet, the clipboard and QR codes.

Safari lends the first two only while a tap is being handled, so they are asked at once, and only
their answer is awaited.
"""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from game.app.effects import Copy, DrawQr, Share
from game.app.messages import Message
from game.app.pages.sharing import Copied, CopyByHand, QrDrawn, QrFailed, Sent
from game.browser.bridge import plain, spawn

Send = Callable[[Message], None]

_NO_FAULT = ("AbortError", "InvalidStateError")  # the sheet was closed, or is open already


def perform(effect: Share | Copy | DrawQr, send: Send) -> None:
    """Sharing falls back on the clipboard, and that on a box to copy from."""
    text, then = effect.text, effect.then
    match effect:
        case Share():
            open_sheet(plain({"text": text}), Sent(then), send, lambda: _copy(text, then, send))
        case Copy():
            _copy(text, then, send)
        case DrawQr():
            spawn(_draw_qr(text, then, send))


def open_sheet(data: Any, sent: Message, send: Send, otherwise: Callable[[], None]) -> None:
    async def answered(sheet: Any) -> None:
        try:
            await sheet
        except JsException as error:
            if error.name not in _NO_FAULT:
                otherwise()
        else:
            send(sent)

    if getattr(js.navigator, "share", None):
        spawn(answered(js.navigator.share(data)))
    else:
        otherwise()


def _copy(text: str, then: Message | None, send: Send) -> None:
    async def answered(writing: Any) -> None:
        try:
            await writing
        except JsException:
            send(CopyByHand(text, then))
        else:
            send(Copied(then))

    clipboard = getattr(js.navigator, "clipboard", None)
    spawn(answered(clipboard.writeText(text) if clipboard else js.Promise.reject(js.Error.new())))


async def _draw_qr(text: str, then: Message | None, send: Send) -> None:
    try:
        library = await js.nineCubes.qr()
    except JsException:
        send(QrFailed())
        return
    try:
        modules = library.encode(text, plain({"border": 4})).data.to_py()
    except JsException:
        send(QrFailed(too_long=True))
        return
    send(QrDrawn(tuple("".join("1" if dark else "0" for dark in row) for row in modules), then))
