"""What comes of sending a text: the share sheet's outcome, a box to copy from, or a QR code."""

from typing import NamedTuple

from game.app.effects import Select
from game.app.messages import Event, Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.ui.screens import dialogs
from game.ui.screens.duel import qr_dialog


class Modules(NamedTuple):
    rows: tuple[str, ...] = ()  # of a QR code: "1" is dark


def sent(state: State) -> State:
    """Once its last link has gone out, a duel is no longer under way."""
    owed = state.match and state.match.owes_result
    return state.with_match(state.playing.go_on()) if owed else state


class Shared(Message):
    def apply(self, state: State, world: World) -> State:
        return sent(state)


class CopyByHand(Message):
    """Neither the share sheet nor the clipboard would take the text."""

    text: str

    def apply(self, state: State, world: World) -> State:
        return sent(state).go("copy", self.text).do(Select("textarea"))


class QrDrawn(Event):
    rows: tuple[str, ...]

    def apply(self, state: State, world: World) -> State:
        return state.put(Modules(self.rows)) if state.front == "qr" else state


class QrFailed(Event):
    def apply(self, state: State, world: World) -> State:
        if state.front != "qr":
            return state
        return state._replace(trail=state.pages).tell(state.t("notice.offline"))


COPY = Page(lambda state, world: dialogs.copy(state.t, state.about("copy")))
QR = Page(lambda state, world: qr_dialog(state.t, state.get(Modules).rows), keeps=(Modules,))
