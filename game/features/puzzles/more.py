"""The doors to more puzzles: the ladder, and a sheet to print."""

from game.core.puzzle_names import PuzzleName
from game.features.play.markup.results import door
from game.modes.mode import Mode
from game.modes.puzzle import DAILY_PUZZLE, LADDER
from game.ui.i18n import Words
from game.ui.markup import Child


def doors(t: Words, twist: str = "", level: int = 1) -> Child:
    sheet = f"{twist or 'plain'}:{level}:1"
    return (
        door("ladder", LADDER, t("mode.ladder"), value=twist, half=True),
        door("paper", "print", t("paper.title"), value=sheet, half=True),
    )


def after(t: Words, name: PuzzleName) -> Child:
    """They open on puzzles like the one that has ended."""
    return doors(t, name.ladder, name.grade)


def beside_calendar(t: Words, mode: Mode) -> Child:
    return doors(t) if mode is DAILY_PUZZLE else None
