"""Setting a code and closing the lid."""

from collections.abc import Mapping
from typing import NamedTuple

from game.app.actions import positional, repeatable
from game.app.effects import Focus
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import CELLS, COLOURS, Cell, Code, Colour
from game.features.play.menu import IN_MATCH
from game.features.table.markup import code_screen
from game.ui.markup import Markup


class OpenBox(NamedTuple):
    """The code being set. It is never saved, so it is never shown to the wrong person."""

    cubes: tuple[Colour, ...] = ("",) * len(CELLS)
    brush: Colour = COLOURS[0]
    spoken: bool = False  # whether the cubes are read aloud
    earlier: tuple[tuple[Colour, ...], ...] = ()  # for undoing


@repeatable
def _pick_brush(state: State, world: World, colour: Colour) -> State:
    return state.put(state.get(OpenBox)._replace(brush=colour)).cue("tap")


def _set(state: State, cubes: Mapping[Cell, Colour]) -> State:
    box = state.get(OpenBox)
    now = tuple(cubes.get(cell, cube) for cell, cube in zip(CELLS, box.cubes, strict=True))
    earlier = box.earlier if now == box.cubes else (*box.earlier, box.cubes)
    return state.put(box._replace(cubes=now, earlier=earlier)).cue("tap")


@repeatable
def _set_cube(state: State, world: World, cell: Cell) -> State:
    return _set(state, {cell: state.get(OpenBox).brush})


@repeatable
def _drop_cube(state: State, world: World, source: str, place: str) -> State:
    """From the reserve it fills a cell. From a cell it swaps with another, or is taken out."""
    cubes = dict(zip(CELLS, state.get(OpenBox).cubes, strict=True))
    if source in CELLS:
        return _set(state, {source: cubes.get(place, ""), place: cubes[source]})
    return _set(_pick_brush(state, world, source), {place: source})


@repeatable
def _shuffle(state: State, world: World) -> State:
    cubes = dict(zip(CELLS, Code.draw(world.randrange).cubes, strict=True))
    return _set(state, cubes).announce(state.t("code.shuffled"))


@repeatable
def _undo_cubes(state: State, world: World) -> State:
    box = state.get(OpenBox)
    if not box.earlier:
        return state
    return state.put(box._replace(cubes=box.earlier[-1], earlier=box.earlier[:-1])).cue("tap")


def _speak_code(state: State, world: World) -> State:
    box = state.get(OpenBox)
    state = state.put(box._replace(spoken=not box.spoken))
    return state if box.spoken else state.notify(state.t("code.speaking"))


@positional
def _close_lid(state: State, world: World) -> State:
    cubes = state.get(OpenBox).cubes
    if not all(cubes):
        return state
    state = state.with_match(state.playing.deal(world.randrange, Code("".join(cubes)))).cue("lid")
    # In a race the next coder's screen follows, and the focus has to say whose that is.
    return state.do(Focus("h1")) if state.screen == "code" else state


def _show(state: State, world: World) -> Markup:
    cubes, brush, spoken, earlier = state.get(OpenBox)
    t, table, undoable = state.t, state.table, bool(earlier)
    return code_screen(t, table, state.layout, cubes, brush, spoken=spoken, undoable=undoable)


CODE = Page(
    _show,
    {
        "colour": _pick_brush,
        "cell": _set_cube,
        "drop": _drop_cube,
        "undo": _undo_cubes,
        "shuffle": _shuffle,
        "speak-code": _speak_code,
        "confirm": _close_lid,
        **IN_MATCH,
    },
    keeps=(OpenBox,),
)
