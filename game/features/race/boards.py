"""Which of a race's boards are in view, and what lies on those that do not have the move.

None of this is stored with the match: after a reload, the mover's board is in hand.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.app.state import State
from game.app.world import World
from game.features.play.board import InHand, round_in_hand
from game.features.play.coach import Hint
from game.features.play.drafts import read_draft, save_draft
from game.features.play.hand import Hand
from game.match.table import Table


class Boards(NamedTuple):
    mover: int  # the seat that had the move when the page was last prepared
    hands: Mapping[int, Hand]  # by seat, those that are put down: the state holds the other
    pair: tuple[int, int]  # the seats in view where two boards fit, the left or near one first
    reader: int | None = None  # with one board: has lost the move, and is reading the answer
    looked_at: int | None = None  # with one board: in view for now, in place of the one in hand
    inherited: Hand | None = None  # the hand as it was when its board came to be in hand


def fits_two(state: State) -> bool:
    return state.layout in ("tall-tablet", "wide-tablet", "desk")


def in_hand(state: State) -> int:
    """The seat whose board is in hand. On a phone you keep yours while the computer moves."""
    boards, match = state.require(Boards), state.playing
    if fits_two(state):
        return match.decoder
    if boards.reader is not None:
        return boards.reader
    return waiting_person(state.table) if computer_moves(state) else match.decoder


def waiting_person(table: Table) -> int:
    """The seat of somebody here who has yet to finish, or else the mover's."""
    waiting = (s.decoder for s in table.sheets if table.mode.role(s.decoder).here and not s.over)
    return next(waiting, table.decoder)


def computer_moves(state: State) -> bool:
    return state.playing.mode.role(state.playing.decoder).computer


def is_watching(state: State) -> bool:
    """Whether only the computer is left to play, and has been handed the move."""
    if not computer_moves(state) or state.require(Boards).reader is not None:
        return False
    return waiting_person(state.table) == state.playing.decoder


def takes_moves(state: State) -> bool:
    """Whether the mover is a person who has their board in hand and in view."""
    boards = state.find(Boards)
    is_away = boards and (boards.reader is not None or boards.looked_at is not None)
    return not (computer_moves(state) or (is_away and not fits_two(state)))


def takes_notes(state: State) -> bool:
    """Whether a board without the move takes taps: for the pencil, or for a move to come."""
    boards = state.find(Boards)
    if boards is None or fits_two(state) or boards.looked_at is not None:
        return False
    if boards.reader is not None:
        return state.get(Hand).pencil
    return in_hand(state) != state.playing.decoder


def in_view(state: State) -> tuple[int, ...]:
    boards = state.require(Boards)
    if fits_two(state):
        return boards.pair
    return (in_hand(state) if boards.looked_at is None else boards.looked_at,)


def hand_at(state: State, seat: int) -> Hand:
    return state.require(Boards).hands.get(seat) or state.get(Hand)


def has_untouched_tiles(state: State) -> bool:
    """Whether tiles from an earlier turn lie on the board, and their player has yet to touch it.

    The main button does not play those, since the last player's finger may still be on it.
    """
    hand = state.get(Hand)
    return bool(hand.moves) and hand == state.require(Boards).inherited


def _beside(pair: tuple[int, int], kept: int, seat: int) -> tuple[int, int]:
    """Bring a seat's board into view. That of `kept` stays where it is."""
    if seat in pair:
        return pair
    return (kept, seat) if pair[0] == kept else (seat, kept)


def lay_out(state: State, world: World) -> State:
    """As the page opens: each board with its laid tiles, and beside the mover's the next one."""
    match, table = state.playing, state.table
    others = [sheet for sheet in table.sheets if sheet.decoder != table.decoder]
    hands = {s.decoder: Hand(read_draft(world, match, s.number).put_down()) for s in others}
    rival = min(others, key=lambda sheet: (sheet.over, table.net(sheet) or 0)).decoder
    pair = min(table.decoder, rival), max(table.decoder, rival)
    state = state.put(Hand(read_draft(world, match, match.current))).put(InHand(match.current))
    return state.put(Boards(table.decoder, hands, pair))


def pass_move(state: State) -> State:
    """The scores have given the move to another seat."""
    boards, table = state.require(Boards), state.table
    last, mover, role = boards.mover, table.decoder, table.mode.role
    reads = role(last).here and (role(mover).here or table.sheet_of(last).over)
    boards = boards._replace(
        mover=mover,
        pair=_beside(boards.pair, last, mover),
        reader=last if reads and not fits_two(state) else None,
    )
    return state.put(boards).forget(Hint).close_dialog().clear_fields("move")


def change_hands(state: State) -> State:
    """If another board has come to be in hand, put one hand down and take up the other."""
    boards, seat, index = state.require(Boards), in_hand(state), round_in_hand(state)
    if seat not in boards.hands:
        return state
    match, hand = state.playing, state.get(Hand)
    put_down = Hand(hand.draft.put_down(), fresh=hand.fresh)
    hands = {**boards.hands, match.order.decoder(index): put_down}
    taken, state = hands.pop(seat), save_draft(state, index, put_down.draft)
    state = state.put(taken).put(InHand(state.table.sheet_of(seat).number))
    return state.put(boards._replace(hands=hands, inherited=taken))


def look_at(state: State, seat: int) -> State:
    boards = state.require(Boards)
    if fits_two(state):
        return state.put(boards._replace(pair=_beside(boards.pair, boards.mover, seat)))
    return state.put(boards._replace(looked_at=None if seat == in_hand(state) else seat))


def to_mover(state: State) -> State:
    """Leave off reading and looking."""
    return state.put(state.require(Boards)._replace(reader=None, looked_at=None))
