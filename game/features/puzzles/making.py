"""The moment in which the generator makes a puzzle."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module

from game.app.actions import positional
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import PuzzleName
from game.features.puzzles.solving_markup import titles
from game.modes.puzzle import LADDER, name_of, variant_for
from game.slices import Sliced
from game.ui.markup import Markup, el
from game.ui.widgets import bar, progress_bar, screen


@positional
def _take_puzzle(state: State, world: World, variant: str) -> State:
    return state.with_match(state.playing._replace(variant=variant).deal(world.randrange))


def _making(name: PuzzleName) -> Sliced[str]:
    """Also loads what the board needs, a slice at a time, so that showing it is a short task."""
    variant = yield from variant_for(name)
    yield 1.0
    LADDER.source(variant)
    yield 1.0
    import_module("game.features.puzzles.solving")
    yield 1.0
    return variant


def _jobs(state: State, world: World) -> Iterator[Job]:
    name = name_of(state.playing.variant)
    yield job(_take_puzzle, name, partial(_making, name), needs_data=False)


def _show(state: State, world: World) -> Markup:
    t = state.t
    top = bar(t, titles(t, name_of(state.playing.variant)), leave="home")
    return screen("making", top, el("div.making", progress_bar(t)))


MAKING = Page(_show, jobs=_jobs)
