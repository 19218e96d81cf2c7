"""The end of a game."""

from game.app import starting
from game.app.actions import positional
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play.markup.results import game_over
from game.features.play.menu import IN_MATCH, note_last_game
from game.features.table import SetupScreen
from game.features.table.markup import evening_advice
from game.features.table.seating import Past, read_past_later, remember, suggest_handicaps
from game.match.seats import Players
from game.stats import people
from game.ui.markup import Markup


def _players(state: State) -> Players:
    """Under today's names."""
    return people.Names(state.settings.renamings).players_of(state.playing)


def _rematch(state: State, world: World, players: Players) -> State:
    """The same people again, with the next seat hiding first.

    At a shared device a child keeps the coach, like the rest of a handicap. Others ask again.
    """
    match, mode = state.playing, state.playing.mode
    if not people.are_distinct(players):  # two of them have been merged into one person since
        settings = remember(state.settings, mode, players)
        return state.with_settings(settings).jump(SetupScreen(mode.name))
    return state.show(
        starting.new_match(world, mode)._replace(
            players=tuple(p._replace(coach=p.coach and mode.shared) for p in players),
            first_coder=match.order.coder(len(match.rounds)),
            wins_needed=match.wins_needed,
            level=match.level,
        )
    )


@positional
def _leave_game(state: State, world: World) -> State:
    match = state.playing
    if match.over:
        return _rematch(state, world, _players(state))
    return state.with_match(match.go_on())


def _suggest(state: State) -> Players:
    """A handicap holds for a whole match, so it is suggested only at the end of one."""
    match, players = state.playing, _players(state)
    return suggest_handicaps(state, match.mode, match.level, players) if match.over else players


@positional
def _play_even_rematch(state: State, world: World) -> State:
    state = _rematch(state, world, _suggest(state))
    if not state.in_match:
        return state
    seats = tuple(player._replace(coach=False) for player in state.playing.players)
    return state.with_settings(remember(state.settings, state.playing.mode, seats))


def _show(state: State, world: World) -> Markup:
    t, match = state.t, state.playing
    offer = evening_advice(t, match.mode, _players(state), _suggest(state), t("even.rematch"))
    return game_over(t, state.table, advice=offer)


GAME_OVER = Page(
    _show,
    {"confirm": _leave_game, "even-out": _play_even_rematch, **IN_MATCH},
    keeps=(Past,),
    prepare=note_last_game,
    jobs=read_past_later,
)
