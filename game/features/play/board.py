"""Putting a move together, on any page that has a `MoveTaker`."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.app.actions import Control, positional, repeatable
from game.app.page import MoveTaker, screen_page
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.core.model import CELLS, COLOURS, Cell, Colour, Guess, Line, Move, Question
from game.core.twists import parse_clue
from game.core.view import View
from game.features.play.hand import Hand
from game.features.play.markup import move_field
from game.features.play.markup.panel import Aids, lights, read_back, warning
from game.ui import phrases
from game.ui.board.scene import Scene
from game.ui.i18n import Words, words
from game.ui.markup import Markup
from game.ui.puzzle_words import clue_sentence


class InHand(NamedTuple):
    """In a race: the round on whose board the `Hand` lies, which need not have the move."""

    round: int


def round_in_hand(state: State) -> int:
    held = state.find(InHand)
    return held.round if held else state.playing.current


def has_the_move(state: State) -> bool:
    """Whether the open match's screen is a board on which its next move can be made."""
    return screen_page(state).board is not None and round_in_hand(state) == state.playing.current


def board_of(state: State) -> MoveTaker:
    board = screen_page(state).board
    assert board is not None
    return board


def _view(state: State) -> View:
    return board_of(state).view(state)


def _asks(state: State) -> bool:
    return Question in state.playing.mode.moves if state.in_match else board_of(state).asks


def _warns(state: State) -> bool:
    return board_of(state).warns and _asks(state)


def hand_of(state: State) -> Hand:
    """In a match, the pencil marks are saved with the round."""
    hand = state.get(Hand)
    if not state.in_match:
        return hand
    return hand.with_marks(state.playing.rounds[round_in_hand(state)].marks)


def parts(state: State) -> tuple[Scene, Aids]:
    """The board as the hand has it, for a page to add its own to."""
    draft, pencil, marks, fresh, earlier = hand_of(state)
    fresh = fresh or int(state.in_match)  # the last move stays marked after a reload
    scene = Scene(_view(state), draft=draft, marks=marks, fresh=fresh, pencil=pencil)
    aids = Aids(undoable=bool(earlier), warns=_warns(state))
    return scene._replace(live=True, questions=_asks(state)), aids


def _warning(state: State, hand: Hand) -> str:
    return warning(state.t, _view(state), hand.draft) if _warns(state) else ""


def _news(state: State, before: Hand, hand: Hand) -> str:
    """What a screen reader says of a change: a mark, a whole move, or what the board lights up."""
    t, changed = state.t, zip(CELLS, before.marks, hand.marks, strict=True)
    if marked := [(cell, now) for cell, was, now in changed if was != now]:
        return " ".join(phrases.cell_label(t, cell, marks=now) for cell, now in marked)
    if hand.pencil and not before.pencil:
        return t("prompt.pencil")
    if hand.moves and hand.moves != before.moves and not hand.draft.cell:
        read = read_back(t, hand.draft, questions=_asks(state))
        return f"{read} {_warning(state, hand)}".strip()
    return lights(t, _view(state), hand.draft)


def change_hand(state: State, change: Callable[[Hand], Hand]) -> State:
    """Do something to the hand. That is free, and can be undone."""
    before = hand_of(state)
    hand = change(before)
    if hand is before:
        return state
    if hand.marks != before.marks and state.in_match:
        match, index = state.playing, round_in_hand(state)
        marked = replace(match.rounds[index], marks=hand.marks)
        state = state.with_match(match.with_round(marked, index))
    return state.put(hand).cue("tap").announce(_news(state, before, hand))


@repeatable
def tap_colour(state: State, world: World, colour: Colour) -> State:
    return change_hand(state, lambda hand: hand.tap_colour(colour, alone=not _asks(state)))


@repeatable
def _tap_line(state: State, world: World, line: Line) -> State:
    if not _asks(state):
        return state
    return change_hand(state, lambda hand: hand.tap_line(_view(state), line))


@positional
@repeatable
def tap_cell(state: State, world: World, cell: Cell) -> State:
    return change_hand(state, lambda hand: hand.tap_cell(_view(state), cell))


@positional
@repeatable
def _drop(state: State, world: World, source: str, place: str) -> State:
    """A tile is dragged from a colour or a cell, to a cell, a line or nowhere."""
    place = place if place in CELLS or _asks(state) else ""
    return change_hand(state, lambda hand: hand.drop(_view(state), source, place))


@repeatable
def toggle_pencil(state: State, world: World) -> State:
    return change_hand(state, Hand.toggle_pencil)


@repeatable
def fill_marks(state: State, world: World) -> State:
    return change_hand(state, lambda hand: hand.fill_marks(_view(state)))


@repeatable
def clear(state: State, world: World) -> State:
    return change_hand(state, Hand.clear)


@repeatable
def _undo(state: State, world: World) -> State:
    return change_hand(state, Hand.undo)


@positional
def confirm_move(state: State, world: World) -> State:
    hand = state.get(Hand)
    if hand.pencil:
        return toggle_pencil(state, world)
    return board_of(state).play(state, world, hand.moves) if hand.moves else state


def _colour_words(t: Words) -> dict[str, str]:
    joining = (t(key, first="", last="").strip() for key in ("list.and", "list.or"))
    return {t(f"colour.{colour}"): colour for colour in COLOURS} | dict.fromkeys(joining, "")


def _read_moves(state: State, text: str) -> tuple[Move, ...]:
    """One question, or guesses on different cells."""
    from game.core.typed import read_moves

    moves = tuple(read_moves(text, _colour_words(state.t) | _colour_words(words("en"))))
    for move in moves:
        board_of(state).check(state, move)
    cells = {move.cell for move in moves if isinstance(move, Guess)}
    if len(moves) > 1 and len(cells) < len(moves):
        raise Refusal("move.several")
    return moves


@positional
def play_typed(state: State, world: World) -> State:
    """A move that draws a warning has to be entered twice."""
    try:
        moves = _read_moves(state, state.typed.get("move", ""))
    except Refusal as refusal:
        return state.reject(refusal)
    before = hand_of(state)
    hand = before.propose(*moves)
    state, warning = state.put(hand), _warning(state, hand)
    if warning and before.moves != moves:
        warning = f"{warning} {state.t('warn.typed')}"
        return state.complain(warning)
    state = state.fill_in("move", "")
    return board_of(state).play(state, world, moves)


@repeatable
def read_clue(state: State, world: World, notation: str) -> State:
    """A tap on a twist, on any page that does nothing else with it."""
    return state.notify(clue_sentence(state.t, parse_clue(notation)))


def typed_move_field(state: State) -> Markup:
    text, asks = state.typed.get("move", ""), _asks(state)
    return move_field(state.t, text, state.error, questions=asks)


CONTROLS: dict[str, Control] = {
    "colour": tap_colour,
    "line": _tap_line,
    "cell": tap_cell,
    "drop": _drop,
    "pencil": toggle_pencil,
    "fill-marks": fill_marks,
    "clear": clear,
    "undo": _undo,
    "confirm": confirm_move,
    "play-typed": play_typed,
}
