"""The computer's turns in a race."""

from collections.abc import Iterator

from game.ai.advice import Advice
from game.app.actions import positional
from game.app.jobs import Job
from game.app.state import State
from game.app.world import World
from game.features.play import decode, watch
from game.features.play.hand import Hand
from game.features.race import boards

_BREATH = 0.25  # seconds that it leaves after a show


@positional
def _play_move(state: State, world: World, advice: Advice) -> State:
    """Out of view, its answer is neither shown nor read out. The hand stays the person's."""
    hand = state.get(Hand)
    if state.playing.decoder in boards.in_view(state):
        return watch.play_move(state, world, advice).put(hand)
    return decode.play_silently(state.put(watch.Watching(advice)), world, [advice.move]).put(hand)


def _pause(state: State, world: World) -> float:
    """Long enough for the last show in view to come to its end."""
    table, turns = state.table, state.view.turns
    moves_again = turns and not turns[-1].cost
    last = table.decoder if moves_again else boards.waiting_person(table)
    if state.get(watch.Watching).skipping or last not in boards.in_view(state):
        return 0
    fresh = 1 if moves_again else boards.hand_at(state, last).fresh
    shown = fresh and decode.show_on_board(state, world, table.sheet_of(last), fresh).seconds
    return shown + _BREATH


def jobs(state: State, world: World) -> Iterator[Job]:
    """Between a person's moves it plays briskly. Alone, it takes time to be read."""
    if boards.is_watching(state):
        yield from watch.jobs(state, world)
    elif boards.computer_moves(state) and state.require(boards.Boards).reader is None:
        yield from watch.next_move(state, _pause(state, world), _play_move)
