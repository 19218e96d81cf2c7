"""The ladder's four endless levels, and the record of puzzles. Both are read from the saves."""

from itertools import count

from game.app import starting
from game.app.actions import reads
from game.app.navigation import opens
from game.app.page import Page
from game.app.reading import reading_first
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import LADDER_TWISTS, LEVELS, PuzzleName
from game.core.twists import TWISTS
from game.features.puzzles import LadderScreen
from game.features.puzzles.markup.progress import (
    PuzzleRecord,
    ladder_screen,
    record_screen,
)
from game.match.table import PastRound
from game.modes.puzzle import DAILY_PUZZLE, LADDER, ladder_id, name_of
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.ui.markup import Markup


def _find_finished(reader: Reader, level: int, twist: str) -> dict[int, PastRound]:
    """The rungs that are over. A link may have led to any of them."""
    prefix = ladder_id(level, twist)
    rungs = {match.id.removeprefix(prefix): match.rounds for match in reader.summaries(prefix)}
    # The id of a second copy goes on after the number.
    return {int(rung): rounds[0] for rung, rounds in rungs.items() if rung.isdigit() and rounds}


def next_rung(reader: Reader, level: int, twist: str) -> PuzzleName:
    """The lowest that is not over."""
    finished, name = _find_finished(reader, level, twist), PuzzleName(level, 1, twist)
    lowest = next(rung for rung in count(1) if rung not in finished)
    return name._replace(rung=min(lowest, name.last_rung))


def _show(state: State, world: World) -> Markup:
    reader, twist = world.reader, state.route(LadderScreen).twist
    twist = twist if twist in LADDER_TWISTS else ""
    levels = {
        next_rung(reader, level, twist): _find_finished(reader, level, twist) for level in LEVELS
    }
    return ladder_screen(state.t, twist, levels)


def _choose_twist(state: State, world: World, twist: str) -> State:
    return state.go_instead(LadderScreen(twist))


def open_ladder(state: State, world: World, twist: str) -> State:
    return state.jump(LadderScreen(twist))


def play_rung(state: State, world: World, name: PuzzleName) -> State:
    return state.show(starting.of_puzzle(state, world, name), LadderScreen(name.twist))


RUNGS = Page(
    _show,
    {"rung": reads(PuzzleName.parse, play_rung), "twist": _choose_twist},
    about_puzzle=lambda *_: True,
)


def _first_tries(reader: Reader) -> list[tuple[PuzzleName, PastRound]]:
    return [
        (name_of(match.variant), match.rounds[0])
        for mode in (DAILY_PUZZLE, LADDER)
        for match in reader.summaries(f"{mode.name}-")
        if match.rounds and match.id == root_of(match.id)
    ]


def puzzle_record(reader: Reader) -> PuzzleRecord:
    tries = _first_tries(reader)
    solved = [(name, past) for name, past in tries if past.score is not None]
    flawless = [name.twists for name, past in solved if past.flawless]
    times: list[list[int]] = [[] for _ in range(7)]
    for name, past in solved:
        if name.day and past.seconds:
            times[name.day.weekday()].append(past.seconds)
    twists = [sum(kind in kinds for kinds in flawless) for kind in TWISTS]
    return PuzzleRecord(len(tries), len(solved), len(flawless), times, twists)


_RECORD = Page(
    lambda state, world: record_screen(state.t, puzzle_record(world.reader)),
    {"twist": opens(LadderScreen)},
    about_puzzle=lambda *_: True,
)
RECORD = reading_first(_RECORD, "puzzle-record", "puzzle-record.title")
