"""What the pages with an exercise share: a board that takes moves, with no pencil or typing."""

from typing import NamedTuple

from game.app.effects import Focus
from game.app.state import State
from game.features.play import board, panel
from game.features.play.decode_markup import at_board
from game.features.play.read_back import read_back
from game.ui.board.scene import Scene
from game.ui.frame import Layout
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.widgets import actions, bar, button, confirm, heading, progress_bar
from game.ui.words.phrases import asked


class Task(NamedTuple):
    title: str
    subtitle: str
    text: str  # what to do, or once it is done, how it went; empty while that is worked out
    reply: str = ""  # to the last try
    onward: str = ""  # the main button, once it is done
    waiting: bool = False  # for the price of a try
    more: bool = False  # the reply has a next sentence


def _read_back(t: Words, scene: Scene) -> str:
    """With no price, since a try is free."""
    if moves := scene.draft.moves:
        return " ".join(asked(t, move) for move in moves)
    return read_back(t, scene.draft, questions=scene.questions)


def _words(t: Words, task: Task, scene: Scene) -> Child:
    if task.waiting or not task.text:
        said: Child = progress_bar(t)
    else:
        said = el("p.say", _read_back(t, scene) if any(scene.draft) else task.reply)
    return el(classes("p.lesson.task", done=task.onward), task.text), el("div.prompt", said)


def exercise(
    t: Words, layout: Layout, name: str, task: Task, scene: Scene, aids: panel.Aids
) -> Markup:
    top = bar(t, (heading(task.title), el("p", task.subtitle)))
    if task.onward:
        scene = scene._replace(live=False)
        controls = actions(confirm(task.onward))
    else:
        main = confirm(t("retry.try"), ready=bool(scene.draft.moves))
        show = button("show-answer", t("retry.more" if task.more else "retry.show"))
        controls = actions(show, main, panel.undo(t, possible=aids.undoable))
    scene = scene._replace(standing=None)
    return at_board(t, layout, top, scene, _words(t, task, scene), controls, name=name)


CONTROLS = {
    name: board.CONTROLS[name] for name in ("colour", "line", "cell", "drop", "clear", "undo")
}


def finished(state: State) -> State:
    """The board takes no more moves, so the keys go to the main button."""
    return state.do(Focus('[data-action="confirm"]'))
