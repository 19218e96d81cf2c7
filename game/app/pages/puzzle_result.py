"""A puzzle that is over, and the menu from which any puzzle can be sent."""

from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.pages import group_link, naming, sharing, timer
from game.app.pages.ladder import PlayRung
from game.app.pages.puzzle import IN_PUZZLE
from game.app.state import Route, State
from game.app.world import World
from game.modes.puzzle import DAILY_PUZZLE, name_of
from game.stats import days
from game.stats.ladder import climb
from game.ui import puzzle_words
from game.ui.markup import Markup
from game.ui.screens import puzzle
from game.ui.screens.puzzle_result import result


class GoOn(Message):
    """To the calendar, or to the next rung."""

    positional = True

    def apply(self, state: State, world: World) -> State:
        name = name_of(state.playing.variant)
        if name.day:
            return state._replace(trail=(Route("calendar", DAILY_PUZZLE.name),))
        return PlayRung(str(climb(world.saved, name.level).next)).apply(state, world)


def _result(state: State, world: World) -> sharing.Outgoing:
    match = state.playing
    name, seconds = name_of(match.variant), match.round.seconds
    late = bool(match.daily and not match.daily.on_time)
    text = puzzle_words.share_text(state.t, name, match.sheet(0), seconds, late=late)
    return group_link.outgoing(state, world, text)


def _invitation(state: State, world: World) -> sharing.Outgoing:
    title = puzzle_words.title(state.t, name_of(state.playing.variant))
    return group_link.outgoing(state, world, state.t("puzzle.share.invite", title=title))


def _show(state: State, world: World) -> Markup:
    match, today = state.playing, world.today
    streak = days.streak(world.saved, match.mode, today, world.offset_now) if match.daily else None
    seconds = 0 if match.round.gave_up else match.round.seconds
    name = name_of(match.variant)
    return result(
        state.t,
        match.table,
        name,
        today,
        seconds,
        streak,
        group_link.panel(state, world),
        settling=state.settling,
    )


RESULT = Page(
    _show,
    {"confirm": GoOn, **sharing.controls("result", _result), **IN_PUZZLE},
    typed=naming.typed,
    guarded=True,
)
MENU = Page(
    lambda state, world: puzzle.menu(state.t, state.playing.table, timer=state.settings.timer),
    {
        "timer": timer.ToggleTimer,
        "give-up": opens("give-up"),
        **sharing.controls("puzzle", _invitation),
    },
)
