"""The rules, the guided round and the path of lessons."""

from game.app.feature import Feature, Flow
from game.app.navigation import opens
from game.app.page import page_at
from game.app.routes import MatchScreen, Route
from game.app.state import State
from game.app.world import World
from game.features import home, review
from game.features.puzzles import PuzzleRulesDialog


class RulesScreen(Route):
    page = "path:RULES"


class LearnScreen(Route):
    page = "path:PATH"


class LessonScreen(Route):
    page = "lessons:LESSON"
    lesson: str


class ChapterScreen(Route):
    page = "chapters:CHAPTER"
    chapter: str


def _is_about_puzzle(state: State, world: World) -> bool:
    """The topmost page that is about either game decides."""
    for route in reversed(state.pages):
        if about_puzzle := page_at(state, route).about_puzzle:
            return about_puzzle(state, world)
        if isinstance(route, MatchScreen):
            return state.playing.puzzle is not None
    return False


def _open_rules(state: State, world: World) -> State:
    """Those of the game in hand."""
    return state.go(PuzzleRulesDialog() if _is_about_puzzle(state, world) else RulesScreen())


FEATURE = Feature(
    __name__,
    controls={
        "learn": opens(LearnScreen),
        "lesson": "steps:open_lesson",
        "rules": _open_rules,
        "tutorial": "guided:begin_guided_round",
    },
    flows={"tutorial": Flow(pages={"decode": "guided:GUIDED", "round-over": "guided:END"})},
    fills=(home.NOTES.fill("steps:HOME_NOTE"), review.LESSON_TITLES.fill("steps:title")),
)
