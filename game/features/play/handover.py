"""Between two rounds: who takes the device, how the game stands, and what there is to beat."""

from game.app.actions import positional
from game.app.effects import Fly
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play.menu import IN_MATCH
from game.match.table import Table
from game.ui import codebox, standings
from game.ui.frame import pause
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.standings import initials_at, marker
from game.ui.widgets import actions, button, confirm, heading
from game.ui.words import handicap
from game.ui.words.phrases import about, player


def picture(t: Words, table: Table) -> Markup:
    return standings.table_of_game(t, table) if standings.has_news(table) else codebox.draw_closed()


def whose_turn(t: Words, table: Table) -> Markup:
    """With the marker, which a child knows before it can read the name."""
    letters = marker(initials_at(t, table)[table.decoder]) if table.mode.shared else None
    return el(
        "div.whose-turn", letters, heading(about(t, "turn", table, table.decoder), look="headline")
    )


def goal(t: Words, table: Table) -> Child:
    aim, why = handicap.goal(t, table), handicap.head_starts(t, table)
    return el("p.pill", aim.removesuffix(".")) if aim else None, el("p.note", why) if why else None


def handover(t: Words, table: Table) -> Markup:
    facts = [about(t, "handover.hidden", table, table.coder)]
    if table.mode.shared:
        facts = [t("handover.pass", name=player(t, table, table.decoder))]
    if table.mode.by_link and len(table.sheets) == 1:
        facts.append(t("handover.invited"))
    if shown := table.players[table.decoder].shown:
        facts.append(t("handicap.are-shown", count=shown))
    newcomer = table.mode.by_link and len(table.sheets) == 1
    return pause(
        t,
        table,
        picture(t, table),
        whose_turn(t, table),
        el("p", " ".join(facts)),
        goal(t, table),
        button("rules", icon("help"), t("nav.rules"), look="link") if newcomer else None,
        actions(confirm((icon("play"), t("handover.start")))),
    )


@positional
def _go_on(state: State, world: World) -> State:
    """Tap through a hand-over. Any shown cubes fly to their cells."""
    state = state.with_match(state.playing.go_on())
    return state.cue("yes").do(Fly()) if state.view.givens else state


HANDOVER = Page(
    lambda state, world: handover(state.t, state.table), {"confirm": _go_on, **IN_MATCH}
)
