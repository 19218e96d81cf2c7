"""The pages of a duel that is this player's: sending its links, and disclaiming it."""

from collections.abc import Iterator

from game.app import naming, sharing
from game.app.actions import bind
from game.app.effects import Write, save_matches
from game.app.page import Page
from game.app.state import Edit, State
from game.app.world import World
from game.core.round import Round
from game.features.duels import model
from game.features.duels.link import CODEC
from game.features.play import ending
from game.features.play.markup.ending import ending_screen
from game.features.play.menu import IN_MATCH
from game.storage.ids import new_id
from game.storage.reader import Reader
from game.ui import codebox
from game.ui.frame import pause
from game.ui.markup import Markup
from game.ui.sending import send_buttons
from game.ui.widgets import actions, button, confirm, dialog, heading, paragraph


def _link(state: State, world: World) -> str:
    """The URL that this player has to send."""
    due = model.link_due(world.reader, state.settings, state.playing)
    return f"{world.url}#{CODEC.write(due)}"


def _rename(state: State, world: World, edit: Edit) -> State:
    state, me = naming.rename(state, edit, state.playing.players[0])
    return state.with_match(state.playing.with_player(0, me))


def _offer_link(state: State, label: str, link: str, *, main: bool, action: str = "") -> Markup:
    look = "main" if main else "plain"
    send = send_buttons(state.t, "link", state.t(label), link=link, look=look, action=action)
    return actions(naming.field(state, state.playing.players[0]), send)


def _note_link_sent(state: State, world: World, match_id: str, stage: str) -> State:
    """Note that a duel's link has gone out. It was composed at `stage`."""
    match = world.reader.load(match_id)
    if not match or match.stage != stage:
        return state
    return save_matches(state, world, *model.mark_sent(world.reader, match))


def _compose(state: State, world: World) -> sharing.Outgoing:
    match, link = state.playing, _link(state, world)
    kind = "result" if match.over else "reply" if match.rounds[0].over else "invite"
    then = bind(_note_link_sent, match.id, match.stage)
    return sharing.Outgoing(f"{state.t(f'share.{kind}')}\n{link}", link, then)


def _challenge(state: State, world: World) -> sharing.Outgoing:
    link = f"{world.url}#{CODEC.write(model.open_challenge(state.settings, state.playing))}"
    return sharing.Outgoing(f"{state.t('share.invite')}\n{link}", link)


def _rematch(state: State, world: World) -> State:
    """Its link will also carry this duel's result."""
    offered = model.rematch_of(world.reader, state.playing.id)
    return state.show(offered or model.rematch(state.playing, new_id(world.randrange), world.now()))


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
        paragraph(t(f"duel.{kind}-text")),
        _offer_link(state, label, _link(state, world), main=not table.sent, action="confirm"),
        actions(button("ask-link", t("paste.open"), look="main" if table.sent else "link")),
    )


def _show_result(state: State, world: World) -> Markup:
    t, match, owed, link = state.t, state.playing, state.playing.owes_result, None
    if model.is_challenger(match):
        send = _offer_link(state, "duel.send-result", _link(state, world), main=owed)
        link = paragraph(t("duel.result-text")) if owed else None, send
    rematched = model.rematch_of(world.reader, match.id) is not None
    tally = state.get(ending.Counted).tally
    return ending_screen(t, match.table, tally, doors=link, rematched=rematched, owed=owed)


def _show_challenge(state: State, world: World) -> Markup:
    t, link = state.t, _challenge(state, world).link
    send = _offer_link(state, "duel.send", link, main=True, action="confirm")
    return dialog(t, "challenge-link", t("duel.another"), paragraph(t("duel.another-text")), send)


WAITING = Page(
    _show_waiting, sharing.controls("link", _compose, "confirm") | IN_MATCH, typed=_rename
)
DUEL_OVER = Page(
    _show_result,
    {"confirm": _rematch, **sharing.controls("link", _compose), **IN_MATCH},
    keeps=(ending.Counted,),
    prepare=ending.prepare,
    jobs=ending.jobs,
    typed=_rename,
)
CHALLENGE = Page(_show_challenge, sharing.controls("link", _challenge, "confirm"), typed=_rename)


def _find_claimed_rematches(reader: Reader, match_id: str) -> Iterator[str]:
    for rematch in reader.rematches(match_id):
        if rematch.claimed:
            yield rematch.id
            yield from _find_claimed_rematches(reader, rematch.id)


def _disclaim(state: State, world: World) -> State:
    """The way back from a mistaken "Yes, that's me".

    It deletes somebody else's duel, or reopens the player's own round in theirs.
    """
    duel = state.playing
    rematches = frozenset(_find_claimed_rematches(world.reader, duel.id))
    if duel.claimed == "seat":
        state = state.go_home().notify(state.t("disclaim.done"))
        return state.do(Write(lambda repository: repository.delete(rematches | {duel.id})))
    unplayed = duel._replace(
        rounds=(duel.rounds[0], Round(duel.round.code)), passed=None, claimed=""
    )
    return state.with_match(unplayed).do(Write(lambda repository: repository.delete(rematches)))


def _ask_to_disclaim(state: State, world: World) -> Markup:
    t = state.t
    text = paragraph(t(f"disclaim.{state.playing.claimed or 'seat'}"))
    answers = actions(button("back", t("nav.cancel")), confirm(t("disclaim.button")))
    return dialog(t, "disclaim", t("disclaim.title"), text, answers)


DISCLAIM = Page(_ask_to_disclaim, {"confirm": _disclaim})
