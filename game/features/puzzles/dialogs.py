"""A puzzle's menu and its rules."""

from game.app import sharing
from game.app.actions import Control
from game.app.navigation import go_back, opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import V2_TWISTS
from game.core.twists import TWISTS
from game.features.play import GiveUpDialog
from game.features.puzzles import INVITATIONS, LadderScreen, PuzzleMenuDialog, SolutionScreen
from game.features.puzzles.ladder import open_ladder
from game.features.puzzles.markup import rules_dialog
from game.features.puzzles.timer import toggle_clock
from game.modes.puzzle import name_of
from game.ui import puzzle_words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Markup
from game.ui.sending import send_buttons
from game.ui.widgets import actions, dialog, list_row, switch

IN_PUZZLE: dict[str, Control] = {"menu": opens(PuzzleMenuDialog)}


def _show_menu(state: State, world: World) -> Markup:
    t, match = state.t, state.playing
    name = name_of(match.variant)
    ladder = "" if name.day else name.twist
    rows = (
        list_row("calendar", icon("calendar"), t("daily.calendar"), value=match.mode.name)
        if match.daily
        else list_row("twist", mode_icon(match.mode), t("mode.ladder"), value=ladder),
        list_row("settings", icon("settings"), t("settings.title")),
        list_row("home", icon("home"), t("menu.home")),
        None if match.over else list_row("give-up", icon("warning"), t("give-up.button")),
    )
    clock = switch("timer", t("puzzle.timer"), state.settings.timer, note=t("puzzle.timer-note"))
    send = actions(send_buttons(t, "puzzle", t("puzzle.send"))) if match.mode.recorded else None
    return dialog(t, "menu", t("nav.menu"), clock, rows, send)


def _invitation(state: State, world: World) -> sharing.Outgoing:
    title = puzzle_words.title(state.t, name_of(state.playing.variant))
    link = next((invite(world, state.playing.variant) for invite in INVITATIONS), world.url)
    return sharing.Outgoing(f"{state.t('puzzle.share.invite', title=title)}\n{link}", link)


def _twists_in_hand(state: State, world: World) -> tuple[str, ...]:
    """Those of the puzzle or the ladder that is on screen."""
    page, match = state.page, state.match
    if isinstance(page, LadderScreen):
        return tuple(kind for kind in V2_TWISTS if page.twist in (kind, "mixed"))
    if isinstance(page, SolutionScreen):
        match = world.reader.load(page.match_id)
    if not (match and match.puzzle):
        return ()
    dealt = {clue.kind for played in match.rounds for clue in played.view.twists}
    return tuple(kind for kind in TWISTS if kind in dealt or kind in match.puzzle.twists)


MENU = Page(
    _show_menu,
    {
        "timer": toggle_clock,
        "twist": open_ladder,
        "give-up": opens(GiveUpDialog),
        **sharing.controls("puzzle", _invitation),
    },
)
RULES = Page(
    lambda state, world: rules_dialog(state.t, _twists_in_hand(state, world)), {"confirm": go_back}
)
