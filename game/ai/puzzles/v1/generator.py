"""Version 1 of the generator. Dates, rungs and links stand for what it makes: never change it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from game.ai.puzzles.dice import Dice
from game.ai.puzzles.v1.deals import TILES, Clue, Stage, draw_stage, play
from game.ai.puzzles.v1.grid import Grid, tile_of
from game.ai.puzzles.v1.techniques import Technique
from game.core.marks import each, marks_of
from game.core.model import CELLS, COLOURS, Code
from game.core.puzzle import Puzzle
from game.slices import Sliced

_DRAWS = (8, 8, 16, 16)  # tries at a deal for one technique, by its grade
_MOST_CLUES = 4  # in a deal
_HEAD_START = 3  # the first deal may have so many more
_MOST_STEPS = 3  # from one deal
_MOST_GIVEAWAYS = 3  # in a row
_FEWEST_FOR_FILL = 3  # open cells


class Highlight(NamedTuple):
    """A step that a puzzle must have, and how many cells may be open when it comes."""

    techniques: tuple[Technique, ...]  # any one of them will do; the easiest comes first
    most_open: int
    fewest_open: int


class Recipe(NamedTuple):
    staple: Technique  # the usual step. An easier one is a giveaway.
    highlights: tuple[Highlight, ...] = ()
    cells: int = len(CELLS)  # to place. The others are shown.

    @property
    def hardest(self) -> Technique:
        return max([self.staple, *(highlight.techniques[-1] for highlight in self.highlights)])


def generate(seed: str, recipe: Recipe) -> Sliced[Puzzle]:
    dice = Dice(seed)
    while True:
        if stages := (yield from _stages(recipe, dice)):
            yield from _spread(stages, dice)
            if max(_loads(stages)) <= _MOST_CLUES:
                return _puzzle(stages)


def _stages(recipe: Recipe, dice: Dice) -> Sliced[list[Stage]]:
    """One try at a whole puzzle. It comes to nothing if a highlight misses its chance."""
    start, stages = _shown(len(CELLS) - recipe.cells, dice), list[Stage]()
    recipe = recipe._replace(highlights=tuple(_delayed(each, dice) for each in recipe.highlights))
    for _ in range(2 * recipe.cells):
        grid = stages[-1].after if stages else start
        if any(grid.open.bit_count() < wish.fewest_open for wish in _pending(stages, recipe)):
            break
        if not grid.open:
            return stages
        stage = yield from _next_stage(grid, stages, recipe, dice)
        stages = [*stages, stage] if stage else stages[:-1]
    return []


def _shown(count: int, dice: Dice) -> Grid:
    grid = Grid()
    for cell, colour in zip(dice.sample(CELLS, count), dice.sample(COLOURS, count), strict=True):
        grid = grid.placing(marks_of(cell, colour))
    return grid


def _delayed(highlight: Highlight, dice: Dice) -> Highlight:
    """Not always at the first chance, so that the best step moves about."""
    slack = highlight.most_open - highlight.fewest_open
    return highlight._replace(most_open=highlight.most_open - dice.randrange(max(1, slack)))


def _pending(stages: list[Stage], recipe: Recipe) -> list[Highlight]:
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
    due = [wish.techniques for wish in _pending(stages, recipe) if left <= wish.most_open]
    if due:
        yield tuple(sorted({technique for techniques in due for technique in techniques}))
    may_rest = not stages or stages[-1].steps[-1].technique >= recipe.staple
    if recipe.staple.grade == 1 or (
        left >= _FEWEST_FOR_FILL and not (may_rest and dice.randrange(2))
    ):
        yield (recipe.staple,)
    for technique in dice.shuffled([Technique.ONLY_PLACE, Technique.ONLY_COLOUR]):
        if technique <= recipe.hardest:
            yield (technique,)
    yield (Technique.LAST_CELL,)


def _suits(stage: Stage, recipe: Recipe) -> bool:
    """Whether it is short, no harder than the recipe, and leaves cells that bear on each other.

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
        for clue in dice.shuffled(stages[late].deal):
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
            stages[index] = stages[index]._replace(before=stages[index].before.told((clue,)))
        rest = tuple(other for other in stages[late].deal if other != clue)
        stages[late] = stages[late]._replace(deal=rest)


def _telling(stage: Stage) -> Iterator[Clue]:
    """Its clues, less any struck tile that a bin has come to cover by moving earlier."""
    for clue in stage.deal:
        others = (other for other in stage.deal if other != clue)
        if TILES[clue].place not in CELLS or ~clue & stage.before.told(others).marks:
            yield clue


def _puzzle(stages: list[Stage]) -> Puzzle:
    colours = {tile.place: tile.colour for tile in map(tile_of, each(stages[-1].after.placed))}
    deals = [tuple(sorted(TILES[clue] for clue in _telling(stage))) for stage in stages]
    deals[0] = (*map(tile_of, each(stages[0].before.placed)), *deals[0])
    return Puzzle(Code("".join(colours[cell] for cell in CELLS)), tuple(deals))
