"""The search for endings of puzzles, for the book of generator 2."""

from collections.abc import Iterator
from itertools import permutations

from game.ai.exact import Dice
from game.ai.puzzles.v2 import fit_on_board, new_arrows, new_bins, new_struck, new_twists
from game.ai.puzzles.v2_endings import Ending, easiest, marks_proved, tiles_needing, turns_on
from game.core.deduction import Reasoner, find_code, settle
from game.core.marks import (
    ALL_CELLS,
    CELLS_AT,
    EVERY_COLOUR,
    cells_beside,
    cells_of,
    colours_of,
    each,
    marks_of,
    spread,
)
from game.core.model import CELLS, COLOURS, LINES
from game.core.puzzle import Deal
from game.core.twists import clues_of
from game.core.twists.twist import Clue, Twist

_MOST_CLUES = 9
_CODES_COMPARED = 6
_EXTENSIONS = 6
_NEEDS = [marks_of(line, colour) for line in LINES for colour in COLOURS]
_RECOLOURINGS = {1: 3, 2: 6, 3: 12, 4: 24}  # the rarer an ending, the more it is worth
_PLACED = {1: (3, 4), 2: (3, 4), 3: (3, 4), 4: (3, 3, 4)}  # tiles before it, by grade


def draw_ending(kinds: tuple[str, ...], grade: int, dice: Dice, *, line: bool) -> Ending | None:
    """One try: every clue that lets no easier step in, then as few of them as will do.

    Where that proves only some cells, the others get new colours, and clues about those.
    `line` lets the placed tiles fill a line, which makes an ending easier to find.
    """
    ending = _add_clues(_position(kinds, grade, dice, line), kinds, grade, dice)
    reached = _reach(ending, grade)
    if reached == ending.placed:
        return None
    ending = _thin_out(ending, grade)
    if not turns_on(ending.steps(grade)[0], kinds):
        return None
    for _ in range(_EXTENSIONS):
        if reached == ending.code:
            break
        clues = Reasoner(ending.clues)
        code = find_code(clues, settle(clues.marks, reached), _any_code(COLOURS, dice))
        further = _add_clues(ending._replace(code=code), kinds, grade, dice)
        if _reach(further, grade).bit_count() > reached.bit_count():
            ending, reached = _thin_out(further, grade), _reach(further, grade)
    is_small = len(ending.clues) <= _MOST_CLUES and fit_on_board(ending.clues)
    return ending if is_small and ending.is_good(kinds, grade) else None


def recolour(ending: Ending, kinds: tuple[str, ...], grade: int, dice: Dice) -> Iterator[Ending]:
    """The ending, then copies with other colours placed, which may be easier to lead up to."""
    yield ending
    clues, rest = Reasoner(ending.clues), ending.code & ~ending.placed
    for _ in range(_RECOLOURINGS[grade]):
        code = find_code(clues, settle(clues.marks, rest), _any_code(COLOURS, dice))
        other = Ending(code, code & ~rest, ending.clues)
        if code != ending.code and other.is_good(kinds, grade):
            yield other


def count_needing(ending: Ending, kinds: tuple[str, ...], grade: int) -> int:
    return tiles_needing(kinds, ending, ending.code, grade)


def _any_code(colours: str, dice: Dice) -> int:
    return sum(marks_of(cell, dice.choose(colours)) for cell in CELLS)


def _position(kinds: tuple[str, ...], grade: int, dice: Dice, line: bool) -> Ending:
    """A code that allows many clues, and placed tiles that leave its open cells in play."""
    count = dice.choose(_PLACED[grade]) + (grade == 1 and not kinds)
    while True:
        cells = sum(dice.sample([*each(ALL_CELLS)], count))
        left = [(CELLS_AT[name] & ~cells).bit_count() for name in LINES]
        if (line or 0 not in left) and (grade == 1 or left.count(1) <= 2):
            break
    colours, shown = "".join(dice.sample(COLOURS, 4 + dice.randrange(2))), cells * EVERY_COLOUR
    compared = (_CODES_COMPARED if grade > 1 else 1) * (4 if "apart" in kinds else 1)
    codes = [_any_code(colours, dice) for _ in range(compared)]
    code = max(codes, key=lambda code: _promise(code, code & shown, kinds))
    return Ending(code, code & shown, ())


def _promise(code: int, placed: int, kinds: tuple[str, ...]) -> int:
    """Counts its arrow tiles, and the places that "apart" clues would take from them."""
    shut = 0
    for clue in clues_of("apart") if "apart" in kinds else ():
        if clue.holds(code):
            for colour, other in permutations(clue.text[::2]):
                shut |= spread(cells_beside(cells_of(code & spread(ALL_CELLS, colour))), other)
    unmet = (need for need in _NEEDS if need & code and not need & placed)
    return sum(1 + bool(need & shut & ~(cells_of(placed) * EVERY_COLOUR)) for need in unmet)


def _unmet_arrows(code: int, placed: int, dealt: Deal) -> list[Clue]:
    met = new_arrows(placed, ())
    return [tile for tile in new_arrows(code, dealt) if tile not in met]


def _add_clues(ending: Ending, kinds: tuple[str, ...], grade: int, dice: Dice) -> Ending:
    """Add every clue that lets no easier step in. Twists come first, so they are thinned last."""
    code, placed, clues = ending
    wanted = code & ~placed
    twists = new_twists(kinds, code, cells_of(wanted), clues, dice)
    offered: list[Clue] = dice.sample(twists, 3 + dice.randrange(4))
    offered += dice.shuffle(_unmet_arrows(code, placed, (*clues, *offered)))
    useful = spread(cells_of(wanted), colours_of(wanted))
    offered += dice.sample(new_bins(code, useful, clues), 5 if grade == 1 else 3)
    for clue in offered + dice.sample(new_struck(code, useful, clues), 1):
        if grade == 1 or not easiest(Reasoner((*clues, clue)), placed, code, grade - 1):
            clues += (clue,)
    return ending._replace(clues=clues)


def _reach(ending: Ending, grade: int) -> int:
    return ending.placed | marks_proved(ending.steps(grade))


def _thin_out(ending: Ending, grade: int) -> Ending:
    """Drop each clue that the ending can do without. A count may become an arrow tile."""
    reached = _reach(ending, grade)
    last_first = reversed(ending.clues)
    for clue in sorted(last_first, key=lambda clue: isinstance(clue, Twist)):
        rest = tuple(other for other in ending.clues if other != clue)
        weaker = [rest + clue.tiles] if isinstance(clue, Twist) and clue.tiles else []
        fewer = (ending._replace(clues=clues) for clues in (rest, *weaker))
        ending = next((each for each in fewer if _reach(each, grade) == reached), ending)
    return ending
