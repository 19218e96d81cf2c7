"""A match's menu, and the controls that all its stages share."""

from collections.abc import Iterable, Sequence

from game.app.actions import Control, bind, positional
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play import MENU_ROWS, GiveUpDialog, MenuDialog, Opener, StandingsDialog
from game.features.play.board import has_the_move
from game.features.play.coach import toggle_coach
from game.features.play.words import explain_head_starts
from game.match.table import Table
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup
from game.ui.phrases import player
from game.ui.standings import has_news, table_of_game
from game.ui.widgets import dialog, list_row, question, small_print, switch


def controls_of(openers: Iterable[Opener]) -> dict[str, Control]:
    def follow(state: State, world: World, opener: Opener) -> State:
        dialog = opener.dialog(state.playing)
        return state.go(dialog) if dialog else state

    return {opener.action: bind(follow, opener) for opener in openers}


def _whose(t: Words, table: Table) -> str:
    """In a race any player may reach for the menu, so it says whom it acts for."""
    return player(t, table, table.decoder) if table.race and table.mode.shared else ""


def menu(t: Words, table: Table, openers: Sequence[Opener], *, at_board: bool) -> Markup:
    """Only `at_board`, with the decoder's board in hand, does it offer what changes the round."""
    decoding = at_board and table.mode.recorded  # the guided round has a Skip button instead
    coach = None
    if decoding:
        on = table.players[table.decoder].coach
        coach = switch("coach", t("coach.name"), on, note=t("coach.note"))

    def list_openers(*, first: bool) -> list[Markup]:
        own = (opener for opener in openers if opener.first == first)
        return [list_row(opener.action, icon(opener.icon), t(opener.label)) for opener in own]

    rows = (
        list_openers(first=True),
        list_row("standings", icon("crown"), t("standings.title"))
        if has_news(table) and table.stage != "game-over"
        else None,
        list_row("calendar", icon("calendar"), t("daily.calendar")) if table.daily else None,
        list_openers(first=False),
        list_row("settings", icon("settings"), t("settings.title")),
        list_row("home", icon("home"), t("menu.home")),
        list_row("give-up", icon("warning"), t("give-up.button")) if decoding else None,
    )
    name = _whose(t, table) if decoding else ""
    return dialog(t, "menu", t("menu.for", name=name) if name else t("nav.menu"), coach, rows)


def standings(t: Words, table: Table) -> Markup:
    why = (
        ""
        if table.sheets and table.stage != "decode" and table.sheets[-1].over
        else explain_head_starts(t, table)
    )
    note = small_print(why)
    return dialog(t, "standings", t("standings.title"), table_of_game(t, table), note)


def give_up(t: Words, table: Table) -> Markup:
    name = _whose(t, table)
    if table.decided and table.mode.holds_code:
        return question(t, "see-code", more=["give-up.whose"] if name else (), name=name)
    follows = {
        "give-up.code": table.mode.holds_code,
        "give-up.loses": table.mode.takes_turns or table.mode.from_link,
        "give-up.streak": table.daily and table.daily.on_time,
        "give-up.whose": name,
    }
    return question(t, "give-up", more=[key for key in follows if follows[key]], name=name)


@positional
def _concede(state: State, world: World) -> State:
    return state.with_match(state.playing.give_up(world.now()))


IN_MATCH: dict[str, Control] = {"menu": opens(MenuDialog)}


def _show_menu(state: State, world: World) -> Markup:
    openers = [opener for opener in MENU_ROWS if opener.dialog(state.playing)]
    return menu(state.t, state.table, openers, at_board=has_the_move(state))


MENU = Page(
    _show_menu,
    {
        "coach": toggle_coach,
        "give-up": opens(GiveUpDialog),
        "standings": opens(StandingsDialog),
        **controls_of(MENU_ROWS),
    },
)
STANDINGS = Page(lambda state, world: standings(state.t, state.table))
GIVE_UP = Page(
    lambda state, world: give_up(state.t, state.table),
    {"confirm": _concede},
)
