"""The way into any puzzle, and the moment in which the generator makes it."""

from collections.abc import Iterator
from functools import partial

from game.app import starting
from game.app.jobs import Job, job
from game.app.messages import Event
from game.app.page import Page, page_named
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import PuzzleName
from game.match.match import Match
from game.modes.puzzle import DAILY_PUZZLE, LADDER, name_of, rung_id, variant_for
from game.slices import Sliced
from game.ui.markup import Markup
from game.ui.screens.puzzle import making


def match_for(state: State, world: World, name: PuzzleName) -> Match:
    """A puzzle's one try: as it stands, or else new."""
    if name.day:
        return starting.of_day(state, world, DAILY_PUZZLE, name.day)
    if begun := world.saved.load(rung_id(name)):
        return begun._replace(left=False)
    return starting.as_me(state, Match(rung_id(name), LADDER, world.now(), variant=str(name)))


class Made(Event):
    positional = True

    variant: str

    def apply(self, state: State, world: World) -> State:
        return state.with_match(state.playing._replace(variant=self.variant).deal(world.randrange))


def _making(name: PuzzleName) -> Sliced[str]:
    """Also loads what the board needs, a slice at a time, so that showing it is a short task."""
    variant = yield from variant_for(name)
    yield 1.0
    LADDER.source(variant)
    yield 1.0
    page_named(LADDER.pages["decode"])
    yield 1.0
    return variant


def _jobs(state: State, world: World) -> Iterator[Job]:
    name = name_of(state.playing.variant)
    yield job(Made, name, partial(_making, name), needs_data=False)


def _show(state: State, world: World) -> Markup:
    return making(state.t, name_of(state.playing.variant))


MAKING = Page(_show, jobs=_jobs)
