"""Home, and its dialogs about the games under way."""

from game.app import circles, notices, routes, starting
from game.app.actions import Control
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.home import games
from game.features.home.markup import Visit, home
from game.features.home.today import today_of
from game.modes import MODES
from game.ui.markup import Markup
from game.ui.widgets import button, question


def _resume(state: State, world: World) -> State:
    match = games.resumable(games.listed(world))
    return state.show(match) if match else state.go_home()


def _resume_mode(state: State, world: World, mode: str) -> State:
    match = starting.in_play(world, MODES[mode])
    return state.show(match) if match else state.go_home()


def _begin_another(state: State, world: World) -> State:
    return starting.begin(state, world, MODES[state.route(routes.NewGame).mode])


def _abandon(state: State, world: World) -> State:
    return state.close_dialog().do(starting.leave(state.route(routes.Leave).match_id))


def _show(state: State, world: World) -> Markup:
    has_played, reminders = world.reader.any_round(), notices.update_offer(state, world)
    if has_played:
        reminders += notices.backup_reminder(state, world)
    visit = Visit(
        state.settings,
        has_played,
        {mode: today_of(state, world, mode) for mode in MODES.values() if mode.dated},
        games.on_home(state.t, games.waiting(state, world)),
        circles.note(state, world),
        reminders,
    )
    return home(state.t, visit)


def _ask_about_new_game(state: State, world: World) -> Markup:
    resume = button("resume", state.t("home.resume"), value=state.route(routes.NewGame).mode)
    return question(state.t, "new-game", other=resume)


_OF_GAMES: dict[str, Control] = {"confirm": _resume, "ask-leave": opens(routes.Leave)}

HOME = Page(_show, {**_OF_GAMES, "games": opens(routes.Games)}, jobs=circles.jobs)
GAMES = Page(lambda state, world: games.all_games(state.t, games.waiting(state, world)), _OF_GAMES)
NEW_GAME = Page(_ask_about_new_game, {"confirm": _begin_another, "resume": _resume_mode})
LEAVE = Page(lambda state, world: question(state.t, "leave"), {"confirm": _abandon})
