"""Home, and its questions about the games under way."""

from game.app import notices, routes, starting
from game.app.effects import Leave
from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.home import games
from game.features.home import markup as home
from game.match.dates import dated_id
from game.match.match import Match
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import activity, days
from game.ui.markup import Markup
from game.ui.widgets import button, question


def _resumable(matches: list[Match]) -> Match | None:
    """The latest match in which it is somebody's turn here. A rematch stands for its duel."""
    rematched = {match.follows for match in matches}
    return next((m for m in matches if m.stage != "waiting" and m.id not in rematched), None)


class Resume(Message):
    mode: str  # empty for any

    def apply(self, state: State, world: World) -> State:
        if self.mode:
            match = starting.in_play(world, MODES[self.mode])
        else:
            match = _resumable(world.reader.under_way())
        return state.show(match) if match else state.go_home()


class BeginAnother(Message):
    def apply(self, state: State, world: World) -> State:
        return starting.begin(state, world, MODES[state.route(routes.NewGame).mode])


class Abandon(Message):
    def apply(self, state: State, world: World) -> State:
        return state.close_dialog().do(Leave(state.route(routes.Leave).match_id))


def _today(world: World, mode: Mode) -> home.Today:
    played = world.reader.load(dated_id(mode, world.today))
    streak = days.streak(world.reader, mode, world.today, world.offset_now)
    return home.Today(played.sheet(0) if played and played.rounds else None, streak.current)


def _show(state: State, world: World) -> Markup:
    def described(match: Match) -> games.Game:
        return games.described(state.t, match.table, world.clock_at(match.started))

    under_way, has_played = world.reader.under_way(), activity.has_rounds(world.reader)
    resume, last_id = _resumable(under_way), state.settings.last_game
    last = world.reader.load(last_id) if last_id else None
    reminders = notices.update_offer(state, world)
    if has_played:
        reminders += notices.backup_reminder(state, world)
    visit = home.Visit(
        [described(match) for match in under_way],
        resume and described(resume),
        described(last) if last and last.done and not last.left else None,
        state.settings.learned or has_played,
        {mode: _today(world, mode) for mode in MODES.values() if mode.dated},
        reminders,
    )
    return home.home(state.t, visit)


def _ask_about_new_game(state: State, world: World) -> Markup:
    resume = button("resume", state.t("home.resume"), value=state.route(routes.NewGame).mode)
    return question(state.t, "new-game", other=resume)


HOME = Page(_show, {"confirm": Resume, "ask-leave": opens(routes.Leave)})
NEW_GAME = Page(_ask_about_new_game, {"confirm": BeginAnother, "resume": Resume})
LEAVE = Page(
    lambda state, world: question(state.t, "leave"),
    {"confirm": Abandon},
)
