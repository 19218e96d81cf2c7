"""A person decodes a round of a match: the hand-over, and then the board."""

from collections.abc import Iterator, Sequence

from game.app.actions import bind, positional, repeatable
from game.app.effects import Fly, Focus, KeepStorage
from game.app.jobs import Job
from game.app.navigation import opens
from game.app.page import MoveTaker, Page, screen_page
from game.app.routes import Dialog
from game.app.state import State
from game.app.world import World
from game.core.model import Cell, Guess, Move, Question
from game.features.play import MovesDialog, OfferCoachDialog, board, coach, par
from game.features.play.drafts import keep_draft
from game.features.play.hand import Hand
from game.features.play.markup import decode_screen, moves_dialog, panel
from game.features.play.markup.results import handover
from game.features.play.menu import IN_MATCH
from game.match.table import Table
from game.ui import phrases
from game.ui.board.scene import Goal, Scene
from game.ui.markup import Markup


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
    match, before = state.playing, state.view
    for move in moves:
        match = match.play(move, world.now())
        if match.round.view.score > before.score:
            break
    view = match.round.view
    made = tuple(turn.move for turn in view.turns[len(before.turns) :])
    state = coach.note_help(state.with_match(match), world)
    return state.put(state.get(Hand).after(made, view))


def play(state: State, world: World, moves: Sequence[Move]) -> State:
    """Play `moves`, announce the answer and let the tiles fly."""
    return announce_answer(play_silently(state, world, moves))


def announce_answer(state: State) -> State:
    """Announce the last answer. Each tile has a sound, for a player who cannot read yet."""
    view, t = state.view, state.t
    turns = view.turns[-state.get(Hand).fresh :]
    state = state.announce(f"{phrases.outcome(t, turns)} {t('board.score', count=view.score)}")
    if view.solved:
        return state.cue("win").do(KeepStorage())
    cue = "yes" if turns[-1].answer else "no"
    if not isinstance(turns[-1].move, Guess):
        cue = " ".join("found" if tile.present else "absent" for tile in turns[-1].tiles)
    return state.cue(cue).do(Fly())


@positional
@repeatable
def _tap_cell(state: State, world: World, cell: Cell) -> State:
    """With an empty hand, a tap places a tile that the coach shows is certain."""
    hand = state.get(Hand)
    free = not hand.pencil and not any(hand.draft) and cell not in state.view.placed
    if free and (colour := coach.certain(state, cell)):
        return board.board_of(state).play(state, world, [Guess(cell, colour)])
    return board.tap_cell(state, world, cell)


def start_typing(state: State, world: World, dialog: Dialog) -> State:
    """The field lies beside the board on a desk, and elsewhere in `dialog`."""
    return (state if state.layout == "desk" else state.go(dialog)).do(Focus("#field-move"))


def _goal(table: Table) -> Goal:
    """The score to beat. Head starts can put it below zero, and then none is shown."""
    to_beat = None if (table.to_beat or 0) < 0 else table.to_beat
    return Goal(to_beat, table.daily is not None)


def scene_of(state: State, table: Table) -> Scene:
    """The board of a round that the player only watches."""
    return Scene(state.view, _goal(table), fresh=state.get(Hand).fresh)


def parts(state: State, table: Table) -> tuple[Scene, panel.Aids]:
    scene, aids = board.parts(state)
    arrived = () if scene.view.turns else scene.view.givens
    scene = scene._replace(standing=_goal(table), arrived=arrived)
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


def _show_moves(state: State, world: World) -> Markup:
    typing = board.typed_move_field(state) if screen_page(state).board else None
    answer = panel.last_answer(state.t, Scene(state.view, fresh=state.get(Hand).fresh))
    if state.view.has_slipped:
        guess = state.view.slips[-1].guess
        answer = state.t("puzzle.slip", cell=guess.cell, colour=guess.colour)
    return moves_dialog(state.t, state.view, answer, typing)


def _close_on_a_desk(state: State, world: World) -> State:
    """Close the list of moves on a desk, where it lies beside the board."""
    return state.close_dialog() if state.layout == "desk" else state


BOARD = MoveTaker(lambda state: state.view, lambda state, move: state.playing.check(move), play)
DECODE = Page(
    _show,
    {
        **board.CONTROLS,
        **IN_MATCH,
        "cell": _tap_cell,
        "offer-coach": opens(OfferCoachDialog),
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
