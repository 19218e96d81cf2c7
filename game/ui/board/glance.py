"""What can be read straight off the board. It only repeats the tiles there, so it is not help."""

from game.core.model import CELLS, CELLS_OF, COLOURS, LINES, Cell, Colour, Colours, Line, in_order
from game.core.view import Board, View


def colours_out(board: Board, cell: Cell) -> Colours:
    """The colours in the bins of a cell's row and column, and those struck out on it."""
    return in_order(board.bins[cell[0]] + board.bins[cell[1]] + board.misses[cell])


def colours_left(board: Board, cell: Cell) -> Colours:
    return others(colours_out(board, cell))


def others(colours: Colours) -> Colours:
    return "".join(colour for colour in COLOURS if colour not in colours)


def colours_placed(board: Board, line: Line) -> Colours:
    """The colours on a line's arrow that a tile placed in that line has."""
    placed = [board.found.get(cell) for cell in CELLS_OF[line]]
    return "".join(colour for colour in board.arrows[line] if colour in placed)


def colours_spent(board: Board, line: Line, colours: Colours, counted: Colours = "") -> Colours:
    """Those of a line's tiles that tell nothing more. On a finished board none fades."""
    if len(board.found) == len(CELLS):
        return ""
    if all(cell in board.found for cell in CELLS_OF[line]):
        return colours
    return "".join([colour for colour in colours_placed(board, line) if colour not in counted])


def colours_counted(view: View, line: Line) -> Colours:
    """The colours that have a count on this line, which tells more than that one is there."""
    return "".join(
        [tile.colour for clue in view.twists for tile in clue.tiles if tile.place == line]
    )


def lines_needing(board: Board, colour: Colour) -> tuple[Line, ...]:
    has = (line for line in LINES if colour in board.arrows[line])
    return tuple(line for line in has if colour not in colours_placed(board, line))


def cells_without(board: Board, colour: Colour) -> tuple[Cell, ...]:
    """The open cells in which a colour is ruled out."""
    open_cells = (cell for cell in CELLS if cell not in board.found)
    return tuple(cell for cell in open_cells if colour in colours_out(board, cell))


def is_full(board: Board, line: Line) -> bool:
    """Whether its arrow has a colour for each of its cells, which leaves room for no other."""
    return len(board.arrows[line]) == len(CELLS_OF[line])
