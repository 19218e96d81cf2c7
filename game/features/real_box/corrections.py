"""The entries of a round on a real box: listed, contradicted, and put right."""

from typing import NamedTuple

from game.app.actions import Control, positional, reads
from game.app.navigation import go_back, opens
from game.app.page import Page, screen_page
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.core.model import Colour, Guess
from game.core.view import Turn, View
from game.features.play import board
from game.features.play.hand import Hand
from game.features.real_box import EntriesDialog, EntryDialog, answering, correctable
from game.features.real_box import corrections_markup as screens
from game.features.real_box.contradictions import contradicted
from game.features.real_box.correcting import can_reopen, corrected, with_corrected
from game.features.real_box.entry import Entry
from game.match.match import Match
from game.ui.markup import Child, Markup


class Editing(NamedTuple):
    round: int  # its index in the match
    view: View  # as the round was when this began
    number: int  # the entry's index in it
    entry: Entry
    against: tuple[int, ...] = ()  # the entries that it was found to contradict
    actual: Colour = ""  # the cell's true colour: see `_needs_colour`


def _editing(state: State) -> Editing:
    editing = state.find(Editing)
    assert editing is not None
    return editing


def _round(state: State) -> int:
    """The index of the round that the open dialog is about, or else of the latest."""
    if state.find_route(EntryDialog):
        return _editing(state).round
    listed = state.find_route(EntriesDialog) or EntriesDialog()
    return min(listed.round, len(state.playing.rounds) - 1) % len(state.playing.rounds)


@positional
def _edit_entry(state: State, world: World, index: int) -> State:
    view = state.playing.rounds[_round(state)].view
    editing = Editing(_round(state), view, index, Entry.of(view.turns[index]))
    return state.put(editing).go(EntryDialog())


def _with_entry(state: State, entry: Entry) -> State:
    return state.put(_editing(state)._replace(entry=entry, against=(), actual="")).cue("tap")


def _pick_place(state: State, world: World, place: str) -> State:
    return _with_entry(state, _editing(state).entry._replace(place=place))


def _pick_colour(state: State, world: World, colour: Colour) -> State:
    return _with_entry(state, _editing(state).entry.picking(colour))


def _toggle_found(state: State, world: World, colour: Colour) -> State:
    return _with_entry(state, _editing(state).entry.toggling(colour))


def _pick_actual(state: State, world: World, colour: Colour) -> State:
    return state.put(_editing(state)._replace(actual=colour, against=())).cue("tap")


def _needs_colour(state: State) -> bool:
    """A false "Right" in a round that cannot be reopened: its cell's true colour finishes it."""
    editing = _editing(state)
    was, entry = editing.view.turns[editing.number], editing.entry
    undone = isinstance(was.move, Guess) and was.answer and was.move.cell == entry.place
    return bool(undone and not entry.found) and not can_reopen(state.playing, editing.round)


def _finishing(state: State) -> tuple[Turn, ...]:
    """The right guess that the decoder would have gone on to make."""
    editing = _editing(state)
    if not (editing.actual and _needs_colour(state)):
        return ()
    return (Turn(Guess(editing.entry.place, editing.actual), editing.actual),)


def _correct(state: State, world: World, turn: Turn | None) -> Match:
    match, editing = state.playing, _editing(state)
    later = _finishing(state) if turn else ()
    played = corrected(match.rounds[editing.round], editing.number, turn, world.now(), *later)
    return with_corrected(match, editing.round, played)


def _corrected(state: State, world: World, turn: Turn | None) -> State:
    try:
        match = _correct(state, world, turn)
    except Refusal as refusal:
        return state.reject(refusal)
    t, editing, hand = state.t, _editing(state), state.get(Hand)
    added = len(_finishing(state)) if turn else 0
    hand = hand._replace(draft=hand.draft.without(*match.round.view.placed), fresh=0, earlier=())
    undo, state = (state.playing, match), state.with_match(match).put(hand).close_dialog()
    view, news = match.rounds[editing.round].view, t("entry.corrected" if turn else "entry.removed")
    if dropped := len(editing.view.turns) + added - len(view.turns) - (turn is None):
        news = f"{news} {t('entry.dropped', count=dropped)}"
    state = state.notify(news)._replace(undo=undo) if dropped or not turn else state.announce(news)
    return state.announce(t("board.score", count=view.score))


