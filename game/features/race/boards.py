"""Which of a race's boards are in view, and what lies on those that do not have the move.

None of this is stored with the match: after a reload, the mover's board is in hand.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.app.state import State
from game.app.world import World
from game.features.play.coach import Hint
from game.features.play.drafts import read_draft, save_draft
from game.features.play.hand import Hand
from game.match.table import Table


class Boards(NamedTuple):
    mover: int  # the seat whose `Hand` the state holds
    hands: Mapping[int, Hand]  # those of the other seats
    pair: tuple[int, int]  # the seats in view where two boards fit, the left or near one first
    reader: int | None = None  # with one board: has lost the move, and is reading the answer
    looked_at: int | None = None  # with one board: in view for now, in place of the one in hand
    last: int | None = None  # had the move before


def fits_two(state: State) -> bool:
    return state.layout in ("tall-tablet", "wide-tablet", "desk")


def in_hand(state: State) -> int:
    """The seat whose board is in hand. On a phone you keep yours while the computer moves."""
    boards, match = state.find(Boards), state.playing
    if boards is None or fits_two(state):
        return match.decoder
    if boards.reader is not None:
        return boards.reader
    return waiting_person(state.table) if match.mode.role(match.decoder).computer else match.decoder


def waiting_person(table: Table) -> int:
    """The seat of somebody here who has yet to finish, or else the mover's."""
    waiting = (s.decoder for s in table.sheets if table.mode.role(s.decoder).here and not s.over)
    return next(waiting, table.decoder)


def in_view(state: State) -> tuple[int, ...]:
    boards = state.require(Boards)
    if fits_two(state):
        return boards.pair
    return (in_hand(state) if boards.looked_at is None else boards.looked_at,)


def hand_at(state: State, seat: int) -> Hand:
    boards = state.require(Boards)
    return state.get(Hand) if seat == boards.mover else boards.hands[seat]


def _beside(pair: tuple[int, int], kept: int, seat: int) -> tuple[int, int]:
    """Bring a seat's board into view. That of `kept` stays where it is."""
    if seat in pair:
        return pair
    return (kept, seat) if pair[0] == kept else (seat, kept)


def lay_out(state: State, world: World) -> State:
    """As the page opens: each board with its laid tiles, and beside the mover's the next one."""
    match, table = state.playing, state.table
    others = [sheet for sheet in table.sheets if sheet.decoder != table.decoder]
    hands = {sheet.decoder: Hand(read_draft(world, match, sheet.number)) for sheet in others}
    rival = min(others, key=lambda sheet: (sheet.over, table.net(sheet) or 0)).decoder
    pair = min(table.decoder, rival), max(table.decoder, rival)
    return state.put(Boards(table.decoder, hands, pair))


def pass_move(state: State) -> State:
    """The scores have given the move to another seat: put one hand down, and take up the other."""
    boards, table, hand = state.require(Boards), state.table, state.get(Hand)
    last, mover, role = boards.mover, table.decoder, table.mode.role
    hands = {**boards.hands, last: Hand(hand.draft.put_down(), fresh=hand.fresh)}
    reads = role(last).here and (role(mover).here or table.sheet_of(last).over)
    reader = last if reads and not fits_two(state) else None
    looked_at = boards.looked_at if role(last).computer else None
    state = save_draft(state, table.sheet_of(last).number, hands[last].draft)
    state = state.put(hands.pop(mover)).forget(Hint).close_dialog().clear_fields("move")
    pair = _beside(boards.pair, last, mover)
    return state.put(Boards(mover, hands, pair, reader, looked_at, last))


def look_at(state: State, seat: int) -> State:
    boards = state.require(Boards)
    if fits_two(state):
        return state.put(boards._replace(pair=_beside(boards.pair, boards.mover, seat)))
    return state.put(boards._replace(looked_at=None if seat == in_hand(state) else seat))


def to_mover(state: State) -> State:
    """Leave off reading and looking."""
    return state.put(state.require(Boards)._replace(reader=None, looked_at=None))
