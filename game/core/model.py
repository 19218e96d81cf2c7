"""The words of the game (colours, cells, lines, codes, moves, givens) and their notation."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from game.core.errors import IllegalMoveError, NotationError, wrong_type

Colour = str  # one letter of COLOURS
Colours = str  # different colours, in the order of COLOURS
Cell = str  # "A1" to "C3"
Line = str  # a column letter or a row digit

COLOURS: Colours = "roygbw"
COLUMNS = ("A", "B", "C")
ROWS = ("1", "2", "3")
LINES = COLUMNS + ROWS
CELLS = tuple(column + row for row in ROWS for column in COLUMNS)
CELLS_OF = {line: tuple(cell for cell in CELLS if line in cell) for line in LINES}
NO_MARKS: tuple[Colours, ...] = ("",) * len(CELLS)  # pencil marks, in the order of CELLS
CODE_COUNT: int = len(COLOURS) ** len(CELLS)


def in_order(colours: Iterable[Colour]) -> Colours:
    """The given colours once each, in canonical order."""
    given = set(colours)
    return "".join(colour for colour in COLOURS if colour in given)


def _excerpt(value: object) -> str:
    text = str(value)
    return text if len(text) <= 20 else text[:20] + "…"


def _check_text(*values: object) -> None:
    for value in values:
        if not isinstance(value, str):
            raise wrong_type(value, "text")


def _check_cell(cell: str) -> None:
    if cell not in CELLS:
        shown = _excerpt(cell)
        raise NotationError("move.cell", f"{shown!r} is not a cell: use A1 to C3", text=shown)


def _check_colours(letters: str) -> None:
    for letter in letters:
        if letter not in COLOURS:
            message = f"{letter!r} is not a colour: use r, o, y, g, b or w"
            raise NotationError("move.colour", message, text=letter)


@dataclass(frozen=True, repr=False)
class Code:
    """A colour for each cell: `cubes` holds nine letters, in the order of CELLS."""

    cubes: str

    def __post_init__(self) -> None:
        _check_text(self.cubes)
        if len(self.cubes) != len(CELLS):
            raise NotationError("code.shape", f"a code has nine cubes, not {len(self.cubes)}")
        _check_colours(self.cubes)

    @classmethod
    def parse(cls, text: str) -> Code:
        """Read three rows of three colours, such as "rgb/ygr/wro"."""
        _check_text(text)
        rows = text.strip().lower().split("/", 3)
        if [len(row) for row in rows] != [3, 3, 3]:
            message = f"{_excerpt(text)!r} is not three rows of three colours, like rgb/ygr/wro"
            raise NotationError("code.shape", message)
        return cls("".join(rows))

    @classmethod
    def from_number(cls, number: int) -> Code:
        """The code whose cubes are the base-6 digits of `number`, lowest digit at A1."""
        return cls("".join(COLOURS[number // 6**place % 6] for place in range(len(CELLS))))

    @classmethod
    def draw(cls, randrange: Callable[[int], int]) -> Code:
        """A uniformly random code, given a source such as `random.Random.randrange`."""
        return cls.from_number(randrange(CODE_COUNT))

    @property
    def number(self) -> int:
        """The inverse of `from_number`."""
        return sum(COLOURS.index(cube) * 6**place for place, cube in enumerate(self.cubes))

    def at(self, cell: Cell) -> Colour:
        _check_cell(cell)
        return self.cubes[CELLS.index(cell)]

    def __str__(self) -> str:
        return f"{self.cubes[:3]}/{self.cubes[3:6]}/{self.cubes[6:]}"

    def __repr__(self) -> str:
        return f"Code.parse('{self}')"


class Move:
    """A question or a guess."""

    @staticmethod
    def parse(text: str) -> Move:
        """Read a question such as "B?ogb" or a guess such as "B2=g"."""
        _check_text(text)
        place, mark, colours = text.strip().partition("?" if "?" in text else "=")
        if not mark:
            shown = _excerpt(text.strip())
            message = f"{shown!r} is neither a question like B?ogb nor a guess like B2=g"
            raise NotationError("move.shape", message, text=shown)
        kind = Question if mark == "?" else Guess
        return kind(place.upper(), colours.lower())

    def answer(self, code: Code) -> Colours:
        """The colours named by this move that `code` has in the place asked about."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


