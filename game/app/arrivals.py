"""What a feature does with its links, once they have been read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from game.app.actions import Bound
from game.app.state import State
from game.app.world import World
from game.links.codec import Codec, Link
from game.storage.records import Kind
from game.ui.listing import Listed


class Arrival(NamedTuple):
    """A game that a text has brought."""

    listed: Listed  # its row, if the text has brought several
    open: Bound  # for when it is the only one
    deleted: bool = False  # it was deleted here, and stays so until the player asks for it


@dataclass(frozen=True)
class LinkKind(Generic[Link]):
    """`receive` stores what its codec has gathered. Its flag says that the text was pasted."""

    codec: Codec[Link]
    receive: Callable[[State, World, Mapping[str, Link], bool], tuple[State, list[Arrival]]]


def was_deleted(state: State, world: World, kind: Kind[Any], record_id: str) -> bool:
    return kind.key(record_id) in state.settings.deleted and not world.reader.record(
        kind, record_id
    )


def offer_to_restore(state: State, arrival: Arrival) -> Arrival:
    """For a deleted record, whose row has its id as the value."""
    listed = arrival.listed._replace(note=state.t("status.deleted"), action="restore")
    return arrival._replace(listed=listed, deleted=True)
