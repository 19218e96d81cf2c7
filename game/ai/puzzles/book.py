"""The book of daily puzzles, which `python -m training.dailies` wrote. It must never change."""

from game.ai.data_files import read_data
from game.ai.puzzles.turning import TURNS, relabel
from game.core.model import COLOURS, LINES
from game.core.puzzle import Puzzle
from game.core.puzzle_names import BOOK_BEGINS, BOOK_DAYS, PuzzleName
from game.slices import Sliced

FILE = "dailies-1.txt"  # a line of clues for each day


def make_puzzle(name: PuzzleName) -> Sliced[Puzzle]:
    yield from ()
    lap, page = divmod(name.rung - BOOK_BEGINS.toordinal(), BOOK_DAYS)
    clues = read_data(FILE).decode("ascii").splitlines()[page]
    return Puzzle.parse(in_lap(clues, lap))


def in_lap(clues: str, lap: int) -> str:
    """Each time that the book comes round again, the board is turned and every colour changed."""
    if not lap:
        return clues
    turn, shift = (1 + (lap - 1) % (len(each) - 1) for each in (TURNS, COLOURS))
    moved = TURNS[-turn] + COLOURS[shift:] + COLOURS[:shift]
    images = dict(zip((*LINES, *COLOURS), moved, strict=True))
    deals = (sorted(str(relabel(c, images)) for c in deal.split()) for deal in clues.split("/"))
    return "/".join(map(" ".join, deals))