@dataclass(frozen=True, repr=False)
class Question(Move):
    """Which of these three colours occur in this line?"""

    line: Line
    colours: Colours

    def __post_init__(self) -> None:
        if self.line not in LINES:
            shown = _excerpt(self.line)
            message = f"{shown!r} is not a line: use A, B, C, 1, 2 or 3"
            raise NotationError("move.line", message, text=shown)
        if not isinstance(self.colours, str | list | tuple):
            raise wrong_type(self.colours, "three colours, such as 'ogb'")
        _check_text(*self.colours[:4])
        _check_colours(self.colours[:4])
        if len(self.colours) != 3 or len(set(self.colours)) != 3:
            message = f"a question names three different colours, not {_excerpt(self.colours)!r}"
            raise NotationError("move.three-colours", message)
        object.__setattr__(self, "colours", in_order(self.colours))

    def answer(self, code: Code) -> Colours:
        present = [code.at(cell) for cell in CELLS_OF[self.line]]
        return "".join(colour for colour in self.colours if colour in present)

    def __str__(self) -> str:
        return f"{self.line}?{self.colours}"


@dataclass(frozen=True, repr=False)
class Guess(Move):
    """Is this cell this colour?"""

    cell: Cell
    colour: Colour

    def __post_init__(self) -> None:
        _check_cell(self.cell)
        _check_text(self.colour)
        if len(self.colour) != 1:
            message = f"a guess names one colour, not {_excerpt(self.colour)!r}"
            raise NotationError("move.one-colour", message)
        _check_colours(self.colour)

    def answer(self, code: Code) -> Colours:
        return self.colour if code.at(self.cell) == self.colour else ""

    def __str__(self) -> str:
        return f"{self.cell}={self.colour}"


def parts_of(move: Move) -> tuple[Line | Cell, Colours]:
    """The place that a move is about, and the colours that it names. It refuses a non-move."""
    if isinstance(move, Question):
        return move.line, move.colours
    if isinstance(move, Guess):
        return move.cell, move.colour
    message = f"expected a Move, such as Move.parse('B?ogb'), not {type(move).__name__}"
    raise IllegalMoveError("move.type", message)


# Links name a move by its place here, so the order is fixed.
MOVES: tuple[Move, ...] = (
    *(Question(line, "".join(three)) for line in LINES for three in combinations(COLOURS, 3)),
    *(Guess(cell, colour) for cell in CELLS for colour in COLOURS),
)


class Given(NamedTuple):
    """A free fact on the board: a puzzle's clue, or a cube that is shown from the start.

    Its tile is on a line's arrow ("B+g"), in its bin ("B-g"), on a cell ("B2+g") or struck out
    there ("B2-g").
    """

    place: Line | Cell
    colour: Colour
    present: bool

    @staticmethod
    def parse(text: str) -> Given:
        place, sign, colour = text[:-2], text[-2:-1], text[-1:]
        if place not in LINES + CELLS or sign not in ("+", "-") or colour not in COLOURS:
            raise NotationError("given.shape", "a given is written like B+g, B-g, B2+g or B2-g")
        return Given(place, colour, sign == "+")

    def is_true_of(self, code: Code) -> bool:
        cells = CELLS_OF.get(self.place, (self.place,))
        return any(code.at(cell) == self.colour for cell in cells) == self.present

    def __str__(self) -> str:
        return f"{self.place}{'+' if self.present else '-'}{self.colour}"


def show_cubes(code: Code, count: int, randrange: Callable[[int], int]) -> tuple[Given, ...]:
    """`count` placed tiles, on cells that chance picks. Each three lie on six different lines."""
    if not count:
        return ()
    shift, step, first = randrange(3), 1 + randrange(2), randrange(3)
    places = (((first + index) % 3, index // 3) for index in range(count))
    cells = (CELLS[3 * row + (shift + step * row + diagonal) % 3] for row, diagonal in places)
    return tuple(Given(cell, code.at(cell), True) for cell in cells)
