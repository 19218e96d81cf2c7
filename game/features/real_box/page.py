"""The real box, away from the board: the way in, setting the cubes, and a round's result."""

from game.app.actions import positional
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play.handover import goal, picture, whose_turn
from game.features.play.menu import IN_MATCH
from game.features.real_box.contradictions import code_giving
from game.features.table import SetupScreen
from game.match.table import Table
from game.modes import MY_CODE, REAL_BOX
from game.modes.mode import Mode
from game.ui import codebox
from game.ui.frame import pause
from game.ui.i18n import Words
from game.ui.icons import mode_icon
from game.ui.markup import Markup, el
from game.ui.widgets import actions, bar, button, caption, confirm, heading, screen
from game.ui.words.phrases import player


def _way(t: Words, action: str, mode: Mode) -> Markup:
    words = caption(t(f"box.{mode.name}"), t(f"box.{mode.name}-note"))
    return button(action, mode_icon(mode), words, look="plain.way")


def way_in(t: Words, people: Mode, master: Mode) -> Markup:
    ways = el("p", t("box.about")), _way(t, "confirm", people), _way(t, master.button, master)
    stage = el("div.stage", el("div.picture", codebox.draw_closed()), el("div.words", ways))
    return screen("real-box", bar(t, heading(t(f"mode.{people.name}"))), stage, look="pause")


def set_cubes(t: Words, table: Table) -> Markup:
    """The screen before a round, in place of both the coder's screen and the hand-over."""
    if table.mode.has_level:
        title, text = heading(t("box.think"), look="headline"), t("box.think-text")
    else:
        title = whose_turn(t, table)
        text = t("box.set", name=player(t, table, table.coder))
    start = actions(confirm(t("box.ready")))
    return pause(t, table, picture(t, table), title, el("p", text), goal(t, table), start)


@positional
def _close_box(state: State, world: World) -> State:
    """The cubes are set. A round holds some code that gives its answers: so far, any will do."""
    match = state.playing.deal(world.randrange, code_giving(()))
    return state.with_match(match.go_on() if match.stage == "handover" else match).cue("lid")


WAY_IN = Page(
    lambda state, world: way_in(state.t, REAL_BOX, MY_CODE),
    {"confirm": lambda state, _: state.go(SetupScreen(REAL_BOX.name))},
)
SET_CUBES = Page(
    lambda state, world: set_cubes(state.t, state.table),
    {"confirm": _close_box, **IN_MATCH},
)
