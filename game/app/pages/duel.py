"""A duel's links, coming in and going out."""

from game.app.effects import ForgetLink, Save
from game.app.messages import Message
from game.app.page import Page
from game.app.pages import sharing
from game.app.pages.menu import IN_MATCH
from game.app.pages.settings import name_typed
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.links import links
from game.storage.ids import new_id
from game.ui.markup import Markup
from game.ui.screens import dialogs, duel
from game.ui.screens.game_over import game_over


def _link(state: State, world: World) -> str:
    """What this side has to send."""
    return f"{world.url}#{links.fragment(world.saved, state.playing)}"


def _receive(state: State, world: World, text: str) -> State:
    try:
        match, status, writes = links.receive(world.saved, text, world.now())
    except Refusal as refusal:
        worth_a_reload = refusal.cause == "link.newer"
        return (state if worth_a_reload else state.do(ForgetLink())).go("paste").reject(refusal)
    state = state.do(*map(Save, writes)).show(match._replace(left=False)).do(ForgetLink())
    return state.tell(state.t("duel.own")) if status == "own" else state


def link_opened(state: State, world: World, fragment: str) -> State:
    return _receive(state.go_home(), world, fragment) if links.has_link(fragment) else state


class OpenPasted(Message):
    def apply(self, state: State, world: World) -> State:
        return _receive(state, world, state.typed.get("pasted", ""))


class ResultSent(Message):
    """Once its last link has gone out, a duel is no longer under way."""

    match_id: str

    def apply(self, state: State, world: World) -> State:
        match = world.saved.load(self.match_id)
        if not match or not match.owes_result:
            return state
        is_open = state.match and state.match.id == match.id
        return state.with_match(match.go_on()) if is_open else state.do(Save(match.go_on()))


def _outgoing(state: State, world: World) -> sharing.Outgoing:
    match, link = state.playing, _link(state, world)
    kind = "result" if match.over else "reply" if match.rounds[0].over else "invite"
    then = ResultSent(match.id) if match.over else None
    return sharing.Outgoing(f"{state.t(f'share.{kind}')}\n{link}", link, then)


class Rematch(Message):
    """Its link will carry the result."""

    positional = True

    def apply(self, state: State, world: World) -> State:
        match = state.playing
        offered = links.rematch_of(world.saved, match.id)
        rematch = offered or links.rematch(match, new_id(world.below), world.now())
        return state.do(Save(match.go_on())).show(rematch)


def _show_waiting(state: State, world: World) -> Markup:
    table = state.playing.table
    name = state.typed.get("name", table.players[0].name)
    return duel.waiting(state.t, table, _link(state, world), name, settling=state.settling)


def _show_result(state: State, world: World) -> Markup:
    t, table, owed = state.t, state.playing.table, state.playing.owes_result
    return game_over(
        t,
        table,
        settling=state.settling,
        rematched=links.rematch_of(world.saved, table.id) is not None,
        link=duel.last_link(t, _link(state, world), owed=owed) if table.decoder == 0 else None,
        owed=owed,
    )


_SENDING = {**sharing.controls("link", _outgoing), "qr": sharing.shows_qr(_outgoing)}
WAITING = Page(
    _show_waiting,
    {"confirm": sharing.sends(_outgoing), **_SENDING, **IN_MATCH},
    typed=name_typed,
    guarded=True,
)
DUEL_OVER = Page(
    _show_result,
    {"confirm": Rematch, **_SENDING, **IN_MATCH},
    guarded=True,
)
PASTE = Page(
    lambda state, world: dialogs.paste(state.t, state.typed.get("pasted", ""), state.error),
    {"confirm": OpenPasted},
)
