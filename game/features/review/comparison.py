"""A round and Master's try at it, side by side, a move at a time."""

from game.core.model import parts_of
from game.core.view import View
from game.features.review.review_move import stepper
from game.features.review.study import Study
from game.ui import phrases
from game.ui.board.scene import Scene, board
from game.ui.frame import Layout
from game.ui.i18n import Words
from game.ui.markup import Markup, el, strip_attribute
from game.ui.widgets import bar, heading, screen


def length(study: Study, master: View) -> int:
    return max(len(study.view.turns), len(master.turns))


def latest(t: Words, view: View, step: int) -> str:
    """What a round's move of that number found."""
    if step <= len(view.turns):
        return phrases.say_turn(t, view.turns[step - 1])
    return t("review.finished" if view.solved else "review.stopped")


def _half(t: Words, name: str, whole: View, step: int) -> Markup:
    view = whole.before(step)
    lit = parts_of(view.turns[-1].move)[:1] if step <= len(whole.turns) else ()
    drawn = board(t, Scene(view, None, lit=lit, reserve=False))
    picture = strip_attribute(strip_attribute(drawn, "role", "button"), "tabindex", "-1")
    title = el("h2", el("span", name), " · ", el("span.spent", t("points", count=view.score)))
    caption = el("div.told", title, el("p", latest(t, whole, step)))
    return el("section.half", el("div.board-room", picture, aria_hidden=True), caption)


def comparison(t: Words, layout: Layout, study: Study, master: View) -> Markup:
    step, total = study.step, length(study, master)
    title = heading(t("review.title")), el("p", t("review.move", number=step, total=total))
    halves = _half(t, study.name, study.view, step), _half(t, t("level.master"), master, step)
    parts = bar(t, title), el("div.halves", halves), stepper(t, step, total)
    return screen("review-master", parts, look="comparison", data_shape=layout)
