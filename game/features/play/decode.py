"""A person decodes a round of a match."""

from collections.abc import Iterator, Sequence

from game.app.actions import positional, repeatable
from game.app.effects import Fly, Focus, KeepStorage
from game.app.jobs import Job
from game.app.navigation import opens
from game.app.page import MoveTaker, Page, screen_page
from game.app.state import State
from game.app.world import World
from game.core.model import Cell, Guess, Move
from game.features.play import MovesDialog, OfferCoachDialog, board, coach, offer, panel, par
from game.features.play import decode_markup as decode
from game.features.play.hand import Hand
from game.features.play.menu import IN_MATCH
from game.features.play.moves import moves_dialog
from game.features.play.saved_draft import with_draft_kept
from game.match.table import Table
from game.ui.board.scene import Goal, Scene
from game.ui.markup import Markup
from game.ui.words import phrases


def played(state: State, world: World, moves: Sequence[Move]) -> State:
    """Play `moves` in order, up to the first that costs a point, and announce nothing."""
    match, before = state.playing, state.view
    for move in moves:
        match = match.play(move, world.now())
        if match.round.view.score > before.score:
            break
    view = match.round.view
    made = tuple(turn.move for turn in view.turns[len(before.turns) :])
    state = coach.with_help_noted(state.with_match(match), world)
    return state.put(state.get(Hand).after(made, view))


def play(state: State, world: World, moves: Sequence[Move]) -> State:
    """Play `moves`, announce the answer and let the tiles fly."""
    return answered(played(state, world, moves))


def answered(state: State) -> State:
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


def start_typing(state: State, world: World) -> State:
    return (state if state.layout == "desk" else state.go(MovesDialog())).do(Focus("#field-move"))


def _standing(table: Table) -> Goal:
    """The score to beat. Head starts can put it below zero, and then none is shown."""
    to_beat = None if (table.to_beat or 0) < 0 else table.to_beat
    return Goal(to_beat, table.daily is not None)


def scene_of(state: State, table: Table) -> Scene:
    """The board of a round that the player only watches."""
    return Scene(state.view, _standing(table), fresh=state.get(Hand).fresh)


def parts(state: State, table: Table) -> tuple[Scene, panel.Aids]:
    scene, aids = board.parts(state)
    arrived = () if scene.view.turns else scene.view.givens
    scene = scene._replace(standing=_standing(table), arrived=arrived)
    return coach.coached(state, scene, aids)


def _show(state: State, world: World) -> Markup:
    table = state.table
    typing, guided = board.typing(state), offer.guided_round(state, world)
    return decode.decode(state.t, table, state.layout, *parts(state, table), typing, guided)


def prepare(state: State, world: World) -> State:
    return coach.with_help_noted(with_draft_kept(state, world), world)


def _jobs(state: State, world: World) -> Iterator[Job]:
    yield from par.jobs(state, world)
    yield from coach.jobs(state)


def _show_moves(state: State, world: World) -> Markup:
    typing = board.typing(state) if screen_page(state).board else None
    answer = panel.last_answer(state.t, Scene(state.view, fresh=state.get(Hand).fresh))
    if state.view.has_slipped:
        guess = state.view.slips[-1].guess
        answer = state.t("puzzle.slip", cell=guess.cell, colour=guess.colour)
    return moves_dialog(state.t, state.view, answer, typing)


def _closed_on_a_desk(state: State, world: World) -> State:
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
        "start-typing": start_typing,
    },
    keeps=(Hand, coach.Hint),
    prepare=prepare,
    jobs=_jobs,
    board=BOARD,
)
MOVES = Page(_show_moves, {"play-typed": board.play_typed}, prepare=_closed_on_a_desk)
