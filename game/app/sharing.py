"""Sending a text from any page: by the share sheet, the clipboard or a QR code."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.actions import Bound, Control, unprompted
from game.app.effects import Copy, DrawQr, Select, Share
from game.app.page import Page
from game.app.routes import Dialog
from game.app.state import State
from game.app.world import World
from game.ui import sending


class MoreWaysDialog(Dialog):
    page = "MORE_WAYS"


class WasItSentDialog(Dialog):
    page = "WAS_IT_SENT"


class CopyDialog(Dialog):
    page = "COPY"


class QrDialog(Dialog):
    page = "QR"


class Outgoing(NamedTuple):
    """A text to send."""

    text: str = ""
    link: str = ""  # the one in the text, for its field and its QR code
    then: Bound | None = None  # applied once it has gone out, whichever page is open by then


Compose = Callable[[State, World], Outgoing]
Way = Callable[[State, Outgoing], State]  # one of the next four


def share(state: State, outgoing: Outgoing) -> State:
    return state.do(Share(outgoing.text, outgoing.then))


def copy(state: State, outgoing: Outgoing) -> State:
    return state.do(Copy(outgoing.text, outgoing.then))


def show_qr(state: State, outgoing: Outgoing) -> State:
    return state.go(QrDialog()).do(DrawQr(outgoing.link, outgoing.then))


def offer_more(state: State, outgoing: Outgoing) -> State:
    return state.go(MoreWaysDialog()).put(outgoing)


def control(way: Way, compose: Compose) -> Control:
    return lambda state, world: way(state, compose(state, world))


def controls(what: str, compose: Compose, action: str = "") -> dict[str, Control]:
    """The controls of `sending.send_buttons(t, what, ..., action=action)`."""
    sends = control(share, compose)
    return {action or f"share-{what}": sends, f"more-{what}": control(offer_more, compose)}


def finish_sending(state: State, world: World, then: Bound | None) -> State:
    """The share sheet says that the text went out."""
    return state if then is None else then(state, world)


def finish_copying(state: State, world: World, then: Bound | None) -> State:
    state = finish_sending(state, world, then)
    return state if state.toast else state.notify(state.t("share.copied"))


def ask_if_sent(state: State, world: World, then: Bound | None) -> State:
    """The share sheet has opened, on a system that never says what came of it."""
    return state.go(WasItSentDialog()).put(Outgoing(then=then)) if then else state


def copy_by_hand(state: State, world: World, text: str, then: Bound | None) -> State:
    """Neither the share sheet nor the clipboard would take the text."""
    state = state.go(CopyDialog()).put(Outgoing(text, then=then))
    return state.do(Select(".dialog textarea"))


def _confirm_sent(state: State, world: World) -> State:
    """Only the player can say whether it has gone out."""
    return finish_sending(state.close_dialog(), world, state.get(Outgoing).then)


class Modules(NamedTuple):
    rows: tuple[str, ...] = ()  # of a QR code: "1" is dark


@unprompted
def take_qr(state: State, world: World, rows: tuple[str, ...], then: Bound | None = None) -> State:
    """The browser has worked out a QR code. Showing it counts as sending."""
    if not state.find_route(QrDialog):
        return state
    return finish_sending(state.put(Modules(rows)), world, then)


@unprompted
def report_qr_failure(state: State, world: World, too_long: bool = False) -> State:
    """Unless the text was too long, the script that draws it could not be downloaded."""
    if not state.find_route(QrDialog):
        return state
    why = state.t("qr.too-long") if too_long else state.t("notice.offline")
    return state.close_dialog().notify(why)


MORE_WAYS = Page(
    lambda state, world: sending.more_dialog(state.t, state.get(Outgoing).link),
    {
        "copy-link": lambda state, _: copy(state.close_dialog(), state.get(Outgoing)),
        "qr": control(show_qr, lambda state, _: state.get(Outgoing)),
    },
)
WAS_IT_SENT = Page(lambda state, _: sending.sent_dialog(state.t), {"confirm": _confirm_sent})
COPY = WAS_IT_SENT._replace(
    show=lambda state, _: sending.copy_dialog(state.t, state.get(Outgoing).text)
)
QR = Page(
    lambda state, world: sending.qr_dialog(state.t, state.get(Modules).rows), keeps=(Modules,)
)
