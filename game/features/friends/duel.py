"""The pages that send a duel's links: the challenge, the reply and the result."""

from game.app import naming, sharing
from game.app.matches import save_matches
from game.app.messages import Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play.menu import IN_MATCH
from game.features.play.result.game_over_markup import game_over
from game.links import codec, duels
from game.match.table import Table
from game.storage.ids import new_id
from game.ui import codebox
from game.ui.frame import pause
from game.ui.i18n import Words
from game.ui.markup import Markup, el, join
from game.ui.sending import name_field, send_buttons
from game.ui.widgets import actions, button, dialog, heading


def waiting(t: Words, table: Table, url: str, name: str) -> Markup:
    """The screen of a duel that waits for the friend: send the link, then open theirs."""
    kind = "reply" if any(sheet.over for sheet in table.sheets) else "invite"
    kind, label = ("sent", "duel.send-again") if table.sent else (kind, "duel.send")
    look = "plain" if table.sent else "main"
    return pause(
        t,
        table,
        codebox.closed(),
        heading(t(f"duel.{kind}"), look="headline"),
        el("p", t(f"duel.{kind}-text")),
        None if table.sent else name_field(t, name),
        actions(send_buttons(t, "link", t(label), link=url, look=look, action="confirm")),
        actions(button("ask-link", t("paste.open"), look="main" if table.sent else "link")),
    )


def last_link(t: Words, url: str, name: str, *, owed: bool) -> Markup:
    """The part of a duel's result that sends it to the friend."""
    look = "main" if owed else "plain"
    return join(
        el("p", t("duel.result-text")) if owed else None,
        name_field(t, name) if owed else None,
        actions(send_buttons(t, "link", t("duel.send-result"), link=url, look=look)),
    )


def challenge_dialog(t: Words, url: str) -> Markup:
    return dialog(
        t,
        "challenge-link",
        t("duel.another"),
        el("p", t("duel.another-text")),
        actions(send_buttons(t, "link", t("duel.send"), link=url, look="main", action="confirm")),
    )


def _link(state: State, world: World) -> str:
    """The URL that this player has to send."""
    due = duels.link_due(world.reader, state.settings, state.playing)
    return f"{world.url}#{codec.write(due)}"


def _challenge_link(state: State, world: World) -> str:
    return f"{world.url}#{codec.write(duels.open_challenge(state.settings, state.playing))}"


def _name(state: State) -> str:
    return naming.shown(state, state.playing.players[0])


class LinkSent(Message):
    """Note that a duel's link has gone out."""

    match_id: str
    stage: str  # at which it was composed

    def apply(self, state: State, world: World) -> State:
        match = world.reader.load(self.match_id)
        if not match or match.stage != self.stage:
            return state
        return save_matches(state, world, *duels.gone_out(world.reader, match))


def _outgoing(state: State, world: World) -> sharing.Outgoing:
    match, link = state.playing, _link(state, world)
    kind = "result" if match.over else "reply" if match.rounds[0].over else "invite"
    then = LinkSent(match.id, match.stage)
    return sharing.Outgoing(f"{state.t(f'share.{kind}')}\n{link}", link, then)


def _challenge(state: State, world: World) -> sharing.Outgoing:
    link = _challenge_link(state, world)
    return sharing.Outgoing(f"{state.t('share.invite')}\n{link}", link)


class Rematch(Message):
    """Begin a rematch. Its link will also carry this duel's result."""

    positional = True

    def apply(self, state: State, world: World) -> State:
        match = state.playing
        offered = duels.rematch_of(world.reader, match.id)
        return state.show(offered or duels.rematch(match, new_id(world.randrange), world.now()))


def _show_waiting(state: State, world: World) -> Markup:
    table, link = state.table, _link(state, world)
    return waiting(state.t, table, link, _name(state))


def _show_result(state: State, world: World) -> Markup:
    t, match = state.t, state.playing
    link = None
    if duels.is_challenger(match):
        link = last_link(t, _link(state, world), _name(state), owed=match.owes_result)
    return game_over(
        t,
        match.table,
        rematched=duels.rematch_of(world.reader, match.id) is not None,
        link=link,
        owed=match.owes_result,
    )


def _show_challenge(state: State, world: World) -> Markup:
    link = _challenge_link(state, world)
    return challenge_dialog(state.t, link)


WAITING = Page(
    _show_waiting,
    {"confirm": sharing.sends(_outgoing), **sharing.controls("link", _outgoing), **IN_MATCH},
    typed=naming.typed,
)
DUEL_OVER = Page(
    _show_result,
    {
        "confirm": Rematch,
        **sharing.controls("link", _outgoing),
        **IN_MATCH,
    },
    typed=naming.typed,
)
CHALLENGE = Page(
    _show_challenge,
    {"confirm": sharing.sends(_challenge), **sharing.controls("link", _challenge)},
)
