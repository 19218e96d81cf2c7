"""What every lesson shares: its heading, its end, and the way to the next step of the path."""

from game.app.state import State
from game.features.learn import LearnScreen, steps
from game.features.play.markup.stepping import Task
from game.ui.i18n import Words

EXERCISES = 3  # in each lesson


def task(t: Words, step: str, number: int, text: str) -> Task:
    subtitle = t("lessons.progress", number=number, total=EXERCISES)
    return Task(steps.title(t, step), subtitle, text)


def is_on_path(state: State) -> bool:
    """A lesson that was opened from elsewhere, such as a review, leads back there."""
    return state.pages[-2:-1] == (LearnScreen(),)


def praise(state: State, step: str, number: int, remark: str) -> Task:
    t = state.t
    label = t("review.next")
    if number == EXERCISES:
        following = steps.up_next(t, steps.after(step))
        label = following if is_on_path(state) else t("retry.done")
    return task(t, step, number, f"{t('lessons.right')} {remark}")._replace(onward=label)


def tick_off(state: State, step: str, number: int) -> State:
    """The last exercise ticks the lesson off."""
    if number < EXERCISES:
        return state
    return state.with_settings(steps.with_done(state.settings, step))


def leave(state: State, step: str) -> State:
    """From a finished lesson."""
    if is_on_path(state):
        return state.go_instead(steps.route_of(steps.after(step)))
    return state.go_back()
