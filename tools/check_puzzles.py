"""Checks the daily puzzles with a solver that shares no code with the generator or the prover.

python -m tools.check_puzzles [--years 10]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import combinations, permutations, product
from typing import NamedTuple

from game.ai.puzzles.recipes import make_puzzle
from game.core.givens import Given
from game.core.model import CELLS, CELLS_OF, COLOURS, COLUMNS, LINES, ROWS
from game.core.puzzle import Puzzle
from game.core.puzzle_names import PuzzleName
from game.match.dates import FIRST_DAY
from game.slices import finish

Options = dict[str, set[str]]  # the colours that each cell may have
SATURDAY = 5


class Solved(NamedTuple):
    grades: list[int]  # of each step
    hard_deals: int  # that no single round of fills opens, whatever the order of play


class Board:
    def __init__(self, tiles: list[Given]) -> None:
        self.placed = {tile.place for tile in tiles if tile.present and tile.place in CELLS}
        self.needs: Options = {line: set() for line in LINES}
        self.options: Options = {cell: set(COLOURS) for cell in CELLS}
        for place, colour, present in tiles:
            if not present:
                for cell in CELLS_OF.get(place, [place]):
                    self.options[cell].discard(colour)
            elif place in LINES:
                self.needs[place].add(colour)
            else:
                self.options[place] &= {colour}

    def fits(self, options: Options, chosen: dict[str, str]) -> bool:
        """Whether the cells not yet chosen can be filled, by trying every colour in each."""
        for line, needs in self.needs.items():
            rest = [options[cell] for cell in CELLS_OF[line] if cell not in chosen]
            missing = needs - {chosen.get(cell) for cell in CELLS_OF[line]}
            if len(missing) > len(rest) or not missing <= set().union(*rest):
                return False
        cell = min(set(CELLS) - set(chosen), key=lambda c: (len(options[c]), c), default=None)
        if cell is None:
            return True
        wanted = options[cell] & (self.needs[cell[0]] | self.needs[cell[1]])
        colours = [*wanted, *sorted(options[cell] - wanted)[:1]]  # the others are all alike
        return any(self.fits(options, {**chosen, cell: colour}) for colour in colours)

    def proves(self, cell: str, colour: str) -> bool:
        return not self.fits({**self.options, cell: self.options[cell] - {colour}}, {})

    def singles(self, options: Options) -> set[str]:
        cells = {cell for cell in CELLS if len(options[cell]) == 1}
        for line in LINES:
            for colour in self.needs[line]:
                places = [cell for cell in CELLS_OF[line] if colour in options[cell]]
                cells.update(places if len(places) == 1 else [])
        return cells - self.placed

    def fills(self, options: Options) -> Iterator[Options]:
        for line, size in product(LINES, (2, 3)):
            for colours in map(set, combinations(self.needs[line], size)):
                places = [cell for cell in CELLS_OF[line] if options[cell] & colours]
                if len(places) == size:
                    yield options | {cell: options[cell] & colours for cell in places}

    def after_all_fills(self, options: Options) -> Options:
        every = [options, *self.fills(options)]
        return {cell: set.intersection(*(each[cell] for each in every)) for cell in CELLS}

    def easiest(self, certain: set[str]) -> tuple[int, set[str]]:
        """The lowest grade that proves a cell, and the cells that it proves."""
        options = self.options
        if cells := self.singles(options):
            return 1, cells
        if cells := set().union(*map(self.singles, self.fills(options))):
            return 2, cells
        while (further := self.after_all_fills(options)) != options:
            options = further
        return (3, cells) if (cells := self.singles(options)) else (4, certain)


def solve(puzzle: Puzzle) -> Solved:
    """Raises AssertionError if a clue is false, or if a deal leaves the player stuck."""
    tiles: list[Given] = []
    grades, hard_deals = [], 0
    for deal in puzzle.deals:
        assert all(clue.is_true_of(puzzle.code) and clue not in tiles for clue in deal)
        tiles += deal
        board = Board(tiles)
        certain = {c for c in set(CELLS) - board.placed if board.proves(c, puzzle.code.at(c))}
        assert certain, "stuck"
        hard_deals += not board.singles(board.after_all_fills(board.options))
        while certain:
            grade, cells = Board(tiles).easiest(certain)
            assert cells <= certain
            grades.append(grade)
            certain.remove(cell := min(cells))
            tiles.append(Given(cell, puzzle.code.at(cell), True))
    assert Board(tiles).placed == set(CELLS), "stuck"
    return Solved(grades, hard_deals)


def check(name: PuzzleName, puzzle: Puzzle) -> Solved:
    solved, weekday = solve(puzzle), name.day.weekday() if name.day else -1
    assert name.grade - (weekday == SATURDAY) <= max(solved.grades) <= name.grade, name
    assert weekday < SATURDAY or solved.hard_deals >= 2, name
    return solved


def standard_form(puzzle: Puzzle) -> object:
    """The same for two puzzles only if one is the other with lines moved and colours renamed."""
    clues = [(index, *clue) for index, deal in enumerate(puzzle.deals) for clue in deal]
    forms = []
    for columns, rows in product(permutations(COLUMNS), permutations(ROWS)):
        for images in (columns + rows, rows + columns):
            moved = dict(zip(LINES, images, strict=True))
            by_colour: dict[str, list[tuple[int, list[str], bool]]] = {c: [] for c in COLOURS}
            for index, place, colour, present in clues:
                by_colour[colour].append((index, sorted(map(moved.__getitem__, place)), present))
            forms.append(sorted(map(sorted, by_colour.values())))
    return repr(min(forms))


def _row(days: list[tuple[date, Puzzle, Solved]]) -> str:
    steps = Counter(grade for _, _, solved in days for grade in solved.grades)
    clues = [sum(map(len, puzzle.deals)) for _, puzzle, _ in days]
    hardest = Counter(max(solved.grades) for _, _, solved in days)
    cells = (
        f"{days[0][0]:%A}",
        ", ".join(f"{grade} ({count / len(days):.0%})" for grade, count in sorted(hardest.items())),
        *(f"{steps[grade] / len(days):.1f}" for grade in (1, 2, 3, 4)),
        f"{sum(clues) / len(days):.1f} ({min(clues)} to {max(clues)})",
        f"{sum(len(puzzle.deals) for _, puzzle, _ in days) / len(days):.1f}",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--years", type=int, default=10)
    end = FIRST_DAY.replace(year=FIRST_DAY.year + parser.parse_args().years)
    days, forms = [], set()
    for day in (FIRST_DAY + timedelta(n) for n in range((end - FIRST_DAY).days)):
        name = PuzzleName.daily(day)
        puzzle = finish(make_puzzle(name))
        days.append((day, puzzle, check(name, puzzle)))
        forms.add(standard_form(puzzle))
        assert len(forms) == len(days), f"{day} is like an earlier puzzle"
    print(f"{len(days)} dates: never stuck, each at its grade, and no two alike.\n")
    print("| day | hardest grade | steps of grade 1 | 2 | 3 | 4 | clues | deals |")
    print("|---" * 8 + "|")
    for weekday in range(7):
        print(_row([each for each in days if each[0].weekday() == weekday]))
    for title, part in (("first", slice(1)), ("later", slice(1, None))):
        sizes = Counter(len(deal) for _, puzzle, _ in days for deal in puzzle.deals[part])
        shares = (f"{size}: {sizes[size] / sizes.total():.0%}" for size in sorted(sizes))
        print(f"\nClues in a {title} deal: {', '.join(shares)}")


if __name__ == "__main__":
    main()
