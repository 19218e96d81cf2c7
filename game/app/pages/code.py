"""Setting a code, closing the lid, and handing the device over."""

from typing import NamedTuple

from game.app.messages import Message
from game.app.page import Page
from game.app.pages.menu import IN_MATCH, GoOn
from game.app.state import State
from game.app.world import World
from game.core.model import CELLS, COLOURS, Cell, Code, Colour
from game.ui.markup import Markup
from game.ui.screens import hiding


class Box(NamedTuple):
    """The code being set. It is never saved, so it is never shown to the wrong person."""

    cubes: tuple[Colour, ...] = ("",) * len(CELLS)
    brush: Colour = COLOURS[0]
    spoken: bool = False  # whether the cubes are read aloud


class PickBrush(Message):
    colour: Colour

    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Box)._replace(brush=self.colour)).cue("tap")


class SetCube(Message):
    cell: Cell

    def apply(self, state: State, world: World) -> State:
        box = state.get(Box)
        cubes = list(box.cubes)
        cubes[CELLS.index(self.cell)] = box.brush
        return state.put(box._replace(cubes=tuple(cubes))).cue("tap")


class Shuffle(Message):
    def apply(self, state: State, world: World) -> State:
        box = state.get(Box)._replace(cubes=tuple(Code.drawn(world.below).cubes))
        return state.put(box).cue("tap").say(state.t("code.shuffled"))


class SpeakCode(Message):
    def apply(self, state: State, world: World) -> State:
        box = state.get(Box)
        state = state.put(box._replace(spoken=not box.spoken))
        return state if box.spoken else state.tell(state.t("code.speaking"))


class CloseLid(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        cubes = state.get(Box).cubes
        if not all(cubes):
            return state
        return state.with_match(state.playing.deal(world.below, Code("".join(cubes)))).cue("lid")


def _show(state: State, world: World) -> Markup:
    cubes, brush, spoken = state.get(Box)
    return hiding.code(state.t, state.playing.table, state.layout, cubes, brush, spoken=spoken)


CODE = Page(
    _show,
    {
        "colour": PickBrush,
        "cell": SetCube,
        "shuffle": Shuffle,
        "speak-code": SpeakCode,
        "confirm": CloseLid,
        **IN_MATCH,
    },
    keeps=(Box,),
)
HANDOVER = Page(
    lambda state, world: hiding.handover(state.t, state.playing.table, settling=state.settling),
    {"confirm": GoOn, **IN_MATCH},
    guarded=True,
)
