"""The box in which a coder sets the nine cubes."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.model import CELLS, Cell, Colour
from game.ui.board.scene import reserve, square, table
from game.ui.codebox import place
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.shapes import SQUARE, box, target
from game.ui.tiles import tile
from game.ui.words.phrases import cell_label


@lru_cache(maxsize=32)
def _slot(t: Words, cell: Cell, cube: Colour, *, spoken: bool) -> Markup:
    at = place(CELLS.index(cell), (SQUARE / 2, SQUARE / 2), 105)
    return target(
        "g.cell",
        cell_label(t, cell, **{"cube" if spoken else "filled": cube}),
        box("well", at, 100, radius=20),
        box("halo", at, 100, radius=20),
        tile(cube, *at, 97) if cube else None,
        live=True,
        data_cell=cell,
        data_drag=cube or None,
    )


def editor(
    t: Words,
    cubes: Sequence[Colour],
    brush: Colour,
    *,
    spoken: bool,
    caption: Child = None,
    wide: bool,
) -> Markup:
    """The box being filled. Its cells name their colours only if the coder wants them `spoken`."""
    slots = (_slot(t, cell, cube, spoken=spoken) for cell, cube in zip(CELLS, cubes, strict=True))
    frame = box("frame", (SQUARE / 2, SQUARE / 2), 322, radius=26)
    grid = square(frame, el("g", slots, role="group", aria_label=t("code.box")))
    return table(t, grid, caption, reserve(t, brush), live=True, wide=wide)
