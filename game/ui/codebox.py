"""The coder's box of nine cubes: being filled, closed, or with its lid coming off."""

from game.core.model import ROWS, Code
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el, join
from game.ui.shapes import Point, box, text
from game.ui.tiles import tile

_SIDE = 280
_MIDDLE = (_SIDE / 2, _SIDE / 2)
_PITCH = 86
CUBE = 78
EMBLEM = "rgbyowbry"


def place(index: int, middle: Point = _MIDDLE, pitch: float = _PITCH) -> Point:
    return middle[0] + (index % 3 - 1) * pitch, middle[1] + (index // 3 - 1) * pitch


def picture(look: str, *parts: Child, label: str = "") -> Markup:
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
    return join(tile(cube, *place(index), CUBE) for index, cube in enumerate(cubes))


def _lid() -> Markup:
    studs = (box("stud", place(index, pitch=58), 46, radius=11) for index in range(9) if index != 4)
    return el(
        "g.lid",
        box("lid-edge", _MIDDLE, _SIDE, radius=30),
        box("lid-top", (_SIDE / 2, _SIDE / 2 - 5), _SIDE, _SIDE - 10, 30),
        studs,
        text("mystery", _MIDDLE, "?"),
    )


def emblem() -> Markup:
    return picture("emblem", _cubes(EMBLEM))


def draw_closed() -> Markup:
    return picture("closed", _lid())


def describe(t: Words, code: Code) -> str:
    rows = (
        t("label.row", line=row, cubes=", ".join(t(f"colour.{c}") for c in cubes))
        for row, cubes in zip(ROWS, str(code).split("/"), strict=True)
    )
    return " ".join([t("label.code"), *rows])


def draw_open(t: Words, code: Code, *, lifting: bool = False) -> Markup:
    label = describe(t, code)
    return picture("opened", _cubes(code.cubes), _lid() if lifting else None, label=label)
