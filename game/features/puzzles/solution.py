"""A finished puzzle's review: its key step, and then the reasoning behind each move."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.prover import easiest_proof
from game.app.actions import repeatable
from game.app.navigation import go_back
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import Guess
from game.core.round import Round
from game.core.view import View
from game.features.play import explanations
from game.features.play.explanations import Remark
from game.features.play.markup import at_board, panel
from game.features.play.stepper import step_controls
from game.features.puzzles import SolutionScreen
from game.features.puzzles.making import play_again
from game.features.puzzles.markup import Reading, sentence_panel
from game.match.match import Match
from game.ui.board.scene import Scene
from game.ui.markup import Markup
from game.ui.widgets import bar, icon_button, titles


class Bookmark(NamedTuple):
    move: int = 0  # from 1; 0 is the key step
    remark: int = 0


def _match(state: State, world: World) -> Match:
    match = world.reader.load(state.route(SolutionScreen).match_id)
    assert match is not None
    return match


@lru_cache(maxsize=1)
def _moves(finished: Round) -> list[tuple[View, Guess]]:
    """Each move with its position: the player's and, if they gave up, the easiest way on."""
    played, made = Round.of(finished.code, (), finished.source), finished.view.moves
    moves = []
    while not played.view.solved:
        if made:
            guess = made.pop(0)
        elif proof := easiest_proof(played.view):
            guess = proof.guess
        assert isinstance(guess, Guess)
        moves.append((played.view, guess))
        played = played.play(guess)
    return moves


def _explain(state: State, match: Match, move: int) -> tuple[View, tuple[Remark, ...]]:
    if not move:
        return explanations.key_deduction(state.t, match.variant)
    view, guess = _moves(match.round)[move - 1]
    return view, explanations.of_move(state.t, view, guess, over=True)


def _turn_to(state: State, world: World, place: Bookmark) -> State:
    """A remark of -1 is a move's last. Beyond either end, the page closes."""
    match = _match(state, world)
    if not 0 <= place.move <= len(_moves(match.round)):
        return go_back(state, world)
    remarks = _explain(state, match, place.move)[1]
    place = place._replace(remark=place.remark % len(remarks))
    return state.put(place).announce(remarks[place.remark].spoken)


def _step(state: State, world: World, by: int) -> State:
    move, remark = state.get(Bookmark)
    if by < 0:
        return _turn_to(state, world, Bookmark(move if remark else move - 1, remark - 1))
    is_last = remark + 1 == len(_explain(state, _match(state, world), move)[1])
    return _turn_to(state, world, Bookmark(move + 1) if is_last else Bookmark(move, remark + 1))


@repeatable
def _step_to_next_move(state: State, world: World) -> State:
    return _turn_to(state, world, Bookmark(state.get(Bookmark).move + 1))


def _close_unless_over(state: State, world: World) -> State:
    match = world.reader.load(state.route(SolutionScreen).match_id)
    return state if match and match.puzzle and match.over else state.go_home()


def _show(state: State, world: World) -> Markup:
    t, match, (move, index) = state.t, _match(state, world), state.get(Bookmark)
    view, remarks = _explain(state, match, move)
    title, subtitle, onward = t("puzzle.key"), "", t("puzzle.next")
    is_last = index + 1 == len(remarks)
    if move:
        total, guess = len(_moves(match.round)), _moves(match.round)[move - 1][1]
        title = t("puzzle.step", number=move, total=total)
        subtitle = t("puzzle.tile", cell=guess.cell, colour=guess.colour)
        onward = t("puzzle.understood") if is_last and move == total else onward
    elif is_last:
        onward = t("puzzle.every-move")
    again = icon_button("play-again", "again", t("puzzle.again"), data_value=match.id)
    top = bar(t, titles(title, subtitle), again)
    reading = Reading(remarks[index].text, index + 1, len(remarks), onward)
    prompt, buttons = sentence_panel(t, reading, panel.tool("next-move", "fast", t("puzzle.skip")))
    scene = remarks[index].draw_on(Scene(view, standing=None, questions=False, reserve=False))
    return at_board(t, state.layout, top, scene, prompt, buttons, name="solution")


SOLUTION = Page(
    _show,
    {**step_controls(_step), "next-move": _step_to_next_move, "play-again": play_again},
    about_puzzle=lambda *_: True,
    keeps=(Bookmark,),
    prepare=_close_unless_over,
)