@positional
def _keep_entry(state: State, world: World) -> State:
    _, view, index, entry, *_ = editing = _editing(state)
    if (turn := entry.turn) is None or (_needs_colour(state) and not editing.actual):
        return state
    others = (*view.turns[:index], *view.turns[index + 1 :])
    clashes = (contradicted(others, new) for new in (turn, *_finishing(state)))
    if against := tuple(other + (other >= index) for other in next(filter(None, clashes), ())):
        said = screens.explained(state.t, view, against)
        return state.put(editing._replace(against=against)).cue("no").announce(said)
    return _corrected(state, world, turn)


@positional
def _remove_entry(state: State, world: World) -> State:
    return _corrected(state, world, None)


def _typing(state: State) -> Child:
    return board.typing(state) if screen_page(state).board else None


def beside(state: State) -> Child:
    """The entries as they lie beside the board, where there is room."""
    return screens.beside(state.t, state.view, _typing(state)) if state.layout == "desk" else None


def _show_entries(state: State, world: World) -> Markup:
    match, number = state.playing, _round(state)
    typing = _typing(state) if number == len(match.rounds) - 1 else None
    sheets = [match.sheet(index) for index in correctable(match)]
    return screens.entries(state.t, state.table, sheets, match.sheet(number), typing)


def _show_entry(state: State, world: World) -> Markup:
    _, view, index, entry, against, actual = _editing(state)
    movable = state.playing.mode.role(state.playing.decoder).here
    asking = screens.actual(state.t, entry, actual) if _needs_colour(state) else None
    ready = bool(entry.turn and (actual or not asking))
    fields = screens.fields(state.t, entry, movable=movable and not asking), asking
    return screens.editor(state.t, view, index, fields, against, state.error, ready=ready)


def _show_contradiction(state: State, world: World) -> Markup:
    asked = state.find(answering.Asked)
    assert asked is not None
    against = answering.contradicting(state)
    return screens.contradiction(state.t, state.view, asked.turn, against)


def _closed_unless(state: State, wanted: object) -> State:
    """Another tab may have changed the entries that a dialog is about."""
    return state if wanted else state.close_dialog()


def _fits_the_view(state: State, world: World) -> State:
    editing = state.find(Editing)
    views = dict(enumerate(played.view for played in state.playing.rounds))
    return _closed_unless(state, editing and editing.view == views.get(editing.round))


def _has_room(state: State, world: World) -> State:
    """On a desk the entries of the round in play have a place beside the board."""
    beside_board = state.layout == "desk" and state.screen == "decode"
    return _closed_unless(state, state.route(EntriesDialog) != EntriesDialog() or not beside_board)


CONTROLS: dict[str, Control] = {"edit": reads(int, _edit_entry)}

ENTRIES = Page(
    _show_entries,
    {**CONTROLS, "entries": opens(EntriesDialog), "play-typed": board.play_typed},
    prepare=_has_room,
)
ENTRY = Page(
    _show_entry,
    {
        **CONTROLS,
        "entry-place": _pick_place,
        "entry-colour": _pick_colour,
        "entry-found": _toggle_found,
        "entry-actual": _pick_actual,
        "remove-entry": _remove_entry,
        "confirm": _keep_entry,
    },
    keeps=(Editing,),
    prepare=_fits_the_view,
)
CONTRADICTION = Page(
    _show_contradiction,
    {**CONTROLS, "confirm": go_back},
    prepare=lambda state, world: _closed_unless(state, answering.contradicting(state)),
)
