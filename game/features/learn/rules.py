"""How to crack a code. The build draws this page too, for before Python has started."""

from game.app.page import Page
from game.core.model import CELLS_OF, Code
from game.modes import TUTORIAL
from game.ui import codebox
from game.ui.board import lines
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, el
from game.ui.shapes import CELL, SQUARE, box, centre
from game.ui.tiles import tile
from game.ui.widgets import actions, button, heading, icon_button, screen

_EXAMPLE = Code.parse("rgb/ygr/wro")


def _row(found: lines.Pile, binned: str, *extra: Child) -> Markup:
    """Row 2 of the board, cut out."""
    _, middle = centre("B2")
    return el(
        "svg.board.cutting",
        box("tray", (SQUARE / 2, middle), SQUARE, 104, 18),
        lines.arrow_drawing("2", found),
        el("g.cell", (box("well", centre(cell), CELL) for cell in CELLS_OF["2"])),
        lines.bin_("2", lines.Pile(binned)),
        extra,
        viewBox=f"0 {middle - 52} {SQUARE} 104",
        aria_hidden=True,
    )


def _rule(t: Words, name: str, *below: Child) -> Markup:
    words = el("h2", t(f"rules.{name}")), el("p", t(f"rules.{name}-text"))
    return el(f"section.card.rule-{name}", el("div", words), below)


def _tool(picture: str, label: str, text: str) -> Markup:
    return el("p.rule-tool", icon(picture), el("span", el("b", label), ". ", text))


def rules(t: Words) -> Markup:
    guessed = (
        tile("g", *centre("B2"), CELL - 2),
        tile("r", *centre("A2"), 28, "out"),
    )
    top = el(
        "header.bar",
        icon_button("back", "back", t("nav.back")),
        el("div.bar-title", heading(t("nav.rules"))),
    )
    steps = (
        _rule(t, "hide", codebox.draw_open(t, _EXAMPLE)),
        _rule(t, "ask", _row(lines.Pile("rg"), "b")),
        _rule(t, "guess", _row(lines.Pile("rg", spent="g"), "b", guessed)),
        _rule(t, "win"),
        _rule(
            t,
            "faster",
            _tool("pencil", t("tool.pencil"), t("rules.pencil-text")),
            _tool("bulb", t("coach.name"), t("rules.coach-text")),
        ),
    )
    learn = button(TUTORIAL.button, mode_icon(TUTORIAL), t("mode.tutorial"))
    return screen("rules", top, el("div.column", steps, actions(learn)))


RULES = Page(lambda state, world: rules(state.t))
