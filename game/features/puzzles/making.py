"""Beginning a puzzle: the wait while it is made or downloaded, and playing it again."""

from collections.abc import Iterator
from functools import partial

from game.app import starting
from game.app.actions import positional
from game.app.jobs import Job, job
from game.app.page import Page, forget_match_page
from game.app.state import State
from game.app.world import World
from game.features.puzzles.markup import making_screen
from game.match.match import Match
from game.modes.puzzle import AGAIN, name_of, variant_for


@positional
def _take_puzzle(state: State, world: World, variant: str) -> State:
    return state.with_match(state.playing._replace(variant=variant).deal(world.randrange))


def _jobs(state: State, world: World) -> Iterator[Job]:
    name = name_of(state.playing.variant)
    yield job(_take_puzzle, name, partial(variant_for, name))


MAKING = Page(
    lambda state, world: making_screen(state.t, name_of(state.playing.variant)), jobs=_jobs
)


def play_again(state: State, world: World, match_id: str) -> State:
    """A replay is a match apart, which no table or record lists.

    It goes on with one of that puzzle that is under way, and replaces any other.
    """
    first, begun = world.reader.load(match_id), world.reader.load(AGAIN.name)
    if first is None or not (first.puzzle and first.over):
        return state
    if begun and begun.variant == first.variant and not begun.over:
        return state.show(begun)
    match = Match(AGAIN.name, AGAIN, world.now(), variant=first.variant).deal(world.randrange)
    state = forget_match_page(state) if state.match else state
    return state.show(starting.as_me(state, match))
