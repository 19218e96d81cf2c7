"""What a feature declares, and how the rest of the game finds it.

A declaration is read at start-up, so it imports little. It gives what can wait by an address,
"<module in the feature>:<name>", which is imported when it is first wanted.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from game.app.actions import Control
from game.app.routes import Route
from game.app.state import State
from game.app.world import World
from game.match.match import Match
from game.modes.mode import Mode
from game.storage.records import Kind
from game.storage.repository import Repository
from game.ui.markup import Markup

_Value = TypeVar("_Value")


class Flow(NamedTuple):
    """The pages of a mode, where they are not the usual ones."""

    setup: Route | None = None  # comes before a match
    side_by_side: bool = False  # a second match begins without a question about the first
    pages: Mapping[str, str] = {}  # addresses, by stage
    review: Callable[[str, int], Route] | None = None  # of a match's id and a round
    after: Callable[[Match], Route] | None = None  # where the result of its one round leads


class Fill(NamedTuple):
    """What a feature adds to a slot."""

    slot: "Slot[Any]"
    value: object
    rank: int


class Slot(Generic[_Value]):
    """A place to which features add. Whoever owns it goes through what they have added."""

    def fill(self, value: _Value | str, rank: int = 0) -> Fill:
        """A value or its address. They come by rank, and then in the order of the features."""
        return Fill(self, value, rank)

    def __iter__(self) -> Iterator[_Value]:
        return iter(_values_in(self))


class Feature(NamedTuple):
    package: str
    controls: Mapping[str, Control | str] = {}  # those that work on every page, or their addresses
    flows: Mapping[str, Flow] = {}  # by the mode's name
    usual_pages: Mapping[str, str] = {}  # addresses, for "home", a stage, "watch" or "race"
    fills: tuple[Fill, ...] = ()


# The loop's own slots.
RECORDS: Slot[Kind[Any]] = Slot()
BANNERS: Slot[Callable[[State, World], list[Markup]]] = Slot()  # above the screen
GUARDS: Slot[Callable[[State, State, World], State]] = Slot()  # may redirect: before, and after
AFTER_SAVE: Slot[Callable[[State, World, Repository], None]] = Slot()  # for writing caches
DERIVED: Slot[type] = Slot()  # own state that is worked out from storage, and outdated with it


@cache
def list_features() -> tuple[Feature, ...]:
    names = import_module("game.features").FEATURES
    return tuple(import_module(f"game.features.{name}").FEATURE for name in names)


@cache
def load(package: str, address: str) -> Any:
    """What an address names. Without a module, the name is in `package` itself."""
    module, _, name = address.rpartition(":")
    return getattr(import_module(f"{package}.{module}" if module else package), name)


def _resolve(feature: Feature, value: object) -> Any:
    return load(feature.package, value) if isinstance(value, str) else value


@cache
def _values_in(slot: Slot[Any]) -> tuple[Any, ...]:
    fills = [(each, fill) for each in list_features() for fill in each.fills if fill.slot is slot]
    fills.sort(key=lambda pair: pair[1].rank)
    return tuple(_resolve(feature, fill.value) for feature, fill in fills)


def kinds() -> tuple[Kind[Any], ...]:
    """The kinds of record, for the repository."""
    return tuple(RECORDS)


def find_control(action: str) -> Control | None:
    """The control that a feature offers on every page under this name, if any."""
    found = (
        _resolve(each, each.controls[action]) for each in list_features() if action in each.controls
    )
    return next(found, None)


@cache
def find_flow(mode: Mode) -> tuple[str, Flow] | None:
    """The flow that a feature declares for a mode, after the package of that feature."""
    found = (
        (each.package, each.flows[mode.name]) for each in list_features() if mode.name in each.flows
    )
    return next(found, None)


def flow_of(mode: Mode) -> Flow:
    found = find_flow(mode)
    return found[1] if found else Flow()


def is_playable(mode: Mode) -> bool:
    """The usual pages need a code to answer from. Any other mode needs its feature."""
    return mode.holds_code or find_flow(mode) is not None


def forget_derived(state: State) -> State:
    """For when storage has changed."""
    return state.forget(*DERIVED)
