"""A puzzle is made backwards: first its ending, then an opening that leads there."""

from itertools import count

from game.ai.puzzles.dice import Dice
from game.ai.puzzles.v2 import book, supply
from game.ai.puzzles.v2.endings import NEEDING_TWIST, Ending, tiles_needing
from game.ai.puzzles.v2.openings import Stage, Wish, draw_stage
from game.ai.puzzles.v2.steps import proved
from game.core.marks import by_cell
from game.core.model import Code
from game.core.puzzle import Deal, Puzzle
from game.core.puzzle_names import CYCLE, TWISTS_BEGIN, PuzzleName
from game.slices import Sliced

_TRIES_AT_DEALS = 16  # for one opening
_TRIES_AT_GRADE_2 = 3  # for one deal, before an easier one will do
_TRIES_AT_TWIST = 5  # the same, before one that reads no twist will do
_OPENINGS_PER_ENTRY = 8  # of the book, before the next entry is taken
# A date is listed once for each of its draws that is like an earlier date's, up to 2036.
_REDRAWN = """
2030-01-13 2030-07-15 2030-09-29 2030-10-31 2031-01-25 2031-01-25 2031-01-25 2031-01-25 2031-02-23
2031-05-15 2031-06-01 2031-07-23 2031-11-22 2031-11-22 2031-11-22 2031-11-22 2031-11-22 2031-11-22
2031-11-22 2032-01-01 2032-07-19 2032-07-20 2032-08-16 2032-09-29 2032-11-13 2033-04-01 2033-05-15
2033-06-26 2033-06-26 2033-10-08 2033-10-08 2033-10-08 2033-11-17 2033-12-22 2034-04-21 2034-05-03
2034-05-03 2034-05-03 2034-06-17 2034-12-16 2034-12-16 2035-01-10 2035-01-10 2035-01-10 2035-01-10
2035-01-10 2035-01-10 2035-01-10 2035-01-10 2035-01-26 2035-01-26 2035-01-28 2035-03-02 2035-04-21
2035-05-06 2035-06-28 2035-07-24 2035-08-31 2035-09-01 2035-10-14 2035-10-14 2035-11-04 2036-02-27
2036-04-24 2036-06-28 2036-06-28 2036-06-28 2036-06-28 2036-06-28 2036-06-28 2036-06-28 2036-11-05
2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07
2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07
2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-07 2036-12-25
"""


def make_puzzle(name: PuzzleName) -> Sliced[Puzzle]:
    again = "/again" * _REDRAWN.split().count(str(name.day))
    dice, kinds, grade = Dice(f"nine-cubes/puzzle/2/{name}{again}"), name.twists, name.grade
    shelf, turn, tries = book.shelf(kinds, grade), _turn(name), count()
    while True:
        yield 0.0
        entry = shelf[(turn + next(tries) // _OPENINGS_PER_ENTRY) % len(shelf)]
        if puzzle := (yield from lead_up_to(book.disguised(entry, dice), kinds, grade, dice)):
            return puzzle


def _turn(name: PuzzleName) -> int:
    """How many earlier dates or rungs have this grade and these twists, so that none repeats."""
    first = TWISTS_BEGIN.toordinal() if name.day else 1
    cycles, earlier = divmod(name.rung - first, CYCLE)
    cycle = (name._replace(rung=first + offset) for offset in range(CYCLE))
    alike = [(other.grade, other.twists) == (name.grade, name.twists) for other in cycle]
    turn = cycles * sum(alike) + sum(alike[:earlier])
    return turn if name.day else -1 - turn  # the ladder starts from the far end


def lead_up_to(
    ending: Ending, kinds: tuple[str, ...], grade: int, dice: Dice
) -> Sliced[Puzzle | None]:
    """One try at a whole puzzle with this ending."""
    code, placed, _ = ending
    lacking = _lacking(kinds, [], ending, grade)
    stages: list[Stage] = []
    failures = 0
    for _ in range(_TRIES_AT_DEALS):
        yield 0.5
        tightens = grade > 2 and stages and failures < _TRIES_AT_GRADE_2
        insists = stages and failures < _TRIES_AT_TWIST
        wish = Wish(2 if tightens else 1, grade, kinds, lacking if insists else ())
        stage = draw_stage(ending, stages, wish, dice)
        if stage and lacking:
            lacking = _lacking(kinds, [*stages, stage], ending, grade)
        stages, failures = ([*stages, stage], 0) if stage else (stages, failures + 1)
        if sum(proved(stage.steps) for stage in stages) == placed:
            break
    else:
        return None
    deals = [stage.deal for stage in stages]
    deals.append(tuple(clue for clue in ending.clues if clue not in sum(deals, ())))
    whole = ending._replace(clues=sum(deals, ()))
    if not (supply.fit_on_board(whole.clues) and whole.is_good(kinds, grade)):
        return None
    if _lacking(kinds, stages, whole, grade):
        return None
    in_order = tuple(tuple(sorted(deal, key=str)) for deal in deals)
    return Puzzle(Code("".join(by_cell(code).values())), in_order)


def _lacking(
    kinds: tuple[str, ...], stages: list[Stage], ending: Ending, grade: int
) -> tuple[str, ...]:
    """The twists that do not matter enough yet: each to a tile, and together to three."""
    if len(kinds) > 1 and (idle := [k for k in kinds if not _needing((k,), stages, ending, grade)]):
        return tuple(idle)
    return kinds if kinds and _needing(kinds, stages, ending, grade) < NEEDING_TWIST else ()


def _needing(kinds: tuple[str, ...], stages: list[Stage], ending: Ending, grade: int) -> int:
    """How many tiles could not be proved in their turn without these twists."""
    total, placed = tiles_needing(kinds, ending, ending.code, grade), 0
    dealt: Deal = ()
    for deal, steps in stages:
        dealt, goal = dealt + deal, placed | proved(steps)
        if total < NEEDING_TWIST:
            total += tiles_needing(kinds, Ending(ending.code, placed, dealt), goal, grade)
        placed = goal
    return total
