"""Sending a text from any page: by the share sheet, the clipboard or a QR code."""

from collections.abc import Callable
from typing import NamedTuple

from game.app import routes
from game.app.effects import Copy, DrawQr, Select, Share
from game.app.messages import Control, Event, Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.ui import sending
from game.ui.markup import Markup


class Outgoing(NamedTuple):
    text: str
    link: str = ""  # what its QR code holds
    then: Message | None = None  # applied once it has gone out, whichever page is open by then


Compose = Callable[[State, World], Outgoing]


class _Sending(Message):
    positional = True
    compose: Compose


class SendText(_Sending):
    def apply(self, state: State, world: World) -> State:
        text, _, then = self.compose(state, world)
        return state.do(Share(text, then))


class CopyText(_Sending):
    def apply(self, state: State, world: World) -> State:
        text, _, then = self.compose(state, world)
        return state.do(Copy(text, then))


class ShowQr(_Sending):
    def apply(self, state: State, world: World) -> State:
        _, link, then = self.compose(state, world)
        return state.go(routes.Qr()).do(DrawQr(link, then))


def sends(compose: Compose) -> Control:
    return lambda _: SendText(compose)


def copies(compose: Compose) -> Control:
    return lambda _: CopyText(compose)


def shows_qr(compose: Compose) -> Control:
    return lambda _: ShowQr(compose)


def controls(what: str, compose: Compose) -> dict[str, Control]:
    """Those of `sending.send_buttons(t, what, ...)`."""
    return {f"share-{what}": sends(compose), f"copy-{what}": copies(compose)}


def link_controls(compose: Compose) -> dict[str, Control]:
    """Those of a link's field, and "share-link"."""
    return {**controls("link", compose), "qr": shows_qr(compose)}


class Sent(Message):
    """The share sheet says that the text went out."""

    then: Message | None

    def apply(self, state: State, world: World) -> State:
        return state if self.then is None else self.then.apply(state, world)


class Copied(Sent):
    def apply(self, state: State, world: World) -> State:
        state = super().apply(state, world)
        return state if state.toast else state.notify(state.t("share.copied"))


class Uncopied(NamedTuple):
    text: str = ""
    then: Message | None = None


class CopyByHand(Message):
    """Neither the share sheet nor the clipboard would take the text."""

    text: str
    then: Message | None

    def apply(self, state: State, world: World) -> State:
        return state.go(routes.Copy()).put(Uncopied(self.text, self.then)).do(Select("textarea"))


class CopiedByHand(Message):
    def apply(self, state: State, world: World) -> State:
        return Sent(state.get(Uncopied).then).apply(state.close_dialog(), world)


class Modules(NamedTuple):
    rows: tuple[str, ...] = ()  # of a QR code: "1" is dark


class QrDrawn(Event):
    rows: tuple[str, ...]
    then: Message | None = None

    def apply(self, state: State, world: World) -> State:
        if not state.find_route(routes.Qr):
            return state
        return Sent(self.then).apply(state.put(Modules(self.rows)), world)


class QrFailed(Event):
    too_long: bool = False  # or else the code that draws it could not be downloaded

    def apply(self, state: State, world: World) -> State:
        if not state.find_route(routes.Qr):
            return state
        why = state.t("qr.too-long") if self.too_long else state.t("notice.offline")
        return state.close_dialog().notify(why)


def _show_copy(state: State, world: World) -> Markup:
    return sending.copy_dialog(state.t, state.get(Uncopied).text)


COPY = Page(_show_copy, {"confirm": CopiedByHand}, keeps=(Uncopied,))
QR = Page(
    lambda state, world: sending.qr_dialog(state.t, state.get(Modules).rows), keeps=(Modules,)
)
