"""A match's menu, and the controls that all its stages share."""

from game.app import routes
from game.app.actions import Control, positional
from game.app.flows import flow_of
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play.coach import toggle_coach
from game.match.table import Table
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el
from game.ui.standings import has_news, table_of_game
from game.ui.widgets import dialog, list_row, question, switch
from game.ui.words import handicap


def _own_dialog(state: State) -> tuple[routes.Dialog, str] | None:
    """A dialog that the mode adds to the menu, and its label."""
    address = flow_of(state.playing.mode).menu_row
    return routes.load(address)(state) if address else None


def _own_row(state: State) -> Markup | None:
    own = _own_dialog(state)
    return list_row("mode-row", icon("pencil"), own[1]) if own else None


def _open_own_dialog(state: State, world: World) -> State:
    own = _own_dialog(state)
    return state.go(own[0]) if own else state


def menu(t: Words, table: Table, own_row: Markup | None, *, claimed: bool) -> Markup:
    decoding = table.stage == "decode" and table.mode.role(table.decoder).here
    decoding &= table.mode.recorded  # the guided round has a Skip button instead
    coach = None
    if decoding:
        on = table.players[table.decoder].coach
        coach = switch("coach", t("coach.name"), on, note=t("coach.note"))
    answered = table.mode.by_link and len(table.sheets) > 1 and table.sheets[0].decoder == 1
    rows = (
        own_row,
        list_row("standings", icon("crown"), t("standings.title"))
        if has_news(table) and table.stage != "game-over"
        else None,
        list_row("calendar", icon("calendar"), t("daily.calendar")) if table.daily else None,
        list_row("challenge-link", icon("link"), t("duel.another")) if answered else None,
        list_row("disclaim", icon("undo"), t("disclaim.button")) if claimed else None,
        list_row("settings", icon("settings"), t("settings.title")),
        list_row("home", icon("home"), t("menu.home")),
        list_row("give-up", icon("warning"), t("give-up.button")) if decoding else None,
    )
    return dialog(t, "menu", t("nav.menu"), coach, rows)


def standings(t: Words, table: Table) -> Markup:
    why = "" if table.sheets and table.sheets[-1].over else handicap.head_starts(t, table)
    note = el("p.note", why) if why else None
    return dialog(t, "standings", t("standings.title"), table_of_game(t, table), note)


def give_up(t: Words, table: Table) -> Markup:
    follows = {
        "give-up.code": table.mode.holds_code,
        "give-up.loses": table.mode.takes_turns or table.mode.from_link,
        "give-up.streak": table.daily and table.daily.on_time,
    }
    return question(t, "give-up", more=[key for key in follows if follows[key]])


@positional
def _concede(state: State, world: World) -> State:
    return state.with_match(state.playing.give_up(world.now()))


IN_MATCH: dict[str, Control] = {"menu": opens(routes.Menu)}

MENU = Page(
    lambda state, world: menu(
        state.t, state.table, _own_row(state), claimed=bool(state.playing.claimed)
    ),
    {
        "coach": toggle_coach,
        "give-up": opens(routes.GiveUp),
        "challenge-link": opens(routes.ChallengeLink),
        "disclaim": opens(routes.Disclaim),
        "standings": opens(routes.Standings),
        "mode-row": _open_own_dialog,
    },
)
STANDINGS = Page(lambda state, world: standings(state.t, state.table))
GIVE_UP = Page(
    lambda state, world: give_up(state.t, state.table),
    {"confirm": _concede},
)
