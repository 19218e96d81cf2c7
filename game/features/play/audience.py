"""Whom a result is sent to, and what they add to its screen. Features fill `AUDIENCES`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.app import sharing
from game.app.actions import Bound, Control, bind
from game.app.state import Edit, State
from game.app.world import World
from game.features.play import AUDIENCES
from game.ui.markup import Child

Text = Callable[[State, World], str]


class Audience(NamedTuple):
    takes: Callable[[State, World], bool]  # whether the open result goes to it
    verdict: Text  # such as "You beat Ann by 2 points.", or nothing
    door: Callable[[State, World], Child]  # to its table
    buttons: Callable[[State, World, str], Child]  # for sending, given the look of Share
    send: Callable[[State, World, sharing.Way, str], State]  # given the result in words
    headline: Text = lambda *_: ""  # in place of the result's own
    name_field: Callable[[State, World], Child] = lambda *_: None  # for the name that goes out
    # These three are added to every result's page.
    controls: Mapping[str, Control] = {}
    prepare: Bound | None = None
    typed: Callable[[State, World, Edit], State] | None = None


def audience_of(state: State, world: World) -> Audience:
    return next(audience for audience in AUDIENCES if audience.takes(state, world))


def anybody() -> Audience:
    """The audience that takes any result."""
    return tuple(AUDIENCES)[-1]


def controls(text: Text) -> dict[str, Control]:
    """Those of a result's page, given the result in words."""

    def send(state: State, world: World, way: sharing.Way) -> State:
        return audience_of(state, world).send(state, world, way, text(state, world))

    return {
        "share-result": bind(send, sharing.share),
        "more-result": bind(send, sharing.offer_more),
        "qr": bind(send, sharing.show_qr),
        **{name: control for each in AUDIENCES for name, control in each.controls.items()},
    }


def prepare(state: State, world: World) -> State:
    for audience in AUDIENCES:
        state = audience.prepare(state, world) if audience.prepare and state.in_match else state
    return state


def edit_field(state: State, world: World, edit: Edit) -> State:
    for audience in AUDIENCES:
        state = audience.typed(state, world, edit) if audience.typed else state
    return state
