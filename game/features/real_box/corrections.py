"""The entries of a round on a real box: listed, contradicted, and put right."""

from dataclasses import replace
from typing import NamedTuple

from game.app.actions import Control, positional, reads
from game.app.navigation import go_back, opens
from game.app.page import Page, screen_page
from game.app.state import State
from game.app.world import World
from game.core.errors import IllegalMoveError, Refusal
from game.core.model import Colour, Guess
from game.core.round import Round
from game.core.view import Turn, View
from game.features.play import board
from game.features.play.hand import Hand
from game.features.real_box import EntriesDialog, EntryDialog, answering, correctable
from game.features.real_box.contradictions import code_giving, find_contradiction
from game.features.real_box.markup import (
    EntryForm,
    actual_colour_field,
    clash_dialog,
    entries_card,
    entries_dialog,
    entry_dialog,
    entry_fields,
    explain_clash,
)
from game.match.match import Match
from game.ui.markup import Child, Markup


def correct_round(played: Round, index: int, turn: Turn | None, now: int, *later: Turn) -> Round:
    """The round with `turn` in place of the one at `index`, or with that one removed.

    Any `later` turns are added at its end. Moves that could no longer have been made go: a guess on
    a cell that is now found, and anything after the ninth tile.
    """
    turns = played.view.turns
    if turn:
        played.view.before(index).check(turn.move)
    wanted = (*turns[:index], *([turn] if turn else []), *turns[index + 1 :], *later)
    if code_giving(wanted) is None:
        raise IllegalMoveError("move.impossible", "no code gives all of these answers")
    kept, found = [], View()
    for move, answer in wanted:
        if not (found.solved or (isinstance(move, Guess) and move.cell in found.placed)):
            kept.append(Turn(move, answer))
            found = found if kept[-1].cost else found.after(move, answer)
    code, view = code_giving(kept), View(tuple(kept))
    assert code is not None
    return replace(played, code=code, view=view, ended=(played.ended or now) if view.solved else 0)


def can_reopen(match: Match, index: int) -> bool:
    """Whether nothing has been played since this round."""
    return not any(later.view.turns or later.over for later in match.rounds[index + 1 :])


def replace_round(match: Match, index: int, played: Round) -> Match:
    """The match with one round replaced. If that is unfinished, play goes back to it."""
    before, after = match.rounds[:index], match.rounds[index + 1 :]
    if played.over:
        return match._replace(rounds=(*before, played, *after))
    if not can_reopen(match, index):
        raise Refusal("entry.unfinished")
    handed_over = match.mode.takes_turns and match.mode.role(match.order.decoder(index)).here
    return match._replace(rounds=(*before, played), passed="handover" if handed_over else None)


class Editing(NamedTuple):
    round: int  # its index in the match
    view: View  # as the round was when this began
    number: int  # the entry's index in it
    entry: EntryForm
    against: tuple[int, ...] = ()  # the entries that it was found to contradict
    actual: Colour = ""  # the cell's true colour: see `_needs_colour`


def _round(state: State) -> int:
    """The index of the round that the open dialog is about, or else of the latest."""
    if state.find_route(EntryDialog):
        return state.require(Editing).round
    listed = state.find_route(EntriesDialog) or EntriesDialog()
    return min(listed.round, len(state.playing.rounds) - 1) % len(state.playing.rounds)


@positional
def _edit_entry(state: State, world: World, index: int) -> State:
    view = state.playing.rounds[_round(state)].view
    editing = Editing(_round(state), view, index, EntryForm.of(view.turns[index]))
    return state.put(editing).go(EntryDialog())


def _with_entry(state: State, entry: EntryForm) -> State:
    return state.put(state.require(Editing)._replace(entry=entry, against=(), actual="")).cue("tap")


def _pick_place(state: State, world: World, place: str) -> State:
    return _with_entry(state, state.require(Editing).entry._replace(place=place))


def _pick_colour(state: State, world: World, colour: Colour) -> State:
    return _with_entry(state, state.require(Editing).entry.pick(colour))


def _toggle_found(state: State, world: World, colour: Colour) -> State:
    return _with_entry(state, state.require(Editing).entry.toggle(colour))


def _pick_actual(state: State, world: World, colour: Colour) -> State:
    return state.put(state.require(Editing)._replace(actual=colour, against=())).cue("tap")


def _needs_colour(state: State) -> bool:
    """A false "Right" in a round that cannot be reopened: its cell's true colour finishes it."""
    editing = state.require(Editing)
    was, entry = editing.view.turns[editing.number], editing.entry
    undone = isinstance(was.move, Guess) and was.answer and was.move.cell == entry.place
    return bool(undone and not entry.found) and not can_reopen(state.playing, editing.round)


