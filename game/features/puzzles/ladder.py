"""The ladder: four endless levels, plain or with any twist. Progress is read from the saves."""

from itertools import count

from game.app import starting
from game.app.actions import reads
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import LADDER_TWISTS, LEVELS, PuzzleName
from game.features.puzzles import LadderScreen
from game.match.table import PastRound
from game.modes.puzzle import ladder_id
from game.storage.reader import Reader
from game.ui import puzzle_words
from game.ui.i18n import Words
from game.ui.markup import Markup, classes, el
from game.ui.widgets import bar, button, choice, heading, screen

_RUNGS_SHOWN = 3  # behind the next one


def _finished(reader: Reader, level: int, twist: str) -> dict[int, PastRound]:
    """The rungs that are over. A link may have led to any of them."""
    prefix = ladder_id(level, twist)
    rungs = {match.id.removeprefix(prefix): match.rounds for match in reader.summaries(prefix)}
    # The id of a second copy goes on after the number.
    return {int(rung): rounds[0] for rung, rounds in rungs.items() if rung.isdigit() and rounds}


def next_rung(reader: Reader, level: int, twist: str) -> PuzzleName:
    """The lowest that is not over."""
    finished, name = _finished(reader, level, twist), PuzzleName(level, 1, twist)
    lowest = next(rung for rung in count(1) if rung not in finished)
    return name._replace(rung=min(lowest, name.last_rung))


def _rung(t: Words, name: PuzzleName, past: PastRound) -> Markup:
    outcome = t("game.gave-up") if past.score is None else t("slips", count=past.score)
    said = ", ".join([outcome, t("record.helped")] if past.helped else [outcome])
    return button(
        "rung",
        str(name.rung),
        el("span", "★", aria_hidden=True) if past.flawless else None,
        el("span.spoken", f" ({puzzle_words.title(t, name)}: {said})"),
        value=str(name),
        look=classes("rung", solved=past.score is not None),
    )


def _level(t: Words, following: PuzzleName, finished: dict[int, PastRound]) -> Markup:
    grade = following.level
    level, label = puzzle_words.level(t, grade), puzzle_words.rung(t, following)
    behind = range(max(1, following.rung - _RUNGS_SHOWN), following.rung)
    solved = sum(past.score is not None for past in finished.values())
    stars = sum(past.flawless for past in finished.values())
    return el(
        "section.card.level",
        el("div.level-top", el("h2", level), el("span.grade", "●" * grade, aria_hidden=True)),
        el("p.note", t("puzzle.climbed", count=solved, stars=stars))
        if solved
        else el("p.note", t(f"puzzle.level.{grade}-note")),
        el(
            "div.rungs",
            (_rung(t, following._replace(rung=n), finished[n]) for n in behind),
            button(
                "rung", label, el("span.spoken", f" ({level})"), value=str(following), look="main"
            ),
        ),
    )


def _show(state: State, world: World) -> Markup:
    t, reader, twist = state.t, world.reader, state.route(LadderScreen).twist
    twist = twist if twist in LADDER_TWISTS else ""
    options = [(kind, t(f"twist.{kind or 'plain'}")) for kind in LADDER_TWISTS]
    levels = (
        _level(t, next_rung(reader, level, twist), _finished(reader, level, twist))
        for level in LEVELS
    )
    body = (
        choice("twist", t("puzzle.twist"), options, twist),
        el("p.twist-note", t(f"twist.{twist or 'plain'}-note")),
        el("div.levels", levels),
        button("paper", t("paper.title"), value=f"{twist or 'plain'}:1:1"),
    )
    top = bar(t, heading(t("mode.ladder")))
    return screen("ladder", top, el("div.column", body), look="sheet.ladder")


def _choose_twist(state: State, world: World, twist: str) -> State:
    return state.go_instead(LadderScreen(twist))


def open_ladder(state: State, world: World, twist: str) -> State:
    return state.jump(LadderScreen(twist))


def play_rung(state: State, world: World, name: PuzzleName) -> State:
    return state.show(starting.of_puzzle(state, world, name), LadderScreen(name.twist))


LADDER = Page(
    _show,
    {"rung": reads(PuzzleName.parse, play_rung), "twist": _choose_twist},
    about_puzzle=lambda *_: True,
)
