"""Keyboard shortcuts, and the arrow keys' way around the board."""

from typing import NamedTuple

from game.core.model import COLOURS, COLUMNS, ROWS


class Press(NamedTuple):
    """A control's `data-action` and `data-value`."""

    action: str
    value: str = ""


_BY_DIGIT = {str(digit): Press("colour", colour) for digit, colour in enumerate(COLOURS, 1)}
_BY_DIGIT |= {str(digit): Press("line", row) for digit, row in enumerate(ROWS, 7)}
_BY_LETTER = {column: Press("line", column) for column in COLUMNS}
_BY_LETTER |= {
    "T": Press("start-typing"),
    "P": Press("pencil"),
    "H": Press("hint"),
    "U": Press("undo"),
    "W": Press("what-if"),
}

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_MAP = (("", *COLUMNS), *((row, *(column + row for column in COLUMNS)) for row in ROWS))


def shortcut(key: str, code: str) -> Press | None:
    """What a key press means, from its KeyboardEvent `key` and `code`.

    Digits go by their place, since AZERTY needs Shift for them. Letters go by what is printed on
    the key, and by their place only on a layout without Latin letters.
    """
    if code.startswith("Digit") or (len(key) == 1 and key.isdigit()):
        return _BY_DIGIT.get(code[-1] if code.startswith("Digit") else key)
    if len(key) == 1 and key.isalpha():
        return _BY_LETTER.get(key.upper() if key.isascii() else code.removeprefix("Key"))
    return Press("undo") if key == "Backspace" else None


def is_undo(key: str, code: str) -> bool:
    """Whether this is the Z of Ctrl+Z, found like any other letter."""
    return key.upper() == "Z" if key.isascii() else code == "KeyZ"


def neighbour(place: str, key: str) -> str:
    """The colour, line or cell that an arrow key leads to from `place`."""
    right, down = ARROWS[key]
    if place in COLOURS:
        return "B3" if down < 0 else COLOURS[(COLOURS.index(place) + right + down) % len(COLOURS)]
    y, x = next((y, row.index(place)) for y, row in enumerate(_MAP) if place in row)
    x, y = x + right, y + down
    if x >= len(_MAP[0]) or y >= len(_MAP):
        return COLOURS[0]
    return (_MAP[y][x] if x >= 0 and y >= 0 else "") or place
