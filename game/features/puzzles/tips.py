"""The tips on a player's first puzzle. Each points at a clue on the board, and none stops play."""

from typing import NamedTuple

from game.app.effects import Focus
from game.app.state import State
from game.app.world import World
from game.core.model import LINES
from game.core.twists.twist import Clue
from game.features.play.explanations import Remark
from game.features.puzzles.tools import faded_clues, new_clues
from game.match.table import PastRound
from game.modes.puzzle import DAILY_PUZZLE, LADDER, name_of
from game.ui.board import glance
from game.ui.puzzle_words import clue_sentence

_KINDS = ("arrow", "bin", "more", "slip")


class FirstPuzzle(NamedTuple):
    is_first: bool = False  # no puzzle has been solved on this device
    read: int = 0  # how many tips were tapped through
    told: tuple[Clue, ...] = ()  # the twists' clues whose sentence was tapped through


def _is_solved(past: PastRound) -> bool:
    return past.mode.unit == "slips" and past.score is not None


def prepare(state: State, world: World) -> State:
    if state.find(FirstPuzzle) is not None:
        return state
    solved = any(world.reader.any_round(_is_solved, mode.name) for mode in (DAILY_PUZZLE, LADDER))
    return state.put(FirstPuzzle(not solved))


def _index(state: State) -> int:
    """Placing a tile also moves on, for a player who never taps Next."""
    return state.get(FirstPuzzle).read + len(state.view.turns)


def new_twist(state: State) -> Clue | None:
    """A twist's clue that has just come. No tip says what it means, so its sentence goes first."""
    new = new_clues(state) if state.view.turns else state.view.twists
    told = *state.get(FirstPuzzle).told, *faded_clues(state)
    return next((clue for clue in new if clue in state.view.twists and clue not in told), None)


def is_last(state: State) -> bool:
    return _index(state) == len(_KINDS) - 1 and not new_twist(state)


def tip(state: State) -> Remark | None:
    """A lesson has words of its own, and gets none."""
    is_due = state.get(FirstPuzzle).is_first and _index(state) < len(_KINDS)
    if not is_due or name_of(state.playing.variant).lesson:
        return None
    t, view, kind = state.t, state.view, _KINDS[_index(state)]
    if twist := new_twist(state):
        return Remark(f"{clue_sentence(t, twist)} {t('puzzle.prompt-twist')}", tiles=(twist,))
    if kind in ("more", "slip"):
        return Remark(t(f"tip.{kind}"))
    for tile in view.givens:
        line, colour, present = tile
        fits = line in LINES and present == (kind == "arrow")
        if fits and colour not in glance.colours_placed(view.board, line):
            return Remark(t(f"tip.{kind}", line=line, colour=colour), tiles=(tile,))
    return Remark(t(f"puzzle.rules.{kind}"))


def turn_tip(state: State, world: World) -> State:
    first = state.get(FirstPuzzle)
    if new_twist(state):
        state = state.put(first._replace(told=state.view.twists))
    else:
        state = state.put(first._replace(read=first.read + 1))
    if following := tip(state):
        return state.announce(following.text)
    return state.announce(state.t("puzzle.prompt")).do(Focus("[data-colour]"))
