"""Home, and its dialogs about the games under way."""

from game.app import notices, starting
from game.app.actions import Control
from game.app.jobs import Job
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.home import NOTES, REMINDERS, GamesDialog, LeaveDialog, games
from game.features.home.markup import Visit, home
from game.features.home.today import today_of
from game.modes import MODES
from game.ui.markup import Markup
from game.ui.widgets import question


def _resume(state: State, world: World) -> State:
    match = games.resumable(games.listed(world))
    return state.show(match) if match else state.go_home()


def _abandon(state: State, world: World) -> State:
    return state.close_dialog().do(starting.leave(state.route(LeaveDialog).match_id))


def _show(state: State, world: World) -> Markup:
    has_played, reminders = world.reader.any_round(), notices.update_offer(state, world)
    if has_played:
        reminders += [each for remind in REMINDERS for each in remind(state, world)]
    visit = Visit(
        not (state.settings.learned or has_played),
        {mode: today_of(state, world, mode) for mode in MODES.values() if mode.dated},
        games.on_home(state.t, games.waiting(state, world)),
        {note.door: note.text(state, world) for note in NOTES},
        reminders,
    )
    return home(state.t, visit)


def _jobs(state: State, world: World) -> list[Job]:
    return [job for note in NOTES for job in note.jobs(state, world)]


_OF_GAMES: dict[str, Control] = {"confirm": _resume, "ask-leave": opens(LeaveDialog)}

HOME = Page(_show, {**_OF_GAMES, "games": opens(GamesDialog)}, jobs=_jobs)
GAMES = Page(lambda state, world: games.all_games(state.t, games.waiting(state, world)), _OF_GAMES)
LEAVE = Page(lambda state, world: question(state.t, "leave"), {"confirm": _abandon})
