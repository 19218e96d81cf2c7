"""Checks the book of dailies with the independent solver, and prints its figures.

python -m tools.check_puzzles [--years 10]
"""

import argparse
import re
from collections import Counter
from datetime import timedelta
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from game.ai.prover import easiest_path
from game.ai.puzzles import make_puzzle
from game.core.model import CELLS
from game.core.puzzle import Puzzle
from game.core.puzzle_names import BOOK_BEGINS, BOOK_DAYS, PuzzleName
from game.slices import finish
from tools.puzzle_promises import Tile, check_clues, solve, standard_form
from tools.puzzle_solver import Board, kind_of

# For each weekday, the passes that its nine steps take. A 3 is a hard step.
_GENTLE, _SECOND_PASS, _ONE_HARD = "1{9}", "[12]*2[12]*", "[12]{2}.*3.*[12]{3}"
_TWO_HARD = "[12]{2}.*3.*[12].*3.*[12]{3}"
_WEEK = (_GENTLE, _SECOND_PASS, _SECOND_PASS, _ONE_HARD, _ONE_HARD, _TWO_HARD, _TWO_HARD)


class Day(NamedTuple):
    name: PuzzleName
    puzzle: Puzzle
    passes: str  # of each step, for a player who follows the hints
    needing: int  # tiles that need the twists
    opens_with_twist: bool
    opening: str  # the kind of its first step: the rule by which the hint ends
    longest_hint: int  # in sentences


def _every_order(puzzle: Puzzle, tiles: list[Tile]) -> set[str]:
    """The passes of each step, whichever of the easiest tiles a player takes each time."""

    @cache
    def onward(placed: frozenset[str]) -> set[str]:
        if len(placed) == len(CELLS):
            return {""}
        deal = tiles[len(placed)].deal
        clues = [*map(str, sum(puzzle.deals[:deal], ()))]
        count, cells = Board(clues + [f"{c}+{puzzle.code.at(c)}" for c in placed]).passes()
        cells = cells or {tile.cell for tile in tiles if tile.deal == deal} - placed
        return {f"{count}{rest}" for cell in cells for rest in onward(placed | {cell})}

    return onward(frozenset())


def _plain(clues: list[str]) -> list[str]:
    """Without the twists. A count leaves its tile on the arrow."""
    arrows = [f"{clue[0]}+{clue[2]}" for clue in clues if kind_of(clue) == "counts"]
    return arrows + [clue for clue in clues if not kind_of(clue)]


def check_day(name: PuzzleName) -> Day:
    puzzle = finish(make_puzzle(name))
    tiles = solve(puzzle)
    assert tiles[-4].deal == tiles[-1].deal, name
    wanted = _WEEK[name.day.weekday()]
    assert all(re.fullmatch(wanted, passes) for passes in _every_order(puzzle, tiles)), name

    needing = check_clues(name, puzzle, tiles)
    plain = Board(_plain(tiles[0].board))
    opens_with_twist = not any(plain.proves(cell, puzzle.code.at(cell)) for cell in CELLS)

    views, hints = zip(*easiest_path(puzzle), strict=True)
    lit = [[*map(str, hint.tiles)] for hint in hints]
    boards = [Board([*map(str, (*view.tiles, *view.twists))]) for view in views]
    for hint, its_clues, board in zip(hints, lit, boards, strict=True):
        told = len(hint.told)
        assert told <= 6 and not (told > 1 and board.is_seen_within(told - 2)), name
        assert hint.grade < 4 or not board.passes(len(CELLS))[1], name
        assert Board(its_clues).proves(hint.guess.cell, hint.guess.colour), name
    assert max(hint.grade for hint in hints) == name.grade, name
    signs = [[clue for clue in each if kind_of(clue) == "neighbours"] for each in lit]
    chains = (a[:2] in b or a[3:] in b for each in signs for a, b in combinations(each, 2))
    assert "neighbours" not in name.twists or any("!" in s for each in signs for s in each), name
    assert name.twists != ("neighbours",) or any(chains), name

    passes = "".join(str(board.passes()[0]) for board in boards)
    last = hints[0].told[-1]
    opening = last.finding.rule if last.finding else last.kind
    longest = max(len(hint.told) for hint in hints)
    return Day(name, puzzle, passes, needing, opens_with_twist, opening, longest)


def check_run(days: list[Day]) -> None:
    """What is promised of the days together."""
    lap, twisted = days[:BOOK_DAYS], [day for day in days if day.name.twists]
    forms = {standard_form([[*map(str, deal)] for deal in day.puzzle.deals]) for day in lap}
    assert len(forms) == len(lap), "two puzzles are alike"
    assert 2 * sum(day.opens_with_twist for day in twisted) >= len(twisted)
    assert not [day.name for before, day in pairwise(days) if before.opening == day.opening]
    assert 3 * max(Counter(day.opening for day in days).values()) <= len(days)


def _spread(values: list[int]) -> str:
    return f"{sum(values) / len(values):.1f} ({min(values)} to {max(values)})"


def _row(days: list[Day]) -> str:
    cells = (
        f"{days[0].name.day:%A}",
        *(f"{sum(day.passes.count(n) for day in days) / len(days):.1f}" for n in "123"),
        f"{sum(day.opens_with_twist for day in days) / len(days):.0%}",
        _spread([day.needing for day in days]),
        _spread([sum(map(len, day.puzzle.deals)) for day in days]),
        _spread([day.longest_hint for day in days]),
    )
    return f"| {' | '.join(cells)} |"


def report(days: list[Day]) -> None:
    print(f"{len(days)} dates keep every promise.\n")
    titles = "one pass | two | hard | first tile needs the twist | tiles that need it | clues"
    print(f"| day | {titles} | longest hint |\n{'|---' * 8}|")
    for weekday in range(7):
        print(_row(days[weekday::7]))
    openings = Counter(day.opening for day in days).most_common()
    print("\nFirst steps:", ", ".join(f"{kind} {n / len(days):.0%}" for kind, n in openings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--years", type=int, default=0, help="go on into the book's later laps")
    count = max(BOOK_DAYS, 365 * parser.parse_args().years)
    days = [check_day(PuzzleName.daily(BOOK_BEGINS + timedelta(n))) for n in range(count)]
    check_run(days)
    report(days)


if __name__ == "__main__":
    main()
