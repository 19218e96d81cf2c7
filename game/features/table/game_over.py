"""The end of a game."""

from collections.abc import Iterator

from game.app import starting
from game.app.actions import bind, positional
from game.app.jobs import Job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play import RESULT_DOORS, audience, ending
from game.features.play.markup.ending import ending_screen
from game.features.play.menu import IN_MATCH, controls_of
from game.features.play.round_over import other_doors
from game.features.play.words import share_text
from game.features.table import SetupScreen
from game.features.table.markup import ORDERS, evening_advice, offer_order
from game.features.table.seating import Past, read_past_later, remember, suggest_handicaps
from game.match.seats import Players
from game.stats import people
from game.ui.markup import Child, Markup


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
            race=match.race,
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


@positional
def _play_in_order(state: State, world: World, race: bool) -> State:
    """A rematch in the other order of play, which set-up then remembers."""
    state = state.with_settings(state.settings._replace(race=race))
    state = _rematch(state, world, _players(state))
    return state.with_match(state.playing._replace(race=race)) if state.in_match else state


def _offer(state: State) -> Child:
    """Another rematch: a fairer one, or after these players' first match, the other order."""
    t, match, tally = state.t, state.playing, state.get(ending.Counted).tally
    is_first = match.over and tally and tally.games == len(match.winners)
    advice = evening_advice(t, match.mode, _players(state), _suggest(state), t("even.rematch"))
    return advice or (offer_order(t, not match.race) if is_first and match.mode.can_race else None)


def _show(state: State, world: World) -> Markup:
    share = None
    if state.playing.mode.holds_code:
        share = audience.audience_of(state, world).buttons(state, world, "plain")
    tally, doors = state.get(ending.Counted).tally, (other_doors(state), _offer(state))
    return ending_screen(state.t, state.table, tally, doors=doors, share=share)


def _jobs(state: State, world: World) -> Iterator[Job]:
    yield from ending.jobs(state, world)
    yield from read_past_later(state, world)


GAME_OVER = Page(
    _show,
    {
        "confirm": _leave_game,
        "even-out": _play_even_rematch,
        **{action: bind(_play_in_order, race) for race, action in ORDERS.items()},
        **audience.controls(lambda state, world: share_text(state.t, state.table, None)),
        **controls_of(RESULT_DOORS),
        **IN_MATCH,
    },
    keeps=(Past, ending.Counted),
    prepare=ending.prepare,
    jobs=_jobs,
    typed=audience.edit_field,
)
