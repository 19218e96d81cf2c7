"""The rules, which the build also draws for before Python has started; the path; the guide."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.model import CELLS_OF, Code
from game.features.play.markup import panel
from game.modes import TUTORIAL
from game.modes.puzzle import LADDER
from game.ui import codebox
from game.ui.board import lines
from game.ui.board.scene import Scene
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, classes, el
from game.ui.shapes import CELL, CELL_RADIUS, SQUARE, box, centre
from game.ui.tiles import tile
from game.ui.widgets import (
    actions,
    button,
    card,
    confirm,
    heading,
    icon_button,
    list_of,
    list_row,
    progress_bar,
    screen,
    sheet,
)

_EXAMPLE = Code.parse("rgb/ygr/wro")
_STRIP = CELL + 18  # the height of a row that is cut out


def _row(found: lines.Pile, binned: str, *extra: Child) -> Markup:
    """Row 2 of the board, cut out."""
    _, middle = centre("B2")
    return el(
        "svg.board.cutting",
        box("tray", (SQUARE / 2, middle), SQUARE + 8, _STRIP, 18),
        lines.arrow_drawing("2", found),
        el(
            "g.cell",
            (box("well", centre(cell), CELL, radius=CELL_RADIUS) for cell in CELLS_OF["2"]),
        ),
        lines.bin_("2", lines.Pile(binned)),
        extra,
        viewBox=f"-4 {middle - _STRIP / 2} {SQUARE + 8} {_STRIP}",
        aria_hidden=True,
    )


def _rule(t: Words, name: str, *below: Child) -> Markup:
    words = el("h2", t(f"rules.{name}")), el("p", t(f"rules.{name}-text"))
    return el(f"section.card.rule-{name}", el("div", words), below)


def _tool(picture: str, label: str, text: str) -> Markup:
    return el("p.rule-tool", icon(picture), el("span", el("b", label), ". ", text))


def rules_screen(t: Words) -> Markup:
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


class PathStep(NamedTuple):
    name: str
    title: str
    number: int | None  # None for the ladder, which never ends
    done: bool
    is_next: bool


def _path_row(t: Words, step: PathStep) -> Markup:
    mark = "✓" if step.done else str(step.number) if step.number else mode_icon(LADDER)
    picture = el(classes("span.mark", done=step.done), mark, aria_hidden=True)
    title = step.title, el("span.spoken", f" ({t('learn.done')})") if step.done else None
    current = "step" if step.is_next else None
    return list_row("step", picture, title, value=step.name, aria_current=current)


def path_screen(t: Words, parts: Mapping[str, Sequence[PathStep]], onward: str) -> Markup:
    cards = (
        card(t(f"learn.{name}"), list_of((_path_row(t, step) for step in steps), "ol.path"))
        for name, steps in parts.items()
    )
    main = el("div.sticky", actions(confirm(onward)))
    return sheet(t, "learn", t("learn.title"), el("div.parts", cards), main)


def guided_panel(
    t: Words, scene: Scene, aids: panel.Aids, words: str, *, hints: bool
) -> tuple[Child, Markup]:
    """The guide's words, which are empty while the coach thinks, and the buttons."""
    prompt = panel.prompt(t, scene, aids._replace(tips=False), panel.last_answer(t, scene))
    tools = panel.tool("skip-lesson", "fast", t("guide.skip")), panel.hint(t) if hints else None
    return (el("p.lesson", words or progress_bar(t)), prompt), panel.controls(
        t, scene, aids, *tools
    )
