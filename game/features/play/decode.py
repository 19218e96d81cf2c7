"""A person decodes a round of a match: the hand-over, and then the board."""

from collections.abc import Iterator, Sequence

from game.app.actions import bind, positional, repeatable
from game.app.effects import Fly, Focus, KeepStorage
from game.app.jobs import Job
from game.app.navigation import opens
from game.app.page import MoveTaker, Page
from game.app.routes import Dialog
from game.app.state import State
from game.app.world import World
from game.core.model import Cell, Guess, Move, Question
from game.core.view import View
from game.features.play import GiveUpDialog, MovesDialog, OfferCoachDialog, board, coach, par
from game.features.play.drafts import keep_draft
from game.features.play.hand import Hand
from game.features.play.markup import decode_screen, moves_dialog, panel
from game.features.play.markup.results import handover
from game.features.play.menu import IN_MATCH
from game.features.play.show import Show, show_of
from game.features.play.words import say_stake
from game.match.table import Sheet, Table
from game.ui import phrases
from game.ui.board.scene import Goal, Scene
from game.ui.i18n import Words
from game.ui.markup import Markup

_BEFORE_CHEER = 0.3  # seconds from the last tile


@positional
def _take_device(state: State, world: World) -> State:
    """Tap through a hand-over. Any shown cubes fly to their cells."""
    state = state.with_match(state.playing.go_on())
    return state.cue("yes").do(Fly()) if state.view.givens else state


HANDOVER = Page(
    lambda state, world: handover(state.t, state.table), {"confirm": _take_device, **IN_MATCH}
)


def play_silently(state: State, world: World, moves: Sequence[Move]) -> State:
    """Play `moves` in order, up to the first that costs a point, and announce nothing."""
    match, before, index = state.playing, state.view, state.playing.current
    for move in moves:
        match = match.play(move, world.now())
        if match.rounds[index].view.score > before.score:
            break
    view = match.rounds[index].view
    made = tuple(turn.move for turn in view.turns[len(before.turns) :])
    state = coach.with_help_noted(state.with_match(match), index)
    return state.put(state.get(Hand).after(made, view))


def play(state: State, world: World, moves: Sequence[Move]) -> State:
    """Play `moves`, and give the answer."""
    return give_answer(play_silently(state, world, moves), world, state.table)


def show_on_board(state: State, world: World, sheet: Sheet, fresh: int) -> Show:
    """The show of the last `fresh` turns on a round's board."""
    within = f'[data-board="{sheet.decoder}"]' if state.playing.race else "main"
    mode, still = state.playing.mode, world.reduced_motion()
    passes = state.playing.race and mode.shared
    return show_of(sheet.view, fresh, within, told=not mode.holds_code, still=still, passes=passes)


def give_answer(state: State, world: World, before: Table) -> State:
    """Announce and show the answer to the move that was made at the table `before`."""
    t, table, fresh = state.t, state.table.seen_by(before.decoder), state.get(Hand).fresh
    view, show = table.sheet.view, show_on_board(state, world, table.sheet, fresh)
    stake = say_stake(t, table) if table.stage == "decode" else ""
    said = phrases.outcome(t, view.turns[-fresh:]), t("board.score", count=view.score)
    state = state.announce(" ".join(said))
    state = state.announce(stake if stake != say_stake(t, before) else "")
    cheer = ((show.cues[-1][0] + _BEFORE_CHEER, "win"),) if _calls_for_cheer(before, table) else ()
    state = state.cue_in_turn(show.cues + cheer).do(show.effect)
    return state.do(KeepStorage()) if view.solved else state


def _calls_for_cheer(before: Table, table: Table) -> bool:
    """Whether the move has won a game for a person here, or solved a round that may yet win."""
    if not table.decided:
        return table.sheet.view.solved
    return not before.decided and table.winner is not None and table.mode.role(table.winner).here


@positional
@repeatable
def _tap_cell(state: State, world: World, cell: Cell) -> State:
    """With an empty hand, a tap places a tile that the coach shows is certain."""
    hand = state.get(Hand)
    free = not hand.pencil and not any(hand.draft) and cell not in state.view.placed
    if free and (colour := coach.certain(state, cell)):
        return board.board_of(state).play(state, world, [Guess(cell, colour)])
    return board.tap_cell(state, world, cell)


