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


class Outgoing(NamedTuple):
    """A text to send."""

    text: str
    link: str = ""  # the one in the text, for its field and its QR code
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


class Offered(NamedTuple):
    """What the dialog behind "⋯" sends."""

    outgoing: Outgoing = Outgoing("")
    for_qr: Outgoing = Outgoing("")


class OfferMore(_Sending):
    for_qr: Compose

    def apply(self, state: State, world: World) -> State:
        offered = Offered(self.compose(state, world), self.for_qr(state, world))
        return state.go(routes.MoreWays()).put(offered)


class CopyOffered(Message):
    def apply(self, state: State, world: World) -> State:
        text, _, then = state.get(Offered).outgoing
        return state.close_dialog().do(Copy(text, then))


def sends(compose: Compose) -> Control:
    return lambda _: SendText(compose)


def copies(compose: Compose) -> Control:
    return lambda _: CopyText(compose)


def shows_qr(compose: Compose) -> Control:
    return lambda _: ShowQr(compose)


def controls(what: str, compose: Compose, *, for_qr: Compose | None = None) -> dict[str, Control]:
    """The controls of `sending.send_buttons(t, what, ...)`. `for_qr` may give a shorter link."""
    return {
        f"share-{what}": sends(compose),
        f"more-{what}": lambda _: OfferMore(compose, for_qr or compose),
    }


class Sent(Message):
    """The share sheet says that the text went out."""

    then: Message | None

    def apply(self, state: State, world: World) -> State:
        return state if self.then is None else self.then.apply(state, world)


class Copied(Sent):
    def apply(self, state: State, world: World) -> State:
        state = super().apply(state, world)
        return state if state.toast else state.notify(state.t("share.copied"))


class Unconfirmed(NamedTuple):
    """A text of which only the player can say whether it has gone out."""

    text: str = ""
    then: Message | None = None


class SheetOpened(Sent):
    """The share sheet has opened, on a system that never says what came of it."""

    def apply(self, state: State, world: World) -> State:
        return state.go(routes.WasItSent()).put(Unconfirmed("", self.then)) if self.then else state


class CopyByHand(Message):
    """Neither the share sheet nor the clipboard would take the text."""

    text: str
    then: Message | None

    def apply(self, state: State, world: World) -> State:
        state = state.go(routes.Copy()).put(Unconfirmed(self.text, self.then))
        return state.do(Select(".dialog textarea"))


class ConfirmSent(Message):
    def apply(self, state: State, world: World) -> State:
        return Sent(state.get(Unconfirmed).then).apply(state.close_dialog(), world)


class Modules(NamedTuple):
    rows: tuple[str, ...] = ()  # of a QR code: "1" is dark


class QrDrawn(Event):
    """The browser has worked out a QR code. Showing it counts as sending."""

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


MORE_WAYS = Page(
    lambda state, world: sending.more_dialog(state.t, state.get(Offered).outgoing.link),
    {"copy-link": CopyOffered, "qr": shows_qr(lambda state, world: state.get(Offered).for_qr)},
    keeps=(Offered,),
)
WAS_IT_SENT = Page(
    lambda state, world: sending.sent_dialog(state.t),
    {"confirm": ConfirmSent},
    keeps=(Unconfirmed,),
)
COPY = Page(
    lambda state, world: sending.copy_dialog(state.t, state.get(Unconfirmed).text),
    {"confirm": ConfirmSent},
    keeps=(Unconfirmed,),
)
QR = Page(
    lambda state, world: sending.qr_dialog(state.t, state.get(Modules).rows), keeps=(Modules,)
)
