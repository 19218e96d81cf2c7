"""What each day of the week and each rung of the ladder asks of the generator."""

from game.ai.puzzles.v1.generator import Highlight, Recipe, generate
from game.ai.puzzles.v1.techniques import Technique
from game.core.puzzle import Puzzle
from game.core.puzzle_names import PuzzleName
from game.slices import Sliced

VERSION = 1

_COLOUR = Highlight((Technique.ONLY_COLOUR,), 8, 2)
_FILL = Highlight((Technique.FILL,), 8, 3)
_EARLY_FILL = Highlight((Technique.FILL,), 9, 3)
_TWO_FILLS = Highlight((Technique.TWO_FILLS,), 9, 6)
_CHAIN = Highlight((Technique.CHAIN,), 8, 6)
_WHAT_IF = Highlight((Technique.WHAT_IF,), 8, 5)
_HARD = Highlight((Technique.CHAIN, Technique.WHAT_IF), 8, 6)

_WEEK = _MONDAY, _TUESDAY, _WEDNESDAY, _THURSDAY, _FRIDAY, _SATURDAY, _SUNDAY = (
    Recipe(Technique.ONLY_PLACE, (_COLOUR, _COLOUR)),
    Recipe(Technique.ONLY_PLACE, (_FILL, _FILL, _COLOUR)),
    Recipe(Technique.FILL, (_EARLY_FILL,) * 4),
    Recipe(Technique.FILL, (_TWO_FILLS,)),
    Recipe(Technique.FILL, (_CHAIN,)),
    Recipe(Technique.FILL, (_HARD, _HARD)),
    Recipe(Technique.FILL, (_WHAT_IF, _HARD)),
)
_ONE_WHAT_IF = Recipe(Technique.FILL, (_WHAT_IF,))
_SHORT_MONDAY = Recipe(Technique.ONLY_PLACE, (_COLOUR._replace(most_open=5),), 6)

# For each level, the recipes that its rungs take in turn once its lessons are over.
_LADDER = (
    (_SHORT_MONDAY, _SHORT_MONDAY, _MONDAY),
    (_TUESDAY, _TUESDAY, _WEDNESDAY),
    (_THURSDAY, _FRIDAY),
    (_ONE_WHAT_IF, _ONE_WHAT_IF, _SUNDAY),
)
# For each lesson: its technique, how many cells are open, and how many steps in a row use it.
_LESSONS = {
    "last-cell": (Technique.LAST_CELL, 3, 3),
    "only-place": (Technique.ONLY_PLACE, 4, 3),
    "only-colour": (Technique.ONLY_COLOUR, 3, 3),
    "fill": (Technique.FILL, 4, 2),
    "two-fills": (Technique.TWO_FILLS, 5, 1),
    "chain": (Technique.CHAIN, 6, 1),
    "what-if": (Technique.WHAT_IF, 4, 1),
}


def make_puzzle(name: PuzzleName) -> Sliced[Puzzle]:
    return generate(f"nine-cubes/puzzle/{VERSION}/{name}", recipe_of(name))


def recipe_of(name: PuzzleName) -> Recipe:
    if name.day:
        return _WEEK[name.day.weekday()]
    if name.lesson:
        technique, cells, steps = _LESSONS[name.lesson]
        highlights = (Highlight((technique,), n, n) for n in range(cells, cells - steps, -1))
        return Recipe(min(technique, Technique.ONLY_PLACE), tuple(highlights), cells)
    recipes = _LADDER[name.level - 1]
    return recipes[(name.rung - 1) % len(recipes)]
