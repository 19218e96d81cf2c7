"""The screens that are stepped through: an exercise, and somebody else's round."""

from typing import NamedTuple

from game.core.model import Guess, Move, parts_of
from game.core.view import View
from game.features.play.markup import at_board, move_list, panel, plain_prompt, side_card
from game.features.play.markup.panel import read_back
from game.ui import phrases
from game.ui.board.scene import Scene, board
from game.ui.frame import Layout, is_upright, tabletop
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.phrases import say_move
from game.ui.widgets import actions, bar, button, confirm, icon_button, progress_bar, titles


class Task(NamedTuple):
    title: str
    subtitle: str
    text: str  # what to do, or once it is done, how it went; empty while that is worked out
    reply: str = ""  # to the last try
    onward: str = ""  # the main button, once it is done
    waiting: bool = False  # for the price of a try
    more: bool = False  # the reply has a next sentence


def _read_try(t: Words, scene: Scene) -> str:
    """With no price, since a try is free."""
    if moves := scene.draft.moves:
        return " ".join(say_move(t, move) for move in moves)
    return read_back(t, scene.draft, questions=scene.questions)


def _task_words(t: Words, task: Task, scene: Scene) -> Child:
    if task.waiting or not task.text:
        said: Child = progress_bar(t)
    else:
        said = el("p.say", _read_try(t, scene) if any(scene.draft) else task.reply)
    return el(classes("p.lesson.task", done=task.onward), task.text), el("div.prompt", said)


def exercise_screen(
    t: Words, layout: Layout, name: str, task: Task, scene: Scene, aids: panel.Aids
) -> Markup:
    top = bar(t, titles(task.title, task.subtitle))
    if task.onward:
        scene = scene._replace(live=False)
        controls = actions(confirm(task.onward))
    else:
        main = confirm(t("retry.try"), ready=bool(scene.draft.moves))
        show = button("show-answer", t("retry.more" if task.more else "retry.show"))
        controls = actions(show, main, panel.undo(t, possible=aids.undoable))
    scene = scene._replace(standing=None)
    return at_board(t, layout, top, scene, _task_words(t, task, scene), controls, name=name)


def _last_slip(view: View) -> Guess | None:
    """The last move, if it was a slip."""
    slip = view.slips[-1] if view.slips else None
    return slip.guess if slip and slip.before == len(view.turns) else None


def say_last_move(t: Words, view: View) -> str:
    if slip := _last_slip(view):
        return t("replay.slip", cell=slip.cell, colour=slip.colour)
    return phrases.say_turn(t, view.turns[-1]) if view.turns else t("replay.start")


def replay_screen(
    t: Words, layout: Layout, name: str, view: View, total: int, *, puzzle: bool
) -> Markup:
    moves: list[Move] = view.moves
    step, slip = len(moves), _last_slip(view)
    scene = Scene(
        view,
        lit=(parts_of(moves[-1])[0],) if moves else (),
        suggested=(slip,) if slip else (),
        fresh=int(bool(moves) and not slip),
        questions=not puzzle,
        reserve=False,
    )
    title = titles(el("bdi", name), t("replay.move", number=step, total=total))
    back = icon_button(
        "step", "back", t("replay.back"), data_value=str(step - 1), aria_disabled=not step or None
    )
    side = side_card(t("moves.title"), move_list(t, view))
    return tabletop(
        "replay",
        layout,
        bar(t, title),
        board(t, scene, wide=not is_upright(layout)),
        plain_prompt(say_last_move(t, view), "prompt.roomy"),
        actions(back, confirm(t("replay.next" if step < total else "replay.done"))),
        side=side if layout == "desk" else None,
    )
