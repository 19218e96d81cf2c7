"""A puzzle that is over: how it went, its key step, and what comes next."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from game.ai.proofs import Proof
from game.app import starting
from game.app.actions import positional
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import CELLS, Cell
from game.core.puzzle_names import PuzzleName
from game.core.round import Round
from game.core.view import View
from game.features.home import CalendarScreen
from game.features.play import audience, explanations
from game.features.play.markup.results import code_picture, door, result_screen
from game.features.play.round_over import calendar_door, late_note, next_door
from game.features.puzzles import more
from game.features.puzzles.dialogs import IN_PUZZLE
from game.features.puzzles.ladder import next_rung, play_rung
from game.features.puzzles.making import play_again
from game.features.puzzles.markup import badges
from game.modes.puzzle import name_of
from game.ui import puzzle_words
from game.ui.i18n import Words
from game.ui.markup import Child, Markup
from game.ui.widgets import confirm

# None is a coloured square, which could be taken for a cube of the code.
_EMOJI = {"clean": "✅", "hinted": "💡", "slipped": "❌", "unplayed": "➖"}


class _Key(NamedTuple):
    proof: Proof


def _how_it_went(played: Round, cell: Cell) -> str:
    """A slip outweighs a hint. A cube that was shown, or never found, is unplayed."""
    view = played.view
    if any(slip.guess.cell == cell for slip in view.slips):
        return "slipped"
    if cell in played.hinted:
        return "hinted"
    return "clean" if cell in view.placed[len(view.placed) - len(view.turns) :] else "unplayed"


def _faults(t: Words, played: Round) -> str:
    """Such as "1 slip and 2 hints". An older save does not know how many hints it took."""
    slips = t("slips", count=played.view.score) if played.view.score else ""
    hints = t("puzzle.hints", count=played.hints) if played.hinted else t("puzzle.some-hints")
    return t.join([part for part in (slips, hints if played.helped else "") if part])


def _headline(t: Words, played: Round) -> str:
    if played.gave_up:
        return t("round.gave-up.you")
    faults = _faults(t, played)
    key = "puzzle.solved" if faults else "puzzle.flawless"
    said = t(f"{key}-in", time=puzzle_words.clock(played.seconds)) if played.seconds else t(key)
    return t("puzzle.with-faults", solved=said, faults=faults) if faults else said


def share_text(state: State, world: World) -> str:
    """It tells how each cell went, and nothing of its colour or of the order of play."""
    t, match = state.t, state.playing
    name, played = name_of(match.variant), match.round
    title, twist = puzzle_words.title(t, name), puzzle_words.twist(t, name) if name.day else ""
    title = f"{title} ({twist})" if twist else title
    said = [f"Nine Cubes. {title}", _headline(t, played)]
    said = [t("share.gave-up", title=title)] if played.gave_up else said
    late = [t("share.late")] if match.daily and not match.daily.on_time else []
    cells = [_EMOJI[_how_it_went(played, cell)] for cell in CELLS]
    return "\n".join([*said, *late, *("".join(cells[row : row + 3]) for row in (0, 3, 6))])


def _tomorrow(t: Words, name: PuzzleName, world: World) -> str:
    if name.day != world.today:
        return ""
    twist = puzzle_words.twist(t, PuzzleName.daily(world.today + timedelta(1)))
    return t("puzzle.tomorrow", twist=twist) if twist else t("puzzle.tomorrow-plain")


@positional
def _go_on(state: State, world: World) -> State:
    """From a daily to its calendar, from a rung to the next, and from a replay to the first try."""
    match, name = state.playing, name_of(state.playing.variant)
    if not match.mode.recorded:
        return state.show(starting.of_puzzle(state, world, name))
    if name.day:
        return state.jump(CalendarScreen("puzzle"))
    return play_rung(state, world, next_rung(world.reader, name.level, name.twist))


def _what_next(state: State, world: World) -> tuple[list[str], Child, Child]:
    """The lines under the headline, the doors, and the buttons."""
    t, match = state.t, state.playing
    name, is_daily = name_of(match.variant), bool(match.daily)
    again = door("play-again", "again", t("puzzle.again"), value=match.id, half=is_daily)
    if not match.mode.recorded:
        return [t("puzzle.again-note")], again, confirm(t("puzzle.first-try"))
    friends = audience.audience_of(state, world)
    verdict, table = friends.verdict(state, world), friends.door(state, world)
    if is_daily:
        lines = [verdict, late_note(state, world), _tomorrow(t, name, world)]
        doors = table, next_door(state, world), calendar_door(state, world), again
        return lines, doors, friends.buttons(state, world, "main")
    onward = confirm(t("daily.calendar" if name.day else "puzzle.next-rung"))
    return [verdict], (table, again), (friends.buttons(state, world, "plain"), onward)


def _take_key(state: State, world: World, step: tuple[View, Proof]) -> State:
    return state.put(_Key(step[1]))


def _jobs(state: State, world: World) -> Iterator[Job]:
    """Finding the key step takes several times as long as a tap, so the result does not wait."""
    if state.find(_Key) is None:
        variant = state.playing.variant
        yield job(_take_key, variant, partial(explanations.find_key, variant))


def _show(state: State, world: World) -> Markup:
    t, match, played = state.t, state.playing, state.playing.round
    lines, doors, buttons = _what_next(state, world)
    key = state.find(_Key)
    key_line = explanations.key_line(t, key.proof) if key else "…"
    others = more.after(t, name_of(match.variant))
    feat = "" if played.gave_up or _faults(t, played) else "under"
    return result_screen(
        t,
        match.table,
        code_picture(
            t, match.sheet(0), feat, badges([_how_it_went(played, cell) for cell in CELLS])
        ),
        _headline(t, played),
        lines=lines,
        doors=(door("review", "bulb", t("puzzle.key"), key_line, f"{match.id}:0"), doors, others),
        buttons=buttons,
        score=played.view.score,
    )


RESULT = Page(
    _show,
    {"confirm": _go_on, "play-again": play_again, **audience.controls(share_text), **IN_PUZZLE},
    keeps=(_Key,),
    prepare=audience.prepare,
    jobs=_jobs,
    typed=audience.edit_field,
)
