"""The way back from a mistaken "Yes, that's me" on a duel's link."""

from collections.abc import Iterator

from game.app.effects import Write
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.round import Round
from game.storage.reader import Reader
from game.ui.markup import Markup, el
from game.ui.widgets import actions, button, confirm, dialog


def _claimed_rematches(reader: Reader, match_id: str) -> Iterator[str]:
    for rematch in reader.rematches(match_id):
        if rematch.claimed:
            yield rematch.id
            yield from _claimed_rematches(reader, rematch.id)


def _disclaim(state: State, world: World) -> State:
    """Delete somebody else's duel, or reopen the player's own round in theirs."""
    duel = state.playing
    rematches = frozenset(_claimed_rematches(world.reader, duel.id))
    if duel.claimed == "seat":
        state = state.go_home().notify(state.t("disclaim.done"))
        return state.do(Write(lambda repository: repository.delete(rematches | {duel.id})))
    unplayed = duel._replace(
        rounds=(duel.rounds[0], Round(duel.round.code)), passed=None, claimed=""
    )
    return state.with_match(unplayed).do(Write(lambda repository: repository.delete(rematches)))


def _show(state: State, world: World) -> Markup:
    t = state.t
    text = el("p", t(f"disclaim.{state.playing.claimed or 'seat'}"))
    answers = actions(button("back", t("nav.cancel")), confirm(t("disclaim.button")))
    return dialog(t, "disclaim", t("disclaim.title"), text, answers)


DISCLAIM = Page(_show, {"confirm": _disclaim})
