"""A position to think about, away from any match: in a lesson, or from a past round."""

from typing import NamedTuple

from game.ui.board import Scene
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classed, el
from game.ui.read_back import read_back
from game.ui.screens import panel
from game.ui.screens.decode import at_board
from game.ui.screens.frame import Layout
from game.ui.widgets import actions, bar, button, confirm, heading, thinking


class Task(NamedTuple):
    title: str
    subtitle: str
    text: str  # what to do, or once it is done, how it went; empty while that is worked out
    reply: str = ""  # to the last try
    onward: str = ""  # the main button, once it is done
    waiting: bool = False  # for the price of a try


def _words(t: Words, task: Task, scene: Scene) -> Child:
    if task.waiting or not task.text:
        said: Child = thinking(t)
    else:
        said = el("p.say", read_back(t, scene.draft) if any(scene.draft) else task.reply)
    return el(classed("p.task", done=task.onward), task.text), el("div.prompt", said)


def exercise(
    t: Words, layout: Layout, name: str, task: Task, scene: Scene, aids: panel.Aids
) -> Markup:
    top = bar(t, (heading(task.title), el("p", task.subtitle)))
    if task.onward:
        scene = scene._replace(live=False)
        controls = actions(confirm(task.onward, settling=aids.settling))
    else:
        main = confirm(t("retry.try"), ready=bool(scene.draft.moves), settling=aids.settling)
        show = button("show-answer", t("retry.show"))
        controls = actions(show, main, panel.undo(t, possible=aids.undoable))
    scene = scene._replace(standing=None)
    return at_board(t, layout, top, scene, _words(t, task, scene), controls, name=name)
