"""The real box, away from the board: the way in, and setting the cubes."""

from game.match.table import Table
from game.modes.mode import Mode
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.icons import mode_icon
from game.ui.markup import Markup, el
from game.ui.phrases import player
from game.ui.screens.frame import pause
from game.ui.screens.handover import goal, picture, whose_turn
from game.ui.widgets import actions, bar, button, confirm, heading, screen


def _way(t: Words, action: str, mode: Mode) -> Markup:
    name = el("strong", t(f"box.{mode.name}"))
    words = el("span.words", name, " ", el("small", t(f"box.{mode.name}-note")))
    return button(action, mode_icon(mode), words, look="plain.way")


def way_in(t: Words, people: Mode, master: Mode) -> Markup:
    ways = el("p", t("box.about")), _way(t, "confirm", people), _way(t, master.button, master)
    stage = el("div.stage", el("div.picture", codebox.closed()), el("div.words", ways))
    return screen("real-box", bar(t, heading(t(f"mode.{people.name}"))), stage, look="pause")


def set_cubes(t: Words, table: Table, *, settling: bool) -> Markup:
    """It stands in for both the coder's screen and the hand-over."""
    if table.mode.has_level:
        title, text = heading(t("box.think"), look="headline"), t("box.think-text")
    else:
        title = whose_turn(t, table)
        text = t("box.set", name=player(t, table, table.coder))
    start = actions(confirm(t("box.ready"), settling=settling))
    return pause(t, table, picture(t, table), title, el("p", text), goal(t, table), start)
