"""Putting a move together, on any page that has a `Board`."""

from dataclasses import replace

from game.app.messages import Control, Message
from game.app.page import Board, screen_page
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.core.model import CELLS, COLOURS, Cell, Colour, Guess, Line, Move, Question
from game.core.view import View
from game.features.play import moves as moves_screen
from game.features.play import read_back
from game.features.play.hand import Hand as Hand
from game.features.play.panel import Aids
from game.ui.board.scene import Scene
from game.ui.i18n import Words, words
from game.ui.markup import Markup
from game.ui.words import phrases


def board_of(state: State) -> Board:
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
    return hand.with_marks(state.playing.round.marks) if state.in_match else hand


def parts(state: State) -> tuple[Scene, Aids]:
    """The board as the hand has it, for a page to add its own to."""
    draft, pencil, marks, fresh, earlier = hand_of(state)
    fresh = fresh or int(state.in_match)  # the last move stays marked after a reload
    scene = Scene(_view(state), draft=draft, marks=marks, fresh=fresh, pencil=pencil)
    aids = Aids(undoable=bool(earlier), warns=_warns(state))
    return scene._replace(live=True, questions=_asks(state)), aids


def _warning(state: State, hand: Hand) -> str:
    return read_back.warning(state.t, _view(state), hand.draft) if _warns(state) else ""


def _news(state: State, before: Hand, hand: Hand) -> str:
    """What a screen reader says of a change: a mark, a whole move, or what the board lights up."""
    t, changed = state.t, zip(CELLS, before.marks, hand.marks, strict=True)
    if marked := [(cell, now) for cell, was, now in changed if was != now]:
        return " ".join(phrases.cell_label(t, cell, marks=now) for cell, now in marked)
    if hand.pencil and not before.pencil:
        return t("prompt.pencil")
    if hand.moves and hand.moves != before.moves and not hand.draft.cell:
        read = read_back.read_back(t, hand.draft, questions=_asks(state))
        return f"{read} {_warning(state, hand)}".strip()
    return read_back.lights(t, _view(state), hand.draft)


class Change(Message):
    """Anything done to the hand. It is free, and can be undone."""

    repeatable = True

    def of(self, hand: Hand, state: State) -> Hand:
        raise NotImplementedError

    def apply(self, state: State, world: World) -> State:
        before = hand_of(state)
        hand = self.of(before, state)
        if hand is before:
            return state
        if hand.marks != before.marks and state.in_match:
            match = state.playing
            state = state.with_match(match.with_round(replace(match.round, marks=hand.marks)))
        return state.put(hand).cue("tap").announce(_news(state, before, hand))


class TapColour(Change):
    colour: Colour

    def of(self, hand: Hand, state: State) -> Hand:
        return hand.tap_colour(self.colour, alone=not _asks(state))


class TapLine(Change):
    line: Line

    def of(self, hand: Hand, state: State) -> Hand:
        return hand.tap_line(_view(state), self.line) if _asks(state) else hand


class TapCell(Change):
    positional = True

    cell: Cell

    def of(self, hand: Hand, state: State) -> Hand:
        return hand.tap_cell(_view(state), self.cell)


class Drop(Change):
    """A tile dragged from a colour or a cell, to a cell, a line or nowhere."""

    positional = True

    source: str
    place: str

    def of(self, hand: Hand, state: State) -> Hand:
        place = self.place if self.place in CELLS or _asks(state) else ""
        return hand.drop(_view(state), self.source, place)


class TogglePencil(Change):
    def of(self, hand: Hand, state: State) -> Hand:
        return hand.toggle_pencil()


class FillMarks(Change):
    def of(self, hand: Hand, state: State) -> Hand:
        return hand.fill_marks(_view(state))


class Clear(Change):
    def of(self, hand: Hand, state: State) -> Hand:
        return hand.clear()


class Undo(Change):
    def of(self, hand: Hand, state: State) -> Hand:
        return hand.undo()


class Confirm(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        hand = state.get(Hand)
        if hand.pencil:
            return TogglePencil().apply(state, world)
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


class PlayTyped(Message):
    """A move that draws a warning has to be entered twice."""

    positional = True

    def apply(self, state: State, world: World) -> State:
        try:
            moves = _read_moves(state, state.typed.get("move", ""))
        except Refusal as refusal:
            return state.reject(refusal)
        before = hand_of(state)
        hand = before.proposing(*moves)
        state, warning = state.put(hand), _warning(state, hand)
        if warning and before.moves != moves:
            warning = f"{warning} {state.t('warn.typed')}"
            return state._replace(error=warning).announce(warning)
        state = state._replace(typed={**state.typed, "move": ""})
        return board_of(state).play(state, world, moves)


def typing(state: State) -> Markup:
    """The field for typing a move."""
    text, asks = state.typed.get("move", ""), _asks(state)
    return moves_screen.typing(state.t, text, state.error, questions=asks)


CONTROLS: dict[str, Control] = {
    "colour": TapColour,
    "line": TapLine,
    "cell": TapCell,
    "drop": Drop,
    "pencil": TogglePencil,
    "fill-marks": FillMarks,
    "clear": Clear,
    "undo": Undo,
    "confirm": Confirm,
    "play-typed": PlayTyped,
}
