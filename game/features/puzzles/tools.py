"""Tools for thinking: ghost tiles, marks that follow the clues, and clues that are read or faded.

All are free, and are saved with the round until it is over.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.app.actions import Control, positional, repeatable
from game.app.state import State
from game.app.world import World
from game.core.model import CELLS, LINES, Code, Given, Guess, in_order
from game.core.round import Notes
from game.core.sources import Source
from game.core.twists.twist import Clue
from game.core.view import View
from game.features.play import board, explanations
from game.features.play.hand import Hand
from game.ui.board import glance
from game.ui.board.draft import Draft
from game.ui.i18n import Words
from game.ui.puzzle_words import clue_sentence

_GHOSTS_NAMED = 4  # in one sentence


def _notes(state: State) -> Notes:
    return state.playing.round.notes


def _with_notes(state: State, notes: Notes) -> State:
    return state.with_round(replace(state.playing.round, notes=notes))


class WhatIf(NamedTuple):
    """While the page holds this, the tiles that are laid out are ghosts, and cannot be played."""

    saved: tuple[Guess, ...] = ()  # the round's ghosts, as this tab last saw them


def is_supposing(state: State) -> bool:
    return state.find(WhatIf) is not None


def _with_draft(state: State, draft: Draft) -> State:
    """With nothing to undo, so that Undo never turns a ghost into a real tile."""
    return state.put(board.hand_of(state)._replace(draft=draft, pencil=False, earlier=()))


def leave_empty_what_if(state: State) -> State:
    draft = state.get(Hand).draft
    is_empty = is_supposing(state) and not (draft.guesses or draft.waiting)
    return _without_ghosts(state) if is_empty else state


def _without_ghosts(state: State) -> State:
    state = _with_notes(state, _notes(state)._replace(ghosts=()))
    return _with_draft(state, Draft()).forget(WhatIf)


@positional
def toggle_what_if(state: State, world: World) -> State:
    """Tiles that are already laid out become ghosts. Leaving clears them all."""
    state = state.forget(Pointing)
    if is_supposing(state):
        return _without_ghosts(state).cue("tap").announce(state.t("what-if.cleared"))
    state = _with_draft(state, board.hand_of(state).draft).put(WhatIf(_notes(state).ghosts))
    return state.cue("tap").announce(state.t("what-if.prompt"))


def describe_ghosts(t: Words, ghosts: tuple[Guess, ...]) -> str:
    if len(ghosts) > _GHOSTS_NAMED:
        return t("what-if.many")
    tiles = [t("what-if.tile", colour=ghost.colour, cell=ghost.cell) for ghost in ghosts]
    return t("what-if.laid", tiles=t.join(tiles)) if tiles else t("what-if.prompt")


def _save_ghosts(state: State) -> State:
    stored, mine = _notes(state).ghosts, state.find(WhatIf)
    if stored != (mine.saved if mine else ()):  # after a reload, or another tab's tap
        return _with_draft(state, Draft(guesses=stored)).put(WhatIf(stored))
    if mine is None:
        return state
    draft = state.get(Hand).draft
    laid = draft.waiting + draft.guesses
    if laid == stored:
        return state
    state = _with_notes(state, _notes(state)._replace(ghosts=laid)).put(WhatIf(laid))
    return state.announce(describe_ghosts(state.t, laid))


@repeatable
def _fill_marks(state: State, world: World) -> State:
    state = board.fill_marks(state, world)
    return _with_notes(state, _notes(state)._replace(filled=True))


def update_marks(state: State, before: View) -> State:
    """Rub out of filled marks what the clues that have come since `before` rule out."""
    match = state.playing
    if not match.round.notes.filled:
        return state
    was, now = before.board, state.view.board
    marks = tuple(
        in_order(
            set(marked)
            - (set(glance.colours_left(was, cell)) - set(glance.colours_left(now, cell)))
        )
        for cell, marked in zip(CELLS, match.round.marks, strict=True)
    )
    return state.with_round(replace(match.round, marks=marks))


def prepare(state: State) -> State:
    if _notes(state).filled and not any(state.playing.round.marks):  # the fill was undone
        state = _with_notes(state, _notes(state)._replace(filled=False))
    return _save_ghosts(state)


def count_fresh(state: State) -> int:
    """How many tiles the last move placed."""
    return state.get(Hand).fresh or int(bool(state.view.turns) and not state.view.has_slipped)


def new_clues(state: State) -> tuple[Clue, ...]:
    """The clues that came with them."""
    played = state.playing.round
    return _find_new_clues(played.source, played.code, played.view, count_fresh(state))


@lru_cache(maxsize=2)
def _find_new_clues(source: Source, code: Code, view: View, turns: int) -> tuple[Clue, ...]:
    earlier = view.turns[: len(view.turns) - turns]
    before = source.replay(code, View(), [turn.move for turn in earlier]).clues
    return tuple(clue for clue in view.clues if clue not in before)


class Pointing(NamedTuple):
    """The line or the twist's clue that was tapped. It is shown until the hand changes."""

    at: str = ""
    hand: Hand = Hand()


def pointer(state: State) -> str:
    pointing = state.get(Pointing)
    return pointing.at if pointing.hand == state.get(Hand) else ""


def clues_at(view: View, at: str) -> tuple[Clue, ...]:
    """A line's tiles, the arrow's first, or else the twist's clue that is written so."""
    if at in LINES:
        tiles = (tile for tile in view.givens if tile.place == at)
        return tuple(sorted(tiles, key=lambda tile: not tile.present))
    return tuple(clue for clue in view.twists if str(clue) == at)


def describe_clues(t: Words, view: View, at: str) -> str:
    if at not in LINES:
        return explanations.read_out(t, clues_at(view, at))
    has, lacks = view.board.arrows[at], view.board.bins[at]
    key = "both" if has and lacks else "has" if has else "lacks" if lacks else "none"
    absent = t("clues.absent", colours=lacks) if lacks else ""
    return t(f"clues.{key}", line=at, colours=has, absent=absent)


@repeatable
def _point(state: State, world: World, at: str) -> State:
    if at == pointer(state) or not (at in LINES or clues_at(state.view, at)):
        return state.forget(Pointing)
    said = describe_clues(state.t, state.view, at)
    return state.put(Pointing(at, state.get(Hand))).announce(said)


def faded_clues(state: State) -> tuple[Clue, ...]:
    names = _notes(state).faded
    return tuple(clue for clue in state.view.clues if str(clue) in names) if names else ()


@positional
def _toggle_fade(state: State, world: World, notation: str) -> State:
    clue = next((each for each in state.view.clues if str(each) == notation), None)
    if clue is None or (isinstance(clue, Given) and clue.place in CELLS):
        return state
    names = tuple(sorted(set(_notes(state).faded) ^ {notation}))
    key = "clues.faded" if notation in names else "clues.back"
    said = state.t(key, clue=clue_sentence(state.t, clue))
    return _with_notes(state, _notes(state)._replace(faded=names)).cue("tap").announce(said)


CONTROLS: dict[str, Control] = {
    "what-if": toggle_what_if,
    "fill-marks": _fill_marks,
    "line": _point,
    "clue": _point,
    "fade": _toggle_fade,
}
