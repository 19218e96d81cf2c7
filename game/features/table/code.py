"""Setting a code and closing the lid."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.app.actions import positional, repeatable
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import CELLS, COLOURS, Cell, Code, Colour
from game.features.play import panel
from game.features.play.menu import IN_MATCH
from game.features.table.code_editor import editor
from game.match.table import Table
from game.ui.frame import Layout, how_far, match_bar, tabletop
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.widgets import actions, confirm, heading, icon_button
from game.ui.words.phrases import about, player


def code(
    t: Words,
    table: Table,
    layout: Layout,
    cubes: Sequence[Colour],
    brush: Colour,
    *,
    spoken: bool,
    undoable: bool,
) -> Markup:
    title = heading(about(t, "code.title", table, table.coder), aria_describedby="secret-warning")
    top = match_bar(t, [title, el("p", how_far(t, table))])
    missing = cubes.count("")
    prompt = t("code.paint") if missing else t("code.ready")
    if table.mode.shared:
        prompt = f"{t('code.look-away', name=player(t, table, table.decoder))} {prompt}"
    said, tall = el("div.prompt", el("p.say", prompt)), layout == "tall"
    caption = said if tall else None
    return tabletop(
        "code",
        layout,
        top,
        editor(t, cubes, brush, spoken=spoken, caption=caption, wide=not tall),
        None if tall else said,
        el("p.spoken", t("code.speech-warning"), id="secret-warning"),
        actions(
            panel.tool("shuffle", "shuffle", t("code.shuffle")),
            icon_button("speak-code", "speaker", t("code.speak"), aria_pressed=spoken),
            confirm(t("code.close"), ready=not missing),
            panel.undo(t, possible=undoable),
        ),
    )


class Box(NamedTuple):
    """The code being set. It is never saved, so it is never shown to the wrong person."""

    cubes: tuple[Colour, ...] = ("",) * len(CELLS)
    brush: Colour = COLOURS[0]
    spoken: bool = False  # whether the cubes are read aloud
    earlier: tuple[tuple[Colour, ...], ...] = ()  # for undoing


@repeatable
def _pick_brush(state: State, world: World, colour: Colour) -> State:
    return state.put(state.get(Box)._replace(brush=colour)).cue("tap")


def _set(state: State, cubes: Mapping[Cell, Colour]) -> State:
    box = state.get(Box)
    now = tuple(cubes.get(cell, cube) for cell, cube in zip(CELLS, box.cubes, strict=True))
    earlier = box.earlier if now == box.cubes else (*box.earlier, box.cubes)
    return state.put(box._replace(cubes=now, earlier=earlier)).cue("tap")


@repeatable
def _set_cube(state: State, world: World, cell: Cell) -> State:
    return _set(state, {cell: state.get(Box).brush})


@repeatable
def _drop_cube(state: State, world: World, source: str, place: str) -> State:
    """From the reserve it fills a cell. From a cell it swaps with another, or is taken out."""
    cubes = dict(zip(CELLS, state.get(Box).cubes, strict=True))
    if source in CELLS:
        return _set(state, {source: cubes.get(place, ""), place: cubes[source]})
    return _set(_pick_brush(state, world, source), {place: source})


@repeatable
def _shuffle(state: State, world: World) -> State:
    cubes = dict(zip(CELLS, Code.draw(world.randrange).cubes, strict=True))
    return _set(state, cubes).announce(state.t("code.shuffled"))


@repeatable
def _undo_cubes(state: State, world: World) -> State:
    box = state.get(Box)
    if not box.earlier:
        return state
    return state.put(box._replace(cubes=box.earlier[-1], earlier=box.earlier[:-1])).cue("tap")


def _speak_code(state: State, world: World) -> State:
    box = state.get(Box)
    state = state.put(box._replace(spoken=not box.spoken))
    return state if box.spoken else state.notify(state.t("code.speaking"))


@positional
def _close_lid(state: State, world: World) -> State:
    cubes = state.get(Box).cubes
    if not all(cubes):
        return state
    return state.with_match(state.playing.deal(world.randrange, Code("".join(cubes)))).cue("lid")


def _show(state: State, world: World) -> Markup:
    cubes, brush, spoken, earlier = state.get(Box)
    return code(
        state.t,
        state.table,
        state.layout,
        cubes,
        brush,
        spoken=spoken,
        undoable=bool(earlier),
    )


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
    keeps=(Box,),
)
