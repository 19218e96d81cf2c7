"""The pages that send a duel's links: the challenge, the reply and the result."""

from game.app import naming, sharing
from game.app.actions import bind
from game.app.effects import save_matches
from game.app.page import Page
from game.app.state import Edit, State
from game.app.world import World
from game.features.duels import model as duels
from game.features.duels.link import CODEC
from game.features.play.markup.results import game_over
from game.features.play.menu import IN_MATCH, note_last_game
from game.storage.ids import new_id
from game.ui import codebox
from game.ui.frame import pause
from game.ui.markup import Markup, el
from game.ui.sending import send_buttons
from game.ui.widgets import actions, button, dialog, heading


def _link(state: State, world: World) -> str:
    """The URL that this player has to send."""
    due = duels.link_due(world.reader, state.settings, state.playing)
    return f"{world.url}#{CODEC.write(due)}"


def _typed(state: State, world: World, edit: Edit) -> State:
    state, me = naming.typed(state, edit, state.playing.players[0])
    return state.with_match(state.playing.with_player(0, me))


def _sending(state: State, label: str, link: str, *, main: bool, action: str = "") -> Markup:
    look = "main" if main else "plain"
    send = send_buttons(state.t, "link", state.t(label), link=link, look=look, action=action)
    return actions(naming.field(state, state.playing.players[0]), send)


def _note_link_sent(state: State, world: World, match_id: str, stage: str) -> State:
    """Note that a duel's link has gone out. It was composed at `stage`."""
    match = world.reader.load(match_id)
    if not match or match.stage != stage:
        return state
    return save_matches(state, world, *duels.gone_out(world.reader, match))


def _outgoing(state: State, world: World) -> sharing.Outgoing:
    match, link = state.playing, _link(state, world)
    kind = "result" if match.over else "reply" if match.rounds[0].over else "invite"
    then = bind(_note_link_sent, match.id, match.stage)
    return sharing.Outgoing(f"{state.t(f'share.{kind}')}\n{link}", link, then)


def _challenge(state: State, world: World) -> sharing.Outgoing:
    link = f"{world.url}#{CODEC.write(duels.open_challenge(state.settings, state.playing))}"
    return sharing.Outgoing(f"{state.t('share.invite')}\n{link}", link)


def _rematch(state: State, world: World) -> State:
    """Its link will also carry this duel's result."""
    offered = duels.rematch_of(world.reader, state.playing.id)
    return state.show(offered or duels.rematch(state.playing, new_id(world.randrange), world.now()))


def _show_waiting(state: State, world: World) -> Markup:
    """Send the link, then open the friend's."""
    t, table = state.t, state.table
    kind = "reply" if any(sheet.over for sheet in table.sheets) else "invite"
    kind, label = ("sent", "duel.send-again") if table.sent else (kind, "duel.send")
    return pause(
        t,
        table,
        codebox.draw_closed(),
        heading(t(f"duel.{kind}"), look="headline"),
        el("p", t(f"duel.{kind}-text")),
        _sending(state, label, _link(state, world), main=not table.sent, action="confirm"),
        actions(button("ask-link", t("paste.open"), look="main" if table.sent else "link")),
    )


def _show_result(state: State, world: World) -> Markup:
    t, match, owed, link = state.t, state.playing, state.playing.owes_result, None
    if duels.is_challenger(match):
        send = _sending(state, "duel.send-result", _link(state, world), main=owed)
        link = el("p", t("duel.result-text")) if owed else None, send
    rematched = duels.rematch_of(world.reader, match.id) is not None
    return game_over(t, match.table, rematched=rematched, link=link, owed=owed)


def _show_challenge(state: State, world: World) -> Markup:
    t, link = state.t, _challenge(state, world).link
    send = _sending(state, "duel.send", link, main=True, action="confirm")
    return dialog(t, "challenge-link", t("duel.another"), el("p", t("duel.another-text")), send)


WAITING = Page(
    _show_waiting, sharing.controls("link", _outgoing, "confirm") | IN_MATCH, typed=_typed
)
DUEL_OVER = Page(
    _show_result,
    {"confirm": _rematch, **sharing.controls("link", _outgoing), **IN_MATCH},
    prepare=note_last_game,
    typed=_typed,
)
CHALLENGE = Page(_show_challenge, sharing.controls("link", _challenge, "confirm"), typed=_typed)
