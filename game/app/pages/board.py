"""Putting a move together, on any page that has a `Board`."""

from typing import NamedTuple

from game.app.messages import Control, Message
from game.app.page import Board, screen_page
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.core.model import COLOURS, Cell, Colour, Guess, Line, Move
from game.ui import phrases
from game.ui.draft import Draft
from game.ui.i18n import Words, words
from game.ui.markup import Markup
from game.ui.screens import moves as moves_screen


class Hand(NamedTuple):
    """What the decoder is in the middle of."""

    draft: Draft = Draft()
    pencil: bool = False
    fresh: int = 0  # how many turns the last confirmation played


def board_of(state: State) -> Board:
    board = screen_page(state).board
    assert board is not None
    return board


def drafted(state: State, draft: Draft) -> State:
    """Take up `draft`, and read it back once it is a whole move."""
    hand = state.get(Hand)
    state = state.put(hand._replace(draft=draft)).cue("tap")
    if not draft.moves or draft.moves == hand.draft.moves or hand.pencil:
        return state
    warning = phrases.repeat_warning(state.t, board_of(state).view(state), draft)
    return state.say(f"{phrases.read_back(state.t, draft)} {warning}".strip())


class TapColour(Message):
    colour: Colour

    def apply(self, state: State, world: World) -> State:
        return drafted(state, state.get(Hand).draft.tap_colour(self.colour))


class TapLine(Message):
    line: Line

    def apply(self, state: State, world: World) -> State:
        hand = state.get(Hand)
        return drafted(state.put(hand._replace(pencil=False)), hand.draft.tap_line(self.line))


class TapCell(Message):
    positional = True

    cell: Cell

    def apply(self, state: State, world: World) -> State:
        if self.cell in board_of(state).view(state).placed:
            return state
        return drafted(state, state.get(Hand).draft.tap_cell(self.cell))


class Clear(Message):
    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Hand)._replace(draft=Draft()))


class Confirm(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        hand = state.get(Hand)
        if hand.pencil or not hand.draft.moves:
            return state
        return board_of(state).play(state, world, hand.draft.moves)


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


class PlayTyped(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        if state.settling:
            return state
        try:
            moves = _read_moves(state, state.typed.get("move", ""))
        except Refusal as refusal:
            return state.reject(refusal)
        board, hand, draft = board_of(state), state.get(Hand), Draft.of(*moves)
        warning = phrases.repeat_warning(state.t, board.view(state), draft)
        if warning and draft != hand.draft:
            warning = f"{warning} {state.t('warn.typed')}"
            state = state.put(hand._replace(draft=draft, pencil=False))
            return state._replace(error=warning, settling=True).say(warning)
        return board.play(state._replace(typed={**state.typed, "move": ""}), world, moves)


def typing(state: State) -> Markup:
    """The field for typing a move."""
    text = state.typed.get("move", "")
    return moves_screen.typing(state.t, text, state.error, settling=state.settling)


CONTROLS: dict[str, Control] = {
    "colour": TapColour,
    "line": TapLine,
    "cell": TapCell,
    "clear": Clear,
    "confirm": Confirm,
    "play-typed": PlayTyped,
}
