"""The guided round. It is a real round: the lesson is read off the board, whatever was tapped."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.effects import Leave
from game.app.messages import Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import CELLS, Guess, Move, Question, parts_of
from game.core.view import View
from game.features.play import board, decode
from game.features.play.board import Hand
from game.features.play.decode_markup import decode as decode_screen
from game.modes.tutorial import CODE
from game.ui.board.draft import Draft
from game.ui.i18n import Words
from game.ui.markup import Markup
from game.ui.words import phrases

_LESSONS: dict[str, Question | Guess] = {
    "ask": Question("B", "rgb"),
    "read": Question("2", "ryg"),
    "cross": Guess("B2", "g"),
    "repeat": Guess("B1", "g"),
}
_LAST = "finish"


class Spoken(NamedTuple):
    """The position in which the lesson was last announced."""

    view: View | None = None


def _lesson(view: View) -> str:
    return next((name for name, move in _LESSONS.items() if not view.repeats(move)), _LAST)


def _words(t: Words, view: View) -> str:
    """In the last lesson the tiles laid out hide the prompt, so a paid answer is told here."""
    if _lesson(view) == _LAST and view.turns[-1].cost:
        return f"{phrases.answered(t, view.turns[-1])} {t('lesson.paid')}"
    return t(f"lesson.{_lesson(view)}")


def _pointers(view: View, draft: Draft) -> tuple[str, ...]:
    """The colours and the place that the lesson still wants tapped."""
    move = _LESSONS.get(_lesson(view))
    if move is None or move in draft.moves:
        return ()
    place, colours = parts_of(move)
    tapped = *draft.colours, draft.line, draft.cell
    return tuple(part for part in (*colours, place) if part not in tapped)


def _learned(state: State) -> State:
    return state.with_settings(state.settings._replace(learned=True))


def _play(state: State, world: World, moves: Sequence[Move]) -> State:
    state = decode.play(state, world, moves)
    return _learned(state) if state.playing.over else state


def _guide(state: State, world: World) -> State:
    """Speak each lesson as it comes, and lay out the remaining tiles for the last one."""
    view, hand = state.view, state.get(Hand)
    moved = state.get(Spoken).view != view
    if moved:
        state = state.put(Spoken(view)).announce(_words(state.t, view))
    if _lesson(view) != _LAST or (any(hand.draft) and not moved):
        return state
    rest = (Guess(cell, CODE.at(cell)) for cell in CELLS if cell not in view.placed)
    return state.put(hand._replace(draft=Draft.of(*rest)))


class SkipLesson(Message):
    def apply(self, state: State, world: World) -> State:
        return _learned(state).go_back().do(Leave(state.playing.id))


def _show(state: State, world: World) -> Markup:
    table, view = state.playing.table, state.view
    scene, aids = decode.parts(state, table)
    scene = scene._replace(lit=_pointers(view, scene.draft))
    aids = aids._replace(lesson=_words(state.t, view))
    return decode_screen(state.t, table, state.layout, scene, aids, board.typing(state))


GUIDED = Page(
    _show,
    {
        **{name: control for name, control in decode.DECODE.controls.items() if name != "pencil"},
        "skip-lesson": SkipLesson,
    },
    keeps=(Hand, Spoken),
    prepare=_guide,
    board=decode.BOARD._replace(play=_play),
)
