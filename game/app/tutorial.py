"""The guided round. It is a real round: the lesson is read off the board, whatever was tapped."""

from game.app.handlers import on
from game.app.state import Scratch, State
from game.app.world import World
from game.core.model import CELLS, Code, Guess, Question, parts_of
from game.core.view import View
from game.referee.match import Match
from game.ui.draft import Draft

CODE = Code.parse("rgb/ygr/wro")
_LESSONS: dict[str, Question | Guess] = {
    "ask": Question("B", "rgb"),
    "read": Question("2", "ryg"),
    "cross": Guess("B2", "g"),
    "repeat": Guess("B1", "g"),
}
_LAST = "finish"


def lesson(view: View) -> str:
    return next((name for name, move in _LESSONS.items() if not view.repeats(move)), _LAST)


def pointers(view: View, draft: Draft) -> tuple[str, ...]:
    """The colours and the place that the lesson still wants tapped."""
    move = _LESSONS.get(lesson(view))
    if move is None or move in draft.moves:
        return ()
    place, colours = parts_of(move)
    tapped = *draft.colours, draft.line, draft.cell
    return tuple(part for part in (*colours, place) if part not in tapped)


def guided(state: State) -> State:
    """Speak each lesson as it comes, and lay out the remaining tiles for the last one."""
    if state.page.name != "match" or state.playing.mode != "tutorial":
        return state
    view = state.view
    if state.playing.over:
        return state.choose(learned=True)
    if any(effect.name == "fly" for effect in state.effects):
        state = state.say(state.t(f"lesson.{lesson(view)}"))
    if lesson(view) != _LAST or any(state.scratch.draft):
        return state
    rest = (Guess(cell, CODE.at(cell)) for cell in CELLS if cell not in view.board.found)
    return state.jot(draft=Draft.of(*rest))._replace(settling=True)


@on("tutorial")
def begin(state: State, world: World, _: str) -> State:
    """Each try takes the place of the last, under one id."""
    state = state.show(Match("tutorial", "tutorial", world.now()))
    return state._replace(scratch=Scratch()).say(state.t("lesson.ask"))


@on("skip-lesson", "decode")
def skip(state: State, world: World, _: str) -> State:
    world.library.leave(state.playing.id)
    return state.choose(learned=True)._replace(trail=())
