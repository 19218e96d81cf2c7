"""Generator 2, which makes puzzles with twists.

It works backwards: it takes an ending from its book, then draws an opening of small, easy deals
that lead there. Names stand for what it makes, so its output must never change.
"""

from collections import Counter
from itertools import count
from typing import NamedTuple

from game.ai.exact import Dice
from game.ai.puzzles.v2_endings import (
    NEEDING_TWIST,
    Ending,
    GradedStep,
    disguise,
    easiest,
    marks_proved,
    play,
    read_shelf,
    tiles_needing,
)
from game.core.deduction import Reasoner, certain_marks, settle
from game.core.marks import (
    ALL_CELLS,
    CELLS_AT,
    EVERY_COLOUR,
    by_cell,
    cells_of,
    colours_of,
    each,
    marks_of,
)
from game.core.model import CELLS, COLOURS, LINES, Code, Given
from game.core.puzzle import Deal, Puzzle, view_of
from game.core.puzzle_names import CYCLE, TWISTS_BEGIN, PuzzleName
from game.core.twists import clues_of
from game.core.twists.twist import Clue, Twist
from game.slices import Sliced

MOST_CLUES = 16  # in a puzzle
_MOST_IN_DEAL = 6
_LEFT_TO_ENDING = 3  # of its clues, so that the last deal is no lone clue and no heap
_ARROWS = {Given(line, c, True): marks_of(line, c) for line in LINES for c in COLOURS}
_BINS = {tile._replace(present=False): marks for tile, marks in _ARROWS.items()}
_STRUCK = {Given(cell, c, False): marks_of(cell, c) for cell in CELLS for c in COLOURS}
_ROOM_ON_ARROW, _ROOM_BESIDE_BOARD = 3, 4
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


class OpeningStage(NamedTuple):
    """A deal, and the steps that it allows."""

    deal: Deal
    steps: list[GradedStep]


class Wish(NamedTuple):
    """What a deal is to be like."""

    grade: int  # of its first step
    hardest: int  # the grade of the ending, which it must not lower
    kinds: tuple[str, ...]  # of twist that it may have
    lacking: tuple[str, ...]  # if any, its first step has to read a twist of one of these kinds


