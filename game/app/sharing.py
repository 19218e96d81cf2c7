"""Sending a text from any page: by the share sheet, the clipboard or a QR code."""

from collections.abc import Callable
from typing import NamedTuple

from game.app import routes
from game.app.effects import Copy, DrawQr, Select, Share
from game.app.messages import Control, Event, Message, acts
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.ui import sending


class Outgoing(NamedTuple):
    """A text to send."""

    text: str = ""
    link: str = ""  # the one in the text, for its field and its QR code
    then: Message | None = None  # applied once it has gone out, whichever page is open by then


Compose = Callable[[State, World], Outgoing]
Way = Callable[[State, Outgoing], State]  # one of the next four


def share(state: State, outgoing: Outgoing) -> State:
    return state.do(Share(outgoing.text, outgoing.then))


def copy(state: State, outgoing: Outgoing) -> State:
    return state.do(Copy(outgoing.text, outgoing.then))


def show_qr(state: State, outgoing: Outgoing) -> State:
    return state.go(routes.Qr()).do(DrawQr(outgoing.link, outgoing.then))


def offer_more(state: State, outgoing: Outgoing) -> State:
    return state.go(routes.MoreWays()).put(outgoing)


def control(way: Way, compose: Compose) -> Control:
    return acts(lambda state, world, _: way(state, compose(state, world)))


def controls(what: str, compose: Compose, action: str = "") -> dict[str, Control]:
    """The controls of `sending.send_buttons(t, what, ..., action=action)`."""
    sends = control(share, compose)
    return {action or f"share-{what}": sends, f"more-{what}": control(offer_more, compose)}


class Sent(Message):
    """The share sheet says that the text went out."""

    then: Message | None

    def apply(self, state: State, world: World) -> State:
        return state if self.then is None else self.then.apply(state, world)


class Copied(Sent):
    def apply(self, state: State, world: World) -> State:
        state = super().apply(state, world)
        return state if state.toast else state.notify(state.t("share.copied"))


class SheetOpened(Sent):
    """The share sheet has opened, on a system that never says what came of it."""

    def apply(self, state: State, world: World) -> State:
        return state.go(routes.WasItSent()).put(Outgoing(then=self.then)) if self.then else state


class CopyByHand(Message):
    """Neither the share sheet nor the clipboard would take the text."""

    text: str
    then: Message | None

    def apply(self, state: State, world: World) -> State:
        state = state.go(routes.Copy()).put(Outgoing(self.text, then=self.then))
        return state.do(Select(".dialog textarea"))


def _confirm_sent(state: State, world: World, _: str) -> State:
    """Only the player can say whether it has gone out."""
    return Sent(state.get(Outgoing).then).apply(state.close_dialog(), world)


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
    lambda state, world: sending.more_dialog(state.t, state.get(Outgoing).link),
    {
        "copy-link": acts(lambda state, *_: copy(state.close_dialog(), state.get(Outgoing))),
        "qr": control(show_qr, lambda state, _: state.get(Outgoing)),
    },
)
WAS_IT_SENT = Page(lambda state, _: sending.sent_dialog(state.t), {"confirm": acts(_confirm_sent)})
COPY = WAS_IT_SENT._replace(
    show=lambda state, _: sending.copy_dialog(state.t, state.get(Outgoing).text)
)
QR = Page(
    lambda state, world: sending.qr_dialog(state.t, state.get(Modules).rows), keeps=(Modules,)
)
