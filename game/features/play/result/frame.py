"""The frame of every result: a picture, one headline, a few doors and one row of buttons."""

from collections.abc import Iterable

from game.core.model import CELLS, COLOURS
from game.match.table import Sheet, Table
from game.ui import codebox
from game.ui.frame import pause
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el, join
from game.ui.tiles import chip, tile
from game.ui.widgets import actions, heading, list_row

CONFETTI = el("div.confetti", (el("i", chip(colour)) for colour in COLOURS * 3), aria_hidden=True)


def result(
    t: Words,
    table: Table,
    picture: Child,
    headline: str,
    *,
    lines: Iterable[str] = (),
    doors: Child = None,
    buttons: Child = None,
    score: int | None = None,
) -> Markup:
    """`lines` become one paragraph, and `buttons` one row, of which one should be the main one."""
    said, rows = " ".join(filter(None, lines)), join(doors)
    return pause(
        t,
        table,
        picture,
        heading(headline, look="headline", data_score=score),
        el("p", said) if said else None,
        el("div.doors", rows) if rows else None,
        actions(buttons),
        look="result",
    )


def door(
    action: str,
    picture: str,
    title: str,
    note: str = "",
    value: str | None = None,
    *,
    half: bool = False,
) -> Markup:
    """A way on that is not the main one. Two that are `half` share a row."""
    arrow, look = None if half else icon("next"), classes("row.plain", paired=half)
    return list_row(action, icon(picture), title, note, arrow, value=value, look=look)


def code_picture(t: Words, sheet: Sheet, feat: str = "", badges: Child = None) -> Child:
    """The nine cubes. A `feat` of "level" rings them in gold, and "under" adds confetti."""
    if sheet.code is None:
        return codebox.draw_closed()
    if not sheet.view.solved:
        return codebox.draw_open(t, sheet.code, lifting=True)
    cubes = (
        el(
            "g",
            tile(cube, *codebox.place(index), codebox.CUBE),
            data_cell=cell,
            data_tile=cube,
            aria_disabled=True,
        )
        for index, (cell, cube) in enumerate(zip(CELLS, sheet.code.cubes, strict=True))
    )
    look = classes("finished", ringed=feat in ("level", "under"))
    shown = codebox.picture(look, el("g", cubes), badges, label=codebox.describe(t, sheet.code))
    return shown, CONFETTI if feat == "under" else None
