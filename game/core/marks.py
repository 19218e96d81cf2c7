"""Pencil marks as bit sets, for reasoning that weighs thousands of positions.

A *mark* is one colour in one cell, and is bit `9 * colour + cell`. A set of cells is nine bits.
"""

from collections.abc import Iterator

from game.core.model import (
    CELLS,
    CELLS_OF,
    COLOURS,
    LINES,
    Cell,
    Code,
    Colour,
    Colours,
    Given,
    Line,
)

ALL_CELLS = (1 << len(CELLS)) - 1
SHIFT = {colour: len(CELLS) * index for index, colour in enumerate(COLOURS)}
EVERY_COLOUR = sum(1 << shift for shift in SHIFT.values())  # times some cells, gives their marks
ALL_MARKS = ALL_CELLS * EVERY_COLOUR
CELLS_AT = {cell: 1 << index for index, cell in enumerate(CELLS)}  # of each cell and each line
CELLS_AT |= {line: sum(CELLS_AT[cell] for cell in CELLS_OF[line]) for line in LINES}


def marks_of(place: Line | Cell, colour: Colour) -> int:
    return CELLS_AT[place] << SHIFT[colour]


def marks_in(code: Code) -> int:
    return sum(map(marks_of, CELLS, code.cubes))


def spread(cells: int, colours: Colours) -> int:
    """The marks of these colours in these cells."""
    marks = 0
    for colour in colours:
        marks |= cells << SHIFT[colour]
    return marks


def cells_of(marks: int) -> int:
    marks |= marks >> 27
    return (marks | marks >> 9 | marks >> 18) & ALL_CELLS


def colours_of(marks: int) -> Colours:
    return "".join([colour for colour, shift in SHIFT.items() if marks >> shift & ALL_CELLS])


def names_of(cells: int) -> tuple[Cell, ...]:
    return tuple([cell for cell in CELLS if cells & CELLS_AT[cell]])


def by_cell(marks: int) -> dict[Cell, Colours]:
    return {cell: colours_of(marks & CELLS_AT[cell] * EVERY_COLOUR) for cell in CELLS}


def tile_of(mark: int) -> Given:
    """The tile that places a single mark."""
    colour, cell = divmod(mark.bit_length() - 1, len(CELLS))
    return Given(CELLS[cell], COLOURS[colour], True)


def rivals_of(marks: int) -> int:
    """The other marks in the cells of these."""
    return cells_of(marks) * EVERY_COLOUR ^ marks


def alone(marks: int) -> int:
    """The marks that are the only one in their cell."""
    once, twice = marks | marks >> 27, marks & marks >> 27  # six colours folded into three
    first, second, third = once, once >> 9, once >> 18
    twice |= twice >> 9 | twice >> 18 | first & second | (first | second) & third
    return marks & (~twice & ALL_CELLS) * EVERY_COLOUR


def cells_beside(cells: int) -> int:
    """The cells that share a side with any of these."""
    sideways = (cells & ~CELLS_AT["C"]) << 1 | (cells & ~CELLS_AT["A"]) >> 1
    return (sideways | cells << 3 | cells >> 3) & ALL_CELLS


def each(bits: int) -> Iterator[int]:
    """The bits one by one, lowest first."""
    while bits:
        yield bits & -bits
        bits &= bits - 1