def _last_guess(state: State) -> tuple[Turn, ...]:
    """The right guess that the decoder would have gone on to make."""
    editing = state.require(Editing)
    if not (editing.actual and _needs_colour(state)):
        return ()
    return (Turn(Guess(editing.entry.place, editing.actual), editing.actual),)


def _correct(state: State, world: World, turn: Turn | None) -> Match:
    match, editing = state.playing, state.require(Editing)
    later = _last_guess(state) if turn else ()
    played = correct_round(match.rounds[editing.round], editing.number, turn, world.now(), *later)
    return replace_round(match, editing.round, played)


def _apply_correction(state: State, world: World, turn: Turn | None) -> State:
    try:
        match = _correct(state, world, turn)
    except Refusal as refusal:
        return state.reject(refusal)
    t, editing, hand = state.t, state.require(Editing), state.get(Hand)
    added = len(_last_guess(state)) if turn else 0
    hand = hand._replace(draft=hand.draft.without(*match.round.view.placed), fresh=0, earlier=())
    undo, state = (state.playing, match), state.with_match(match).put(hand).close_dialog()
    view, news = match.rounds[editing.round].view, t("entry.corrected" if turn else "entry.removed")
    if dropped := len(editing.view.turns) + added - len(view.turns) - (turn is None):
        news = f"{news} {t('entry.dropped', count=dropped)}"
    state = state.notify(news)._replace(undo=undo) if dropped or not turn else state.announce(news)
    return state.announce(t("board.score", count=view.score))


@positional
def _keep_entry(state: State, world: World) -> State:
    _, view, index, entry, *_ = editing = state.require(Editing)
    if (turn := entry.turn) is None or (_needs_colour(state) and not editing.actual):
        return state
    others = (*view.turns[:index], *view.turns[index + 1 :])
    clashes = (find_contradiction(others, new) for new in (turn, *_last_guess(state)))
    if against := tuple(other + (other >= index) for other in next(filter(None, clashes), ())):
        said = explain_clash(state.t, view, against)
        return state.put(editing._replace(against=against)).cue("no").announce(said)
    return _apply_correction(state, world, turn)


@positional
def _remove_entry(state: State, world: World) -> State:
    return _apply_correction(state, world, None)


def _move_field(state: State) -> Child:
    return board.typed_move_field(state) if screen_page(state).board else None


def beside(state: State) -> Child:
    """The entries as they lie beside the board, where there is room."""
    return entries_card(state.t, state.view, _move_field(state)) if state.layout == "desk" else None


def _show_entries(state: State, world: World) -> Markup:
    match, number = state.playing, _round(state)
    typing = _move_field(state) if number == len(match.rounds) - 1 else None
    sheets = [match.sheet(index) for index in correctable(match)]
    return entries_dialog(state.t, state.table, sheets, match.sheet(number), typing)


def _show_entry(state: State, world: World) -> Markup:
    _, view, index, entry, against, actual = state.require(Editing)
    movable = state.playing.mode.role(state.playing.decoder).here
    asking = actual_colour_field(state.t, entry, actual) if _needs_colour(state) else None
    ready = bool(entry.turn and (actual or not asking))
    fields = entry_fields(state.t, entry, movable=movable and not asking), asking
    return entry_dialog(state.t, view, index, fields, against, state.error, ready=ready)


def _show_contradiction(state: State, world: World) -> Markup:
    asked = state.require(answering.Asked)
    against = answering.refused_entries(state)
    return clash_dialog(state.t, state.view, asked.turn, against)


def _close_unless(state: State, wanted: object) -> State:
    """Another tab may have changed the entries that a dialog is about."""
    return state if wanted else state.close_dialog()


def _fits_the_view(state: State, world: World) -> State:
    editing = state.find(Editing)
    views = dict(enumerate(played.view for played in state.playing.rounds))
    return _close_unless(state, editing and editing.view == views.get(editing.round))


def _has_room(state: State, world: World) -> State:
    """On a desk the entries of the round in play have a place beside the board."""
    beside_board = state.layout == "desk" and state.screen == "decode"
    return _close_unless(state, state.route(EntriesDialog) != EntriesDialog() or not beside_board)


EDITING: dict[str, Control] = {"edit": reads(int, _edit_entry)}

ENTRIES = Page(
    _show_entries,
    {**EDITING, "entries": opens(EntriesDialog), "play-typed": board.play_typed},
    prepare=_has_room,
)
ENTRY = Page(
    _show_entry,
    {
        **EDITING,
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
    {**EDITING, "confirm": go_back},
    prepare=lambda state, world: _close_unless(state, answering.refused_entries(state)),
)
