"""What the pages with an exercise share: a board that takes moves, with no pencil or typing."""

from game.app.effects import Focus
from game.app.pages import board
from game.app.state import Route, State

CONTROLS = {
    name: board.CONTROLS[name] for name in ("colour", "line", "cell", "drop", "clear", "undo")
}


def finished(state: State) -> State:
    """The board takes no more moves, so the keys go to the main button, after a moment."""
    return state._replace(settling=True).do(Focus('[data-action="confirm"]'))


def onward(state: State, about: str | None) -> State:
    """To the next exercise of this page's kind, or else back."""
    following = () if about is None else (Route(state.page.name, about),)
    return state._replace(trail=(*state.trail[:-1], *following))