def _lists_moves(state: State) -> bool:
    """Whether the moves lie beside the board. In a race the other board does."""
    return state.layout == "desk" and not state.playing.race


def start_typing(state: State, world: World, dialog: Dialog) -> State:
    """The field lies beside the board on a desk, and elsewhere in `dialog`."""
    return (state if _lists_moves(state) else state.go(dialog)).do(Focus("#field-move"))


def goal_at(t: Words, table: Table) -> Goal:
    """The score to beat. None is shown once the game is decided, or if it is below zero."""
    to_beat = None if (table.to_beat or 0) < 0 or table.decided else table.to_beat
    if table.race:
        seat = table.decoder
        return Goal(to_beat, False, phrases.player(t, table, seat), table.players[seat].head_start)
    return Goal(to_beat, table.daily is not None)


def scene_of(state: State, table: Table) -> Scene:
    """The board of a round that the player only watches."""
    return Scene(state.view, goal_at(state.t, table), fresh=state.get(Hand).fresh)


def parts(state: State, table: Table) -> tuple[Scene, panel.Aids]:
    scene, aids = board.parts(state)
    arrived = () if scene.view.turns else scene.view.givens
    scene = scene._replace(standing=goal_at(state.t, table), arrived=arrived)
    return coach.add_coaching(state, scene, aids)


def _has_played(world: World) -> bool:
    """At cracking a code. Puzzles are another game."""
    reader = world.reader
    begun = (match.mode for match in reader.under_way() if not match.untouched)
    return any(Question in mode.moves for mode in begun) or reader.any_round(
        lambda past: Question in past.mode.moves
    )


def _offers_guided_round(state: State, world: World) -> bool:
    """On a newcomer's first daily code. The first move takes the offer away for good."""
    is_fresh = state.playing.daily and not state.view.turns
    return bool(is_fresh and not state.settings.learned and not _has_played(world))


def _show(state: State, world: World) -> Markup:
    table = state.table
    typing, offer = board.typed_move_field(state), _offers_guided_round(state, world)
    return decode_screen(state.t, table, state.layout, *parts(state, table), typing, offer=offer)


def prepare(state: State, world: World) -> State:
    return coach.note_help(keep_draft(state, world), world)


def _jobs(state: State, world: World) -> Iterator[Job]:
    yield from par.jobs(state, world)
    yield from coach.jobs(state)


def _view_in_hand(state: State) -> View:
    return state.playing.rounds[board.round_in_hand(state)].view


def _show_moves(state: State, world: World) -> Markup:
    typing = board.typed_move_field(state) if board.has_the_move(state) else None
    if (index := state.route(MovesDialog).round) not in (-1, board.round_in_hand(state)):
        return moves_dialog(state.t, state.playing.rounds[index].view, "", None)
    view = _view_in_hand(state)
    answer = panel.last_answer(state.t, Scene(view, fresh=state.get(Hand).fresh))
    if view.has_slipped:
        guess = view.slips[-1].guess
        answer = state.t("puzzle.slip", cell=guess.cell, colour=guess.colour)
    return moves_dialog(state.t, view, answer, typing)


def _close_on_a_desk(state: State, world: World) -> State:
    """Close the list of moves on a desk, where it lies beside the board."""
    return state.close_dialog() if _lists_moves(state) else state


BOARD = MoveTaker(_view_in_hand, lambda state, move: state.playing.check(move), play)
DECODE = Page(
    _show,
    {
        **board.CONTROLS,
        **IN_MATCH,
        "cell": _tap_cell,
        "offer-coach": opens(OfferCoachDialog),
        "see-code": opens(GiveUpDialog),
        "hint": coach.ask_for_hint,
        "moves": opens(MovesDialog),
        "start-typing": bind(start_typing, MovesDialog()),
    },
    keeps=(Hand, coach.Hint),
    prepare=prepare,
    jobs=_jobs,
    board=BOARD,
)
MOVES = Page(_show_moves, {"play-typed": board.play_typed}, prepare=_close_on_a_desk)