def make_puzzle(name: PuzzleName) -> Sliced[Puzzle]:
    again = "/again" * _REDRAWN.split().count(str(name.day))
    dice, kinds, grade = Dice(f"nine-cubes/puzzle/2/{name}{again}"), name.twists, name.grade
    shelf, turn, tries = read_shelf(kinds, grade), _turn(name), count()
    while True:
        yield 0.0
        entry = shelf[(turn + next(tries) // _OPENINGS_PER_ENTRY) % len(shelf)]
        if puzzle := (yield from lead_up_to(disguise(entry, dice), kinds, grade, dice)):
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
    lacking = _idle_kinds(kinds, [], ending, grade)
    stages: list[OpeningStage] = []
    failures = 0
    for _ in range(_TRIES_AT_DEALS):
        yield 0.5
        tightens = grade > 2 and stages and failures < _TRIES_AT_GRADE_2
        insists = stages and failures < _TRIES_AT_TWIST
        wish = Wish(2 if tightens else 1, grade, kinds, lacking if insists else ())
        stage = draw_stage(ending, stages, wish, dice)
        if stage and lacking:
            lacking = _idle_kinds(kinds, [*stages, stage], ending, grade)
        stages, failures = ([*stages, stage], 0) if stage else (stages, failures + 1)
        if sum(marks_proved(stage.steps) for stage in stages) == placed:
            break
    else:
        return None
    deals = [stage.deal for stage in stages]
    deals.append(tuple(clue for clue in ending.clues if clue not in sum(deals, ())))
    whole = ending._replace(clues=sum(deals, ()))
    if not (fit_on_board(whole.clues) and whole.is_good(kinds, grade)):
        return None
    if _idle_kinds(kinds, stages, whole, grade):
        return None
    in_order = tuple(tuple(sorted(deal, key=str)) for deal in deals)
    return Puzzle(Code("".join(by_cell(code).values())), in_order)


def _idle_kinds(
    kinds: tuple[str, ...], stages: list[OpeningStage], ending: Ending, grade: int
) -> tuple[str, ...]:
    """The twists that do not matter enough yet: each to a tile, and together to three."""
    if len(kinds) > 1 and (
        idle := [k for k in kinds if not _count_needing((k,), stages, ending, grade)]
    ):
        return tuple(idle)
    return kinds if kinds and _count_needing(kinds, stages, ending, grade) < NEEDING_TWIST else ()


def _count_needing(
    kinds: tuple[str, ...], stages: list[OpeningStage], ending: Ending, grade: int
) -> int:
    """How many tiles could not be proved in their turn without these twists."""
    total, placed = tiles_needing(kinds, ending, ending.code, grade), 0
    dealt: Deal = ()
    for deal, steps in stages:
        dealt, goal = dealt + deal, placed | marks_proved(steps)
        if total < NEEDING_TWIST:
            total += tiles_needing(kinds, Ending(ending.code, placed, dealt), goal, grade)
        placed = goal
    return total


def draw_stage(
    ending: Ending, stages: list[OpeningStage], wish: Wish, dice: Dice
) -> OpeningStage | None:
    """One try at the next deal. It proves only tiles from which the ending starts."""
    code, grade, hardest = ending.code, wish.grade, wish.hardest
    dealt = sum((stage.deal for stage in stages), ())
    placed = sum(marks_proved(stage.steps) for stage in stages)
    early = _draw_early(ending, dealt, dice)
    offered = _offer_clues(ending, dealt + early, placed, wish, dice)
    deal = _take_enough(ending, dealt + early, placed, offered, wish)
    if deal is None:
        return None
    deal = early + deal
    every = tuple(dict.fromkeys(dealt + deal + ending.clues))
    clues = Reasoner(dealt + deal)
    steps = play(clues, placed, code, grade)
    placed |= marks_proved(steps)
    spare = MOST_CLUES - len(every) - (ending.placed & ~placed).bit_count()
    if spare < 0 or len(deal) > _MOST_IN_DEAL or placed & ~ending.placed:
        return None
    if hardest > 1 and easiest(Reasoner(every), ending.placed, code, hardest - 1):
        return None
    certain = certain_marks(clues, settle(clues.marks, placed), code, placed)
    return None if any(certain) else OpeningStage(deal, steps)


def _draw_early(ending: Ending, dealt: Deal, dice: Dice) -> Deal:
    """Some of the ending's clues, which come before they are of use. A twist is there at once."""
    waiting = dice.shuffle([clue for clue in ending.clues if clue not in dealt])
    count = min(1 + dice.randrange(2), len(waiting) - _LEFT_TO_ENDING)
    if dealt:
        return tuple(waiting[: max(0, count)])
    waiting.sort(key=lambda clue: not isinstance(clue, Twist))
    return tuple(waiting[:1] + waiting[-1:] * (count > 1))


def _offer_clues(ending: Ending, dealt: Deal, placed: int, wish: Wish, dice: Dice) -> list[Clue]:
    """Clues that close in on one tile, along one of its lines.

    The ending's own clues cost nothing, and twists are the point, so those come first.
    """
    code, taken = ending.code, dealt + ending.clues
    target = dice.choose([*each(ending.placed & ~placed)])
    cell, colour = cells_of(target), colours_of(target)
    lines = [line for line in dice.shuffle(LINES) if CELLS_AT[line] & cell]
    along = min((marks_of(line, colour) for line in lines), key=lambda m: (m & code).bit_count())
    rivals = along & ~(cells_of(placed) * EVERY_COLOUR)
    own = [clue for clue in ending.clues if clue not in dealt]
    twists = new_twists(wish.lacking or wish.kinds, code, cells_of(rivals), taken, dice)
    # In an easy step, a weak clue with an arrow tile says no more than that tile would.
    twists = [clue for clue in twists if not (clue.says_little and clue.tiles)]
    offered: list[Clue] = dice.sample(own, 4 * wish.grade - 2) + dice.sample(
        twists, 2 + bool(wish.lacking)
    )
    arrows = new_arrows(target if wish.grade == 1 else ending.placed & ~placed, (*taken, *offered))
    offered += dice.shuffle(arrows) + dice.shuffle(new_bins(code, rivals, taken))
    return offered + new_struck(code, rivals, taken)


def _take_enough(
    ending: Ending, dealt: Deal, placed: int, offered: list[Clue], wish: Wish
) -> Deal | None:
    """As few of the offered clues as allow the step that is wished for, and no other."""

    def step(deal: Deal) -> GradedStep | None:
        return easiest(Reasoner(dealt + deal), placed, ending.code, wish.grade)

    def suits(found: GradedStep | None) -> bool:
        if not found or found.grade < wish.grade or found.marks & ~ending.placed:
            return False
        read = (clue for each in found.findings for clue in each.reads if isinstance(clue, Twist))
        return not wish.lacking or any(clue.kind in wish.lacking for clue in read)

    deal: Deal = ()
    for clue in offered:
        found = step((*deal, clue))
        if not found or suits(found):
            deal += (clue,)
            if found:
                break
    else:
        return None
    for clue in deal[-2::-1]:
        fewer = tuple([other for other in deal if other != clue])
        deal = fewer if suits(step(fewer)) else deal
    return deal


def new_twists(
    kinds: tuple[str, ...], code: int, cells: int, dealt: Deal, dice: Dice
) -> list[Twist]:
    """The new clues of these kinds that bear on these cells, but few that say little."""
    true = [c for kind in kinds for c in clues_of(kind) if c.holds(code)]
    laid = set(dealt)
    new = [c for c in true if c not in laid and laid.isdisjoint(c.tiles)]
    telling = [clue for clue in new if not clue.says_little or not dice.randrange(4)]
    return [clue for clue in telling if _bears_on(clue, code, cells)]


def _bears_on(clue: Twist, code: int, cells: int) -> bool:
    """Whether a clue is about these cells. One on the whole code may name only its colours."""
    met = clue.scope & code
    if cells_of(clue.scope) == ALL_CELLS and colours_of(met) != colours_of(clue.scope):
        return False
    return bool(cells_of(met) & cells)


def new_arrows(wanted: int, dealt: Deal) -> list[Clue]:
    """The new arrow tiles that one of the wanted marks meets."""
    laid = {tile for clue in dealt for tile in (clue.tiles if isinstance(clue, Twist) else (clue,))}
    return [tile for tile, marks in _ARROWS.items() if marks & wanted and tile not in laid]


def new_bins(code: int, unwanted: int, dealt: Deal) -> list[Clue]:
    """The new, true bin tiles that rule out one of the unwanted marks."""
    return [
        t for t, marks in _BINS.items() if marks & unwanted and not marks & code and t not in dealt
    ]


def new_struck(code: int, unwanted: int, dealt: Deal) -> list[Clue]:
    """The new, true struck tiles that rule out one of the unwanted marks."""
    return [t for t, mark in _STRUCK.items() if mark & unwanted & ~code and t not in dealt]


def fit_on_board(clues: Deal) -> bool:
    """Whether there is room to draw these clues."""
    view = view_of(clues)
    places = Counter(clue.picture().place for clue in view.twists if not clue.tiles)
    crowded = (places[line] + len(view.board.arrows[line]) > _ROOM_ON_ARROW for line in LINES)
    return places["*"] <= _ROOM_BESIDE_BOARD and not any(crowded)
