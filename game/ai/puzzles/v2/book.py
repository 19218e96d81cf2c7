"""The book of endings. Good ones are too rare to look for while a player waits.

`python -m training.ending_book` made it. An ending is taken out turned, mirrored and recoloured.
"""

import pkgutil

from game.ai.puzzles.dice import Dice
from game.ai.puzzles.v2.endings import Ending
from game.core.model import COLOURS
from game.core.puzzle import view_of
from game.core.reasoning import Reasoner
from game.core.solver import solution
from game.core.twists import Clue, parse_clue

# Where the lines A, B, C, 1, 2 and 3 go. Cells that touch still touch.
TURNS = ("ABC123", "CBA123", "ABC321", "CBA321", "123ABC", "321ABC", "123CBA", "321CBA")


def heading(kinds: tuple[str, ...], grade: int) -> str:
    return " ".join(("#", str(grade), *kinds))


def shelf(kinds: tuple[str, ...], grade: int) -> list[str]:
    """Each ending as its shown cubes and its clues."""
    text = (pkgutil.get_data("game.ai.puzzles.v2", "endings.txt") or b"").decode("ascii")
    return text.partition(f"{heading(kinds, grade)}\n")[2].partition("\n\n")[0].splitlines()


def disguised(entry: str, dice: Dice) -> Ending:
    lines = dict(zip("ABC123", dice.choose(TURNS), strict=True))
    colours = dict(zip(COLOURS, dice.shuffled(COLOURS), strict=True))
    clues = tuple(moved(text, lines | colours) for text in entry.split())
    given = Reasoner(clues)
    shown = len(view_of(clues).placed)
    return Ending(solution(given, given.marks), given.settled, clues[shown:])


def moved(text: str, images: dict[str, str]) -> Clue:
    """A clue, with its lines and colours replaced, and written in the usual order again."""
    sign = next(letter for letter in text if not letter.isalnum() and letter != "*")
    left, right = text.split(sign)
    left = "".join(sorted([images.get(letter, letter) for letter in left], reverse=True))
    if sign in "=!":
        right = "".join(sorted([images[letter] for letter in right], reverse=True))
        left, right = sorted((left, right))
    elif sign != "#":
        right = images.get(right[0], right[0]) + right[1:]
    if sign == "|":
        left, right = sorted((left, right), key=COLOURS.index)
    return parse_clue(left + sign + right)
