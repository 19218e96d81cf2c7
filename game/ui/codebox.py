"""The coder's box of nine cubes: being filled, closed, or with its lid coming off."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.model import CELLS, ROWS, Cell, Code, Colour
from game.ui.board import square, table
from game.ui.geometry import SQUARE, Geometry, Point
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el, join
from game.ui.phrases import cell_label
from game.ui.reserve import reserve
from game.ui.shapes import box, target, text
from game.ui.tiles import tile

_SIDE = 280
_MIDDLE = (_SIDE / 2, _SIDE / 2)
_PITCH = 86
_CUBE = 78
EMBLEM = "rgbyowbry"


def _place(index: int, middle: Point = _MIDDLE, pitch: float = _PITCH) -> Point:
    return middle[0] + (index % 3 - 1) * pitch, middle[1] + (index // 3 - 1) * pitch


def _picture(look: str, *parts: Child, label: str = "") -> Markup:
    return el(
        f"svg.codebox.{look}",
        box("tray", _MIDDLE, _SIDE, radius=30),
        parts,
        viewBox=f"0 0 {_SIDE} {_SIDE}",
        role="img" if label else None,
        aria_label=label or None,
        aria_hidden=None if label else True,
    )


def _cubes(cubes: str) -> Markup:
    return join(tile(cube, *_place(index), _CUBE) for index, cube in enumerate(cubes))


def _lid() -> Markup:
    studs = (
        box("stud", _place(index, pitch=58), 46, radius=11) for index in range(9) if index != 4
    )
    return el(
        "g.lid",
        box("lid-edge", _MIDDLE, _SIDE, radius=30),
        box("lid-top", (_SIDE / 2, _SIDE / 2 - 5), _SIDE, _SIDE - 10, 30),
        studs,
        text("mystery", _MIDDLE, "?"),
    )


def emblem() -> Markup:
    return _picture("emblem", _cubes(EMBLEM))


def closed() -> Markup:
    return _picture("closed", _lid())


def described(t: Words, code: Code) -> str:
    rows = (
        t("label.row", line=row, cubes=", ".join(t(f"colour.{c}") for c in cubes))
        for row, cubes in zip(ROWS, str(code).split("/"), strict=True)
    )
    return " ".join([t("label.code"), *rows])


def opened(t: Words, code: Code, *, lifting: bool = False) -> Markup:
    label = described(t, code)
    return _picture("opened", _cubes(code.cubes), _lid() if lifting else None, label=label)


@lru_cache(maxsize=32)
def _slot(t: Words, cell: Cell, cube: Colour, *, spoken: bool) -> Markup:
    at = _place(CELLS.index(cell), (SQUARE / 2, SQUARE / 2), 108)
    return target(
        "g.cell",
        cell_label(t, cell, **{"cube" if spoken else "filled": cube}),
        box("well", at, 102, radius=21),
        box("halo", at, 102, radius=21),
        tile(cube, *at, 98) if cube else None,
        live=True,
        data_cell=cell,
        data_drag=cube or None,
    )


def editor(
    t: Words,
    geometry: Geometry,
    cubes: Sequence[Colour],
    brush: Colour,
    *,
    spoken: bool,
    caption: Child = None,
) -> Markup:
    """The box being filled. Its cells name their colours only if the coder wants them `spoken`."""
    slots = (_slot(t, cell, cube, spoken=spoken) for cell, cube in zip(CELLS, cubes, strict=True))
    frame = box("frame", (SQUARE / 2, SQUARE / 2), 330, radius=27)
    grid = square(frame, el("g", slots, role="group", aria_label=t("code.box")))
    return table(t, geometry, grid, caption, reserve(t, brush), live=True)
