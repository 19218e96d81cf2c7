"""The true clues that a deal may be made of."""

from collections import Counter

from game.ai.puzzles.dice import Dice
from game.core.givens import Given
from game.core.marks import ALL_CELLS, cells_of, colours_of, marks_of
from game.core.model import CELLS, COLOURS, LINES
from game.core.puzzle import Deal, view_of
from game.core.twists import Clue, Twist, clues_of

_ARROWS = {Given(line, c, True): marks_of(line, c) for line in LINES for c in COLOURS}
_BINS = {tile._replace(present=False): marks for tile, marks in _ARROWS.items()}
_STRUCK = {Given(cell, c, False): marks_of(cell, c) for cell in CELLS for c in COLOURS}
_ROOM_ON_ARROW, _ROOM_BESIDE_BOARD = 3, 4


def twists(kinds: tuple[str, ...], code: int, cells: int, dealt: Deal, dice: Dice) -> list[Clue]:
    """The new clues of these kinds that bear on these cells, but few that say little."""
    true = [c for kind in kinds for c in clues_of(kind) if c.holds(code)]
    laid = set(dealt)
    new = [c for c in true if c not in laid and laid.isdisjoint(c.tiles)]
    telling = [clue for clue in new if not _says_little(clue) or not dice.randrange(4)]
    return [clue for clue in telling if _bears_on(clue, code, cells)]


def _bears_on(clue: Twist, code: int, cells: int) -> bool:
    """One about the whole code must name only colours that the code has."""
    if cells_of(clue.scope) == ALL_CELLS and colours_of(clue.scope & code) != colours_of(
        clue.scope
    ):
        return False
    return bool(cells_of(clue.scope & code) & cells)


def _says_little(clue: Twist) -> bool:
    """Such clues are true of most codes, and would crowd the others out."""
    return "!" in clue.text or is_count_of_one(clue)


def is_count_of_one(clue: Clue) -> bool:
    """In an easy step, it says no more than its arrow tile would."""
    return isinstance(clue, Twist) and clue.kind == "counts" and clue.text.endswith("1")


def arrows(wanted: int, dealt: Deal) -> list[Clue]:
    """The new arrow tiles that one of the wanted marks meets."""
    laid = {tile for clue in dealt for tile in (clue.tiles if isinstance(clue, Twist) else (clue,))}
    return [tile for tile, marks in _ARROWS.items() if marks & wanted and tile not in laid]


def bins(code: int, unwanted: int, dealt: Deal) -> list[Clue]:
    """The new, true bin tiles that rule out one of the unwanted marks."""
    return [
        t for t, marks in _BINS.items() if marks & unwanted and not marks & code and t not in dealt
    ]


def struck(code: int, unwanted: int, dealt: Deal) -> list[Clue]:
    """The same for tiles that are struck out on a cell."""
    return [t for t, mark in _STRUCK.items() if mark & unwanted & ~code and t not in dealt]


def fit_on_board(clues: Deal) -> bool:
    view = view_of(clues)
    places = Counter(clue.picture().place for clue in view.twists if not clue.tiles)
    crowded = (places[line] + len(view.board.arrows[line]) > _ROOM_ON_ARROW for line in LINES)
    return places["*"] <= _ROOM_BESIDE_BOARD and not any(crowded)
