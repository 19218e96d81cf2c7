"""What every puzzle promises, checked with the independent solver."""

from itertools import permutations, product
from typing import NamedTuple

from game.core.model import CELLS, COLOURS, COLUMNS, LINES, ROWS
from game.core.puzzle import Puzzle
from game.core.puzzle_names import PuzzleName
from tools.puzzle_solver import Board, is_true, kind_of

SATURDAY = 5


class Tile(NamedTuple):
    cell: str
    grade: int
    deal: int  # how many had come when it was placed
    board: list[str]  # the clues and the placed tiles at that moment


def solve(puzzle: Puzzle) -> list[Tile]:
    """The tiles, easiest first. Raises AssertionError if a clue is false or a player is stuck."""
    cubes = dict(zip(CELLS, puzzle.code.cubes, strict=True))
    clues, tiles = [], []
    for number, deal in enumerate(puzzle.deals, 1):
        assert all(is_true(clue, cubes) and clue not in clues for clue in map(str, deal))
        clues += map(str, deal)
        board = Board(clues)
        certain = {c for c in set(CELLS) - set(board.placed) if board.proves(c, cubes[c])}
        assert certain, "stuck"
        while certain:
            grade, cells = Board(clues).easiest(certain)
            assert cells <= certain
            certain.remove(cell := min(cells))
            tiles.append(Tile(cell, grade, number, list(clues)))
            clues.append(f"{cell}+{cubes[cell]}")
    assert len(Board(clues).placed) == len(CELLS), "stuck"
    return tiles


def tiles_needing(kinds: tuple[str, ...], puzzle: Puzzle, tiles: list[Tile]) -> int:
    """How many could not be proved when they are, if the clues of these kinds were taken away."""
    boards = (Board([clue for clue in t.board if kind_of(clue) not in kinds]) for t in tiles)
    return sum(
        not b.proves(t.cell, puzzle.code.at(t.cell)) for b, t in zip(boards, tiles, strict=True)
    )


def builds(tiles: list[Tile]) -> bool:
    """Whether a hardest step is on tile four or later, and the last three need no new clue."""
    grades = [tile.grade for tile in tiles]
    return max(grades) in grades[3:] and tiles[-4].deal == tiles[-1].deal


def check(name: PuzzleName, puzzle: Puzzle) -> list[Tile]:
    """What a generator promises besides."""
    tiles = solve(puzzle)
    hardest = max(tile.grade for tile in tiles)
    if name.source == "g1":
        may_be_easier = bool(name.day) and name.day.weekday() == SATURDAY
        assert name.grade - may_be_easier <= hardest <= name.grade, name
        return tiles
    assert hardest == name.grade and tiles[0].grade == 1, name
    check_clues(name, puzzle, tiles)
    return tiles


def check_clues(name: PuzzleName, puzzle: Puzzle, tiles: list[Tile]) -> int:
    """They are few, and each twist of the name matters. Returns how many tiles need the twists."""
    clues = [str(clue) for deal in puzzle.deals for clue in deal]
    assert len(clues) <= 16 and set(map(kind_of, clues)) - {""} == set(name.twists), name
    needing = tiles_needing(name.twists, puzzle, tiles)
    assert needing >= 3 or not name.twists, name
    assert all(tiles_needing((kind,), puzzle, tiles) for kind in name.twists), name
    return needing


def standard_form(deals: list[list[str]]) -> str:
    """The same for two puzzles if one is the other with lines moved and colours renamed."""
    forms = []
    for columns, rows in product(permutations(COLUMNS), permutations(ROWS)):
        for images in (columns + rows, rows + columns):
            moved = dict(zip(LINES, images, strict=True))
            by_colour = {colour: [] for colour in (*COLOURS, "")}
            for index, deal in enumerate(deals):
                for clue in deal:
                    sign = clue.strip("ABC0123456789" + COLOURS)
                    where, _, what = clue.partition(sign)
                    lines = where + what * (kind_of(clue) == "neighbours")
                    shape = (
                        index,
                        sign,
                        sorted(moved.get(c, "") for c in lines),
                        what[-1:] * (sign in "*:#"),
                    )
                    for colour in set(clue) & set(COLOURS) or {""}:
                        by_colour[colour].append(shape)
            forms.append(sorted(map(sorted, by_colour.values())))
    return repr(min(forms))
