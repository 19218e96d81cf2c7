"""Checks the daily puzzles of generator 2 with the independent solver, and prints their figures.

python -m tools.check_puzzles [--years 10]
"""

import argparse
import time
from collections import Counter
from datetime import timedelta
from itertools import permutations, product
from typing import NamedTuple

from game.ai.prover import easiest_path
from game.ai.puzzles import make_puzzle
from game.core.model import CELLS, COLOURS, COLUMNS, LINES, ROWS
from game.core.puzzle import Puzzle
from game.core.puzzle_names import TWISTS_BEGIN, PuzzleName
from game.slices import finish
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
    tiles = solve(puzzle)
    hardest = max(tile.grade for tile in tiles)
    if name.generator == 1:
        may_be_easier = bool(name.day) and name.day.weekday() == SATURDAY
        assert name.grade - may_be_easier <= hardest <= name.grade, name
        return tiles
    clues = [str(clue) for deal in puzzle.deals for clue in deal]
    assert hardest == name.grade and tiles[0].grade == 1 and len(clues) <= 16, name
    assert set(map(kind_of, clues)) - {""} == set(name.twists), name
    assert not name.twists or tiles_needing(name.twists, puzzle, tiles) >= 3, name
    if len(name.twists) > 1:
        assert all(tiles_needing((kind,), puzzle, tiles) for kind in name.twists), name
    return tiles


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


class Day(NamedTuple):
    name: PuzzleName
    puzzle: Puzzle
    tiles: list[Tile]
    needing: int  # tiles that need the twists
    longest_hint: int  # in sentences
    seconds: float  # of CPU, to make it


def check_day(name: PuzzleName) -> Day:
    start = time.process_time()
    puzzle = finish(make_puzzle(name))
    seconds, tiles = time.process_time() - start, check(name, puzzle)
    proofs = [proof for _, proof in easiest_path(puzzle)]
    longest = max(len(proof.told) for proof in proofs)
    assert max(proof.grade for proof in proofs) == name.grade and longest <= 6, name
    needing = tiles_needing(name.twists, puzzle, tiles) if name.twists else 0
    return Day(name, puzzle, tiles, needing, longest, seconds)


def _spread(values: list[int]) -> str:
    return f"{sum(values) / len(values):.1f} ({min(values)} to {max(values)})"


def _row(title: str, days: list[Day]) -> str:
    steps = Counter(tile.grade for day in days for tile in day.tiles)
    cells = (
        title,
        *(f"{steps[grade] / len(days):.1f}" for grade in (1, 2, 3, 4)),
        f"{sum(builds(day.tiles) for day in days) / len(days):.0%}",
        _spread([day.needing for day in days]),
        _spread([sum(map(len, day.puzzle.deals)) for day in days]),
        _spread([len(day.puzzle.deals) for day in days]),
        _spread([day.longest_hint for day in days]),
    )
    return f"| {' | '.join(cells)} |"


def report(days: list[Day]) -> None:
    forms = {standard_form([[*map(str, deal)] for deal in day.puzzle.deals]) for day in days}
    assert len(forms) == len(days), "two puzzles are alike"
    print(f"{len(days)} dates: never stuck, each at its grade, and no two alike.\n")
    titles = "steps of grade 1 | 2 | 3 | 4 | builds | tiles that need the twist | clues | deals"
    print(f"| day | {titles} | longest hint |\n{'|---' * 10}|")
    for weekday in range(7):
        print(_row(f"{days[weekday].name.day:%A}", days[weekday::7]))
    hard = Counter(n for day in days for n, tile in enumerate(day.tiles, 1) if tile.grade >= 3)
    print(f"\nSteps of grade 3 or more, on tiles one to nine: {[hard[n] for n in range(1, 10)]}")
    times = sorted(1000 * day.seconds for day in days)
    median, slow = times[len(times) // 2], times[len(times) * 95 // 100]
    print(
        f"CPU to make one: median {median:.0f} ms, 95th percentile {slow:.0f}, most {times[-1]:.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--years", type=int, default=10)
    end = TWISTS_BEGIN.replace(year=TWISTS_BEGIN.year + parser.parse_args().years)
    dates = (TWISTS_BEGIN + timedelta(n) for n in range((end - TWISTS_BEGIN).days))
    report([check_day(PuzzleName.daily(day)) for day in dates])


if __name__ == "__main__":
    main()
