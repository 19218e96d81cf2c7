"""Writes the book of endings of generator 2.

python -m training.ending_book

The book is part of what a puzzle's name stands for. This makes the same one again.
"""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from game.ai.exact import Dice
from game.ai.puzzles import v2_endings
from game.ai.puzzles.turning import TURNS, relabel
from game.ai.puzzles.v2 import lead_up_to
from game.ai.puzzles.v2_endings import Ending, disguise, shelf_heading
from game.core.marks import by_cell
from game.core.model import COLOURS, LINES
from game.core.puzzle_names import V2_TWISTS
from game.core.twists.twist import Twist
from game.slices import finish
from training.endings import count_needing, draw_ending, recolour

BOOK = Path(v2_endings.__file__).with_suffix(".txt")
_OPENINGS, _MOST_FAILED = 5, 1  # an ending that is hard to lead up to would keep a player waiting
# How many endings a shelf has, by its grade and its number of twists.
_SIZES = {1: (26, 12, 1, 1), 2: (8, 26, 2, 2), 3: (8, 26, 2, 2), 4: (6, 16, 3, 3)}


def shelves() -> Iterator[tuple[tuple[str, ...], int]]:
    for grade in _SIZES:
        for count in range(4):
            yield from ((kinds, grade) for kinds in combinations(V2_TWISTS, count))


def entry_of(ending: Ending) -> str:
    """The same text for two endings if one is the other turned, mirrored or recoloured."""
    cubes = [f"{cell}+{colour}" for cell, colour in by_cell(ending.code).items()]
    shown = [f"{cell}+{colour}" for cell, colour in by_cell(ending.placed).items() if colour]
    texts = []
    for turn in TURNS:
        lines = dict(zip(LINES, turn, strict=True))
        turned = sorted(str(relabel(cube, lines)) for cube in cubes)
        met = dict.fromkeys([*(cube[-1] for cube in turned), *COLOURS])
        images = lines | dict(zip(met, COLOURS, strict=True))
        parts = (sorted(str(relabel(str(c), images)) for c in p) for p in (shown, ending.clues))
        texts.append(" ".join(text for part in parts for text in part))
    return min(texts)


def _has_its_twists(ending: Ending, kinds: tuple[str, ...], grade: int) -> bool:
    """The opening may supply one more tile that needs them, and the third kind of a mix."""
    present = {clue.kind for clue in ending.clues if isinstance(clue, Twist)}
    return not kinds or (
        len(present) >= len(kinds[:2]) and count_needing(ending, kinds, grade) >= 2
    )


def _is_easy_to_reach(entry: str, kinds: tuple[str, ...], grade: int, dice: Dice) -> bool:
    failed = 0
    for tried in range(_OPENINGS):
        failed += not finish(lead_up_to(disguise(entry, dice), kinds, grade, dice))
        if failed > min(tried, _MOST_FAILED):
            return False
    return True


def fill_shelf(kinds: tuple[str, ...], grade: int) -> str:
    lines = [shelf_heading(kinds, grade)]
    dice = Dice(f"nine-cubes/endings/{lines[0]}")
    is_rare = grade + ("census" in kinds or "apart" in kinds) > 3
    while len(lines) <= _SIZES[grade][len(kinds)]:
        ending = draw_ending(kinds, grade, dice, line=is_rare or len(lines) % 2 == 0)
        if not ending or not _has_its_twists(ending, kinds, grade):
            continue
        entries = map(entry_of, recolour(ending, kinds, grade, dice))
        entry = next((e for e in entries if _is_easy_to_reach(e, kinds, grade, dice)), None)
        if entry and entry not in lines:
            lines.append(entry)
    return "\n".join(lines)


def main() -> None:
    BOOK.write_text("\n\n".join(fill_shelf(*shelf) for shelf in shelves()) + "\n", "ascii")


if __name__ == "__main__":
    main()
