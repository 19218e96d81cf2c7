"""The entries of a round on a real box: listed, contradicted, and put right."""

from typing import NamedTuple

from game.app.messages import Control, Message
from game.app.navigation import Back
from game.app.page import Page, screen_page
from game.app.pages import answering, board
from game.app.state import State
from game.app.world import World
from game.core.contradictions import contradicted
from game.core.corrections import corrected
from game.core.errors import Refusal
from game.core.model import Colour
from game.core.view import Turn, View
from game.ui.entry import Entry
from game.ui.hand import Hand
from game.ui.markup import Child, Markup
from game.ui.screens import corrections as screens


class Editing(NamedTuple):
    view: View  # in which `number` counts, from 0
    number: int
    entry: Entry
    against: tuple[int, ...] = ()  # the entries that it was found to contradict


def _editing(state: State) -> Editing:
    editing = state.find(Editing)
    assert editing is not None
    return editing


class Edit(Message):
    positional = True

    index: int

    def apply(self, state: State, world: World) -> State:
        editing = Editing(state.view, self.index, Entry.of(state.view.turns[self.index]))
        return state.put(editing).go("entry")


def _with_entry(state: State, entry: Entry) -> State:
    return state.put(_editing(state)._replace(entry=entry, against=())).cue("tap")


class PickPlace(Message):
    place: str

    def apply(self, state: State, world: World) -> State:
        return _with_entry(state, _editing(state).entry._replace(place=self.place))


class PickColour(Message):
    colour: Colour

    def apply(self, state: State, world: World) -> State:
        return _with_entry(state, _editing(state).entry.picking(self.colour))


class ToggleFound(Message):
    colour: Colour

    def apply(self, state: State, world: World) -> State:
        return _with_entry(state, _editing(state).entry.toggling(self.colour))


def _corrected(state: State, world: World, turn: Turn | None) -> State:
    match, t, before = state.playing, state.t, state.view
    played = corrected(match.round, _editing(state).number, turn, world.now())
    hand = state.get(Hand)
    hand = hand._replace(draft=hand.draft.without(*played.view.placed), fresh=0, earlier=())
    state = state.with_match(match.with_round(played)).put(hand)._replace(trail=state.pages)
    news = f"{t('entry.corrected' if turn else 'entry.removed')} "
    if dropped := len(before.turns) - len(played.view.turns) - (turn is None):
        return state.tell(news + t("entry.dropped", count=dropped))
    return state.say(news + t("board.score", count=played.view.score))


class Keep(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        view, index, entry, _ = editing = _editing(state)
        if (turn := entry.turn) is None:
            return state
        others = (*view.turns[:index], *view.turns[index + 1 :])
        if against := tuple(other + (other >= index) for other in contradicted(others, turn)):
            said = screens.explained(state.t, view, against)
            return state.put(editing._replace(against=against)).cue("no").say(said)
        try:
            return _corrected(state, world, turn)
        except Refusal as refusal:
            return state.reject(refusal)


class Remove(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        return _corrected(state, world, None)


def _typing(state: State) -> Child:
    return board.typing(state) if screen_page(state).board else None


def beside(state: State) -> Child:
    """The entries as they lie beside the board, where there is room."""
    return screens.beside(state.t, state.view, _typing(state)) if state.layout == "desk" else None


def _show_entry(state: State, world: World) -> Markup:
    view, index, entry, against = _editing(state)
    movable = state.playing.mode.role(state.playing.decoder).here
    return screens.editor(state.t, view, index, entry, against, state.error, movable=movable)


def _show_contradiction(state: State, world: World) -> Markup:
    asked = state.find(answering.Asked)
    assert asked is not None
    against = answering.contradicting(state)
    return screens.contradiction(state.t, state.view, asked.turn, against, settling=state.settling)


def _closed_unless(state: State, wanted: object) -> State:
    """Another tab may have changed the entries that a dialog is about."""
    return state if wanted else state._replace(trail=state.pages)


def _fits_the_view(state: State, world: World) -> State:
    editing = state.find(Editing)
    return _closed_unless(state, editing and editing.view == state.view)


def _has_room(state: State, world: World) -> State:
    """On a desk the entries have a place beside the board."""
    return _closed_unless(state, state.layout != "desk" or state.screen != "decode")


CONTROLS: dict[str, Control] = {"edit": Edit}

ENTRIES = Page(
    lambda state, world: screens.entries(state.t, state.view, _typing(state)),
    {**CONTROLS, "play-typed": board.PlayTyped},
    prepare=_has_room,
)
ENTRY = Page(
    _show_entry,
    {
        **CONTROLS,
        "entry-place": PickPlace,
        "entry-colour": PickColour,
        "entry-found": ToggleFound,
        "remove-entry": Remove,
        "confirm": Keep,
    },
    keeps=(Editing,),
    prepare=_fits_the_view,
)
CONTRADICTION = Page(
    _show_contradiction,
    {**CONTROLS, "confirm": Back},
    prepare=lambda state, world: _closed_unless(state, answering.contradicting(state)),
    guarded=True,
)
