"""The duels under way, on the Friends page."""

from collections.abc import Iterator

from game.app.state import State
from game.app.world import World
from game.match.match import Match
from game.modes import DUEL
from game.ui.i18n import Words
from game.ui.icons import mode_icon
from game.ui.listing import Listed, kind_of_game
from game.ui.markup import Markup
from game.ui.phrases import link_status, tell_apart
from game.ui.widgets import button


def _duels(t: Words, duels: list[Match]) -> Iterator[Listed]:
    called = tell_apart(t, [duel.players[1] for duel in duels])
    for duel in duels:
        note = link_status(t, duel.table) or t("turn.you")
        yield Listed(mode_icon(DUEL), called[duel.players[1]], note, "open", duel.id)


def card(state: State, world: World) -> Markup:
    t, duels = state.t, [match for match in world.reader.under_way() if match.mode is DUEL]
    start = button(DUEL.button, mode_icon(DUEL), t("friends.challenge"))
    return kind_of_game(t, "duels", list(_duels(t, duels)), start)
