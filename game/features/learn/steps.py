"""The learning path: its steps in order, and which of them a player has finished.

It reads only the settings, so that home can name the next step at start-up.
"""

from game.app import routes
from game.app.state import State
from game.app.world import World
from game.core.twists import TWISTS
from game.features.home import DoorNote
from game.features.learn import ChapterScreen, LessonScreen
from game.features.puzzles import LadderScreen
from game.storage.settings import Settings
from game.ui.i18n import Words

GUIDED = "guided"  # the guided round
LESSONS = ("crossing", "last-place", "full-line", "opening", "bet", "last-tiles")
TECHNIQUES = ("one-left", "filled", "think-ahead")
CHAPTERS = (*TECHNIQUES, *TWISTS)  # the lessons on puzzles
STEPS = (GUIDED, *LESSONS, *CHAPTERS)

# Each step's bit in `Settings.lessons`, for good. Bits 9 to 23 are kept for twists.
_BITS = {
    "crossing": 0,
    "last-place": 1,
    "full-line": 2,
    "opening": 3,
    "bet": 4,
    "last-tiles": 5,
    "one-left": 6,
    "filled": 7,
    "think-ahead": 8,
    **{kind: 9 + number for kind, number in TWISTS.items()},
}
_TITLES = {GUIDED: "mode.tutorial", "": "mode.ladder"}  # after the last step comes the ladder


def is_done(settings: Settings, step: str) -> bool:
    return settings.learned if step == GUIDED else bool(settings.lessons >> _BITS[step] & 1)


def with_done(settings: Settings, step: str) -> Settings:
    if step == GUIDED:
        return settings._replace(learned=True)
    return settings._replace(lessons=settings.lessons | 1 << _BITS[step])


def next_step(settings: Settings) -> str:
    """The first step that is not done. Empty at the end of the path."""
    return next((step for step in STEPS if not is_done(settings, step)), "")


def after(step: str) -> str:
    """The step that follows, whether or not it is done."""
    return (*STEPS, "")[STEPS.index(step) + 1]


def route_of(step: str) -> routes.Route:
    """The page of any step but the guided round, which is a match."""
    if step in CHAPTERS:
        return ChapterScreen(step)
    return LessonScreen(step) if step else LadderScreen()


def title(t: Words, step: str) -> str:
    return t(_TITLES.get(step, f"twist.{step}" if step in TWISTS else f"lessons.{step}"))


def up_next(t: Words, step: str) -> str:
    """Such as "Next: A full line"."""
    return t("learn.next", title=title(t, step))


def note(t: Words, settings: Settings) -> str:
    """For the door on home."""
    return up_next(t, next_step(settings))


def open_lesson(state: State, world: World, step: str) -> State:
    return state.go(route_of(step))


HOME_NOTE = DoorNote("learn", lambda state, _: note(state.t, state.settings))
