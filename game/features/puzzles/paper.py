"""A sheet of six puzzles to print: choosing it, making it, and the page that shows it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.ai.puzzles import make_puzzle
from game.app.actions import reads, repeatable
from game.app.effects import Print
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.puzzle import Puzzle
from game.core.puzzle_names import LEVELS, PAPER_TWISTS, PuzzleName
from game.features.puzzles import PaperScreen
from game.features.puzzles.markup.paper import paper_screen
from game.slices import Sliced
from game.ui.markup import Markup

_ON_SHEET = 6
_FIRST_RUNG = 90_001  # far from any that a climber of the ladder will meet
_SHEETS = 1000  # of each level and twist


class Printed(NamedTuple):
    sheet: PaperScreen | None = None
    puzzles: tuple[Puzzle, ...] = ()


def _sheet(state: State) -> PaperScreen:
    sheet = state.route(PaperScreen)
    is_known = sheet.level in LEVELS and sheet.twist in PAPER_TWISTS and 0 < sheet.number <= _SHEETS
    return sheet if is_known else PaperScreen("plain", 1, 1)


def names_on(sheet: PaperScreen) -> list[PuzzleName]:
    first = _FIRST_RUNG + _ON_SHEET * (sheet.number - 1)
    return [PuzzleName(sheet.level, first + index, sheet.twist) for index in range(_ON_SHEET)]


def _ready(state: State) -> tuple[Puzzle, ...]:
    printed = state.get(Printed)
    return printed.puzzles if printed.sheet == _sheet(state) else ()


def _take_sheet(state: State, world: World, printed: Printed) -> State:
    return state.put(printed)


def _make_sheet(sheet: PaperScreen) -> Sliced[Printed]:
    puzzles = []
    for name in names_on(sheet):
        puzzles.append((yield from make_puzzle(name)))
    return Printed(sheet, tuple(puzzles))


def _jobs(state: State, world: World) -> Iterator[Job]:
    if not _ready(state):
        yield job(_take_sheet, _sheet(state), partial(_make_sheet, _sheet(state)))


def _choose_level(state: State, world: World, level: int) -> State:
    return state.go_instead(PaperScreen(_sheet(state).twist, level, 1))


def _choose_twist(state: State, world: World, twist: str) -> State:
    return state.go_instead(PaperScreen(twist, _sheet(state).level, 1))


@repeatable
def _turn_sheet(state: State, world: World) -> State:
    sheet = _sheet(state)
    return state.go_instead(PaperScreen(sheet.twist, sheet.level, sheet.number % _SHEETS + 1))


def _print_sheet(state: State, world: World) -> State:
    return state.do(Print()) if _ready(state) else state


def _show(state: State, world: World) -> Markup:
    sheet, prints = _sheet(state), not world.abilities().in_app
    return paper_screen(
        state.t, sheet.level, sheet.twist, sheet.number, _ready(state), prints=prints
    )


PAPER = Page(
    _show,
    {
        "level": reads(int, _choose_level),
        "twist": _choose_twist,
        "next-sheet": _turn_sheet,
        "confirm": _print_sheet,
    },
    about_puzzle=lambda *_: True,
    keeps=(Printed,),
    jobs=_jobs,
)
