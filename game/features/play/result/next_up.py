"""What a result offers next: a daily that is still open, and the calendar."""

from game.app.state import State
from game.app.world import World
from game.features.play.result import frame
from game.match.dates import dated_id
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import days
from game.ui.markup import Markup
from game.ui.words import puzzle_words


def _today(state: State, world: World, mode: Mode) -> Markup | None:
    t, today = state.t, dated_id(mode, world.today)
    match = world.reader.load(today)
    if (match and match.over) or (not match and today in state.settings.spent_days):
        return None
    puzzle = mode.puzzle_name(match.variant if match else mode.variant_of_day(world.today))
    note = (puzzle and puzzle_words.twist(t, puzzle)) or t(f"mode.{mode.name}-note")
    return frame.door(mode.button, "play", t(f"next.{mode.name}"), note)


def _yesterday(state: State, world: World, mode: Mode) -> Markup | None:
    streak = days.streak_to_save(world.reader, mode, world.today, world.offset_now)
    title, note = state.t(f"make-up.{mode.name}"), state.t("make-up.note", count=streak)
    return frame.door("make-up", "undo", title, note, mode.name) if streak else None


def door(state: State, world: World) -> Markup | None:
    """The first that is open of this daily's yesterday and today, and then the other's."""
    dailies = [mode for mode in MODES.values() if mode.dated]
    dailies.sort(key=lambda mode: mode is not state.playing.mode)
    doors = (offer(state, world, mode) for mode in dailies for offer in (_yesterday, _today))
    return next(filter(None, doors), None)


def calendar_door(state: State, world: World, action: str = "confirm") -> Markup:
    t, mode = state.t, state.playing.mode
    streak = days.streak(world.reader, mode, world.today, world.offset_now).current
    note = t("home.streak", count=streak) if streak else ""
    value = None if action == "confirm" else mode.name
    return frame.door(action, "calendar", t("daily.calendar"), note, value, half=True)


def late_note(state: State, world: World) -> str:
    """Whether a daily that was solved after its day counts for the streak."""
    match = state.playing
    if not match.daily or match.daily.on_time or match.round.gave_up:
        return ""
    made_up = days.would_count(world.reader, match.mode, match.daily, match.started)
    return state.t("daily.made-up" if made_up else "daily.late")
