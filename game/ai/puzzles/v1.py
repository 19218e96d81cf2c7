"""Generator 1, which makes the plain ladder and the dailies from before twists.

It deals forwards: each deal has as few clues as will open the way for a chosen technique. Dates,
rungs and links stand for what it makes, so its output must never change.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from operator import or_
from typing import NamedTuple

from game.ai.exact import Dice
from game.ai.puzzles.v1_grid import Deduction, Grid, Technique, easiest
from game.core.marks import each, marks_of, tile_of
from game.core.model import CELLS, COLOURS, LINES, Code, Given
from game.core.puzzle import Puzzle
from game.core.puzzle_names import PuzzleName
from game.slices import Sliced

Clue = int  # the marks of an arrow tile, or the complement (~) of those that a tile rules out
Clues = tuple[Clue, ...]

_ARROWS = {
    marks_of(line, colour): Given(line, colour, True) for line in LINES for colour in COLOURS
}
_BINS = {~marks: tile._replace(present=False) for marks, tile in _ARROWS.items()}
_STRUCK = {~marks_of(cell, c): Given(cell, c, False) for cell in CELLS for c in COLOURS}
TILES: dict[Clue, Given] = _ARROWS | _BINS | _STRUCK

_MOST_DRAWN = 6  # before some are moved to earlier deals
_CODES_COMPARED = 3
_DRAWS = (8, 8, 16, 16)  # tries at a deal for one technique, by its grade
_MOST_CLUES = 4  # in a deal
_HEAD_START = 3  # the first deal may have so many more
_MOST_STEPS = 3  # from one deal
_MOST_GIVEAWAYS = 3  # in a row
_FEWEST_FOR_FILL = 3  # open cells


class Stage(NamedTuple):
    """A deal, and the steps that it allows."""

    before: Grid
    deal: Clues
    steps: tuple[Deduction, ...]
    after: Grid


def draw_stage(grid: Grid, wanted: tuple[Technique, ...], dice: Dice) -> Stage | None:
    """One try at a deal that opens with one of the wanted techniques, which come easiest first.

    The colours of the open cells are drawn afresh, since only the clues have to stay true.
    """
    draws = _CODES_COMPARED if wanted[0] >= Technique.FILL else 1
    solutions = [grid.solution(dice) or 0 for _ in range(draws)]
    solution = max(solutions, key=lambda solution: len(_arrows(grid, solution)))
    deal, step = _take_enough(grid, solution, wanted, _offer_clues(grid, solution, wanted[0], dice))
    if step is None:
        return None
    deal = _thin_out(grid, solution, step.technique, deal)
    return play(grid, deal, solution, step.technique) if len(deal) <= _MOST_DRAWN else None


def play(grid: Grid, deal: Clues, solution: int, opening: Technique) -> Stage | None:
    """The steps of a deal, if they place every certain cell. After the first, a fill at most."""
    now, steps, limit = grid.with_clues(deal), [], opening
    while step := easiest(now, solution, limit):
        now, limit = now.place(step.mark), Technique.FILL
        steps.append(step)
    return None if now.has_certain_cell(solution) else Stage(grid, deal, tuple(steps), now)


def _arrows(grid: Grid, solution: int) -> list[Clue]:
    return [clue for clue in _ARROWS if clue & solution and not clue & grid.placed]


def _offer_clues(grid: Grid, solution: int, wanted: Technique, dice: Dice) -> list[Clue]:
    """True clues that say something new, of the kinds that `wanted` feeds on, shuffled."""
    code, arrows = solution | grid.placed, _arrows(grid, solution)
    useful = grid.marks
    if wanted == Technique.ONLY_COLOUR:
        arrows = []
    else:
        useful &= reduce(or_, arrows, 0)
    bins = [clue for clue in _BINS if ~clue & useful and not ~clue & code]
    struck = [clue for clue in _STRUCK if ~clue & useful & ~code]
    is_hard = wanted >= Technique.FILL
    denials = dice.sample(bins, 3 if is_hard else 12) + dice.sample(struck, 1 if is_hard else 4)
    arrows = [clue for clue in arrows if clue not in grid.needs]
    if wanted > Technique.FILL:
        return dice.shuffle(arrows) + denials
    return dice.shuffle(arrows + denials)


def _take_enough(
    grid: Grid, solution: int, wanted: tuple[Technique, ...], clues: list[Clue]
) -> tuple[Clues, Deduction | None]:
    """Take clues until a wanted step is there, but none that would let an easier one in."""
    deal: Clues = ()
    for clue in clues:
        further = grid.with_clues((clue,))
        step = easiest(further, solution, min(wanted[-1], Technique.CHAIN))
        if step is None:
            grid, deal = further, (*deal, clue)
        elif step.technique in wanted:
            return (*deal, clue), step
    return deal, easiest(grid, solution, wanted[-1])  # a what-if is slow to look for


def _thin_out(grid: Grid, solution: int, wanted: Technique, deal: Clues) -> Clues:
    """The deal, less each clue that the step can do without."""
    for clue in reversed(deal):
        rest = tuple([other for other in deal if other != clue])
        if easiest(grid.with_clues(rest), solution, wanted):
            deal = rest
    return deal


class Highlight(NamedTuple):
    """A step that a puzzle must have, and how many cells may be open when it comes."""

    techniques: tuple[Technique, ...]  # any one of them will do; the easiest comes first
    most_open: int
    fewest_open: int


class Recipe(NamedTuple):
    """What a puzzle is to be like."""

    staple: Technique  # the usual step. An easier one is a giveaway.
    highlights: tuple[Highlight, ...] = ()
    cells: int = len(CELLS)  # to place. The others are shown.

    @property
    def hardest(self) -> Technique:
        return max([self.staple, *(highlight.techniques[-1] for highlight in self.highlights)])


def make_puzzle(name: PuzzleName) -> Sliced[Puzzle]:
    dice, recipe = Dice(f"nine-cubes/puzzle/1/{name}"), _recipe_of(name)
    while True:
        if stages := (yield from _draw_stages(recipe, dice)):
            yield from _spread(stages, dice)
            if max(_loads(stages)) <= _MOST_CLUES:
                return _assemble(stages)


def _draw_stages(recipe: Recipe, dice: Dice) -> Sliced[list[Stage]]:
    """One try at a whole puzzle. It comes to nothing if a highlight misses its chance."""
    start, stages = _show_cubes(len(CELLS) - recipe.cells, dice), list[Stage]()
    recipe = recipe._replace(highlights=tuple(_delay(each, dice) for each in recipe.highlights))
    for _ in range(2 * recipe.cells):
        grid = stages[-1].after if stages else start
        if any(
            grid.open.bit_count() < wish.fewest_open for wish in _unmet_highlights(stages, recipe)
        ):
            break
        if not grid.open:
            return stages
        stage = yield from _next_stage(grid, stages, recipe, dice)
        stages = [*stages, stage] if stage else stages[:-1]
    return []


def _show_cubes(count: int, dice: Dice) -> Grid:
    grid = Grid()
    for cell, colour in zip(dice.sample(CELLS, count), dice.sample(COLOURS, count), strict=True):
        grid = grid.place(marks_of(cell, colour))
    return grid


def _delay(highlight: Highlight, dice: Dice) -> Highlight:
    """Put a highlight off by chance, so that the best step is not always in the same place."""
    slack = highlight.most_open - highlight.fewest_open
    return highlight._replace(most_open=highlight.most_open - dice.randrange(max(1, slack)))


def _unmet_highlights(stages: list[Stage], recipe: Recipe) -> list[Highlight]:
    pending = list(recipe.highlights)
    for stage in stages:
        if met := [wish for wish in pending if stage.steps[0].technique in wish.techniques]:
            pending.remove(met[0])
    return pending


def _next_stage(
    grid: Grid, stages: list[Stage], recipe: Recipe, dice: Dice
) -> Sliced[Stage | None]:
    for wanted in _wishes(grid, stages, recipe, dice):
        for _ in range(_DRAWS[wanted[0].grade - 1]):
            yield 1 - grid.open.bit_count() / len(CELLS)
            stage = draw_stage(grid, wanted, dice)
            if stage and _suits(stage, recipe) and not _drags([*stages, stage], recipe):
                return stage
    return None


def _wishes(
    grid: Grid, stages: list[Stage], recipe: Recipe, dice: Dice
) -> Iterator[tuple[Technique, ...]]:
    """What to try for the next deal: a highlight that is due, the staple, then a giveaway."""
    left = grid.open.bit_count()
    due = [wish.techniques for wish in _unmet_highlights(stages, recipe) if left <= wish.most_open]
    if due:
        yield tuple(sorted({technique for techniques in due for technique in techniques}))
    may_rest = not stages or stages[-1].steps[-1].technique >= recipe.staple
    if recipe.staple.grade == 1 or (
        left >= _FEWEST_FOR_FILL and not (may_rest and dice.randrange(2))
    ):
        yield (recipe.staple,)
    for technique in dice.shuffle([Technique.ONLY_PLACE, Technique.ONLY_COLOUR]):
        if technique <= recipe.hardest:
            yield (technique,)
    yield (Technique.LAST_CELL,)


def _suits(stage: Stage, recipe: Recipe) -> bool:
    """Whether a stage is short, within the recipe, and leaves cells that bear on each other.

    A deal that only names the colour of a line's last cell is no step at all.
    """
    is_handed_over = [step.technique for step in stage.steps] == [Technique.LAST_CELL]
    return (
        len(stage.steps) <= _MOST_STEPS
        and (not is_handed_over or recipe.hardest < Technique.ONLY_COLOUR)
        and all(step.technique <= recipe.hardest for step in stage.steps)
        and (stage.after.open.bit_count() < _FEWEST_FOR_FILL or stage.after.is_connected())
    )


def _drags(stages: list[Stage], recipe: Recipe) -> bool:
    """Whether too many giveaways come in a row, or are bound to at the end."""
    easy = [step.technique < recipe.staple for stage in stages for step in stage.steps]
    left = stages[-1].after.open.bit_count()
    if left < _FEWEST_FOR_FILL:
        easy += [recipe.staple >= Technique.FILL] * left
    return max(sum(run) for _, run in groupby(easy)) > _MOST_GIVEAWAYS


def _loads(stages: list[Stage]) -> list[int]:
    return [len(stage.deal) - _HEAD_START * (index == 0) for index, stage in enumerate(stages)]


def _spread(stages: list[Stage], dice: Dice) -> Sliced[None]:
    """Even out the deals: move clues to lighter ones before them, where that changes no step."""
    for late in range(len(stages) - 1, 0, -1):
        for clue in dice.shuffle(stages[late].deal):
            yield 1.0
            _move_earlier(stages, late, clue)


def _move_earlier(stages: list[Stage], late: int, clue: Clue) -> None:
    loads, solution = _loads(stages), stages[-1].after.placed
    lighter = [early for early in range(late) if loads[early] + 1 < loads[late]]
    for early in range(late - 1, min(lighter, default=late) - 1, -1):
        before, deal, steps, _ = stages[early]
        played = play(before, (*deal, clue), solution, steps[0].technique)
        if played is None or played.steps != steps:
            lighter = [index for index in lighter if index > early]
            break
    if lighter:
        early = min(lighter, key=loads.__getitem__)
        stages[early] = stages[early]._replace(deal=(*stages[early].deal, clue))
        for index in range(early + 1, late + 1):
            stages[index] = stages[index]._replace(before=stages[index].before.with_clues((clue,)))
        rest = tuple(other for other in stages[late].deal if other != clue)
        stages[late] = stages[late]._replace(deal=rest)


def _useful_clues(stage: Stage) -> Iterator[Clue]:
    """A stage's clues, less any struck tile that a bin has come to cover by moving earlier."""
    for clue in stage.deal:
        others = (other for other in stage.deal if other != clue)
        if TILES[clue].place not in CELLS or ~clue & stage.before.with_clues(others).marks:
            yield clue


def _assemble(stages: list[Stage]) -> Puzzle:
    colours = {tile.place: tile.colour for tile in map(tile_of, each(stages[-1].after.placed))}
    deals = [tuple(sorted(TILES[clue] for clue in _useful_clues(stage))) for stage in stages]
    deals[0] = (*map(tile_of, each(stages[0].before.placed)), *deals[0])
    return Puzzle(Code("".join(colours[cell] for cell in CELLS)), tuple(deals))


# What each day of the week and each rung of the ladder asks of the generator.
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


def _recipe_of(name: PuzzleName) -> Recipe:
    if name.day:
        return _WEEK[name.day.weekday()]
    if name.lesson:
        technique, cells, steps = _LESSONS[name.lesson]
        highlights = (Highlight((technique,), n, n) for n in range(cells, cells - steps, -1))
        return Recipe(min(technique, Technique.ONLY_PLACE), tuple(highlights), cells)
    recipes = _LADDER[name.level - 1]
    return recipes[(name.rung - 1) % len(recipes)]
