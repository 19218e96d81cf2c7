"""Who plays, in which order, with what help, and for how long.

Every change is kept in the settings, so a reload loses nothing and the next match starts from it.
"""

from game.app import starting
from game.app.actions import Control, bind, reads, repeatable
from game.app.effects import Focus
from game.app.feature import flow_of
from game.app.navigation import go_back, opens
from game.app.page import Page
from game.app.state import Edit, State
from game.app.world import World
from game.features.table import HandicapDialog, SetupScreen
from game.features.table.markup import FEWEST, ORDERS, SetupForm, help_for, seat_names, setup_screen
from game.features.table.seating import (
    Past,
    give_name,
    key_of,
    read_past_later,
    recall,
    remember,
    suggest_handicaps,
)
from game.match.seats import (
    HEAD_START_LIMIT,
    SHOWN_LIMIT,
    Player,
    Players,
    clean_name,
    name_key,
    put_in_seat,
)
from game.modes import DEVIOUS, MODES
from game.modes.mode import SEAT_LIMIT, Mode
from game.stats import people
from game.ui.markup import Markup

_OFFERED = 6  # of the people who have played here


def _mode(state: State) -> Mode:
    return MODES[state.route(SetupScreen).mode]


def _prepare(state: State, world: World) -> State:
    mode = MODES.get(state.route(SetupScreen).mode)
    if mode is None or not flow_of(mode).setup:
        return state.go_home()
    settings, form = state.settings, state.find(SetupForm)
    players = recall(settings, mode)
    if form is None:
        return state.put(SetupForm(players, settings.wins, settings.level))
    own = recall(remember(settings, mode, form.players), mode)
    return state if own == players else state.put(form._replace(players=players))  # another tab's


def _with_form(state: State, form: SetupForm) -> State:
    settings = remember(state.settings, _mode(state), form.players)
    level = settings.level if form.devious else form.level
    settings = settings._replace(wins=form.wins_needed, level=level)
    return state.put(form._replace(taken=None)).with_settings(settings)


def _with_players(state: State, players: Players) -> State:
    return _with_form(state, state.get(SetupForm)._replace(players=players))


def _with_player(state: State, seat: int, player: Player) -> State:
    """Change the help of the player in a seat."""
    return _with_players(state, put_in_seat(state.get(SetupForm).players, seat, player))


def _reseat(state: State, players: Players, focus: str) -> State:
    """Seats are known by their number, so the focus has to follow the player."""
    order = state.t("setup.order", names=", ".join(seat_names(state.t, _mode(state), players)))
    return _with_players(state, players).announce(order).do(Focus(focus))


def _give_name(state: State, world: World, was: Player, name: str) -> Player:
    return give_name(state.settings, people.known_names(world.reader, state.settings), was, name)


def _type_name(state: State, world: World, edit: Edit) -> State:
    seat, players = int(edit.field.removeprefix("player-")), edit.before.get(SetupForm).players
    state = state.with_settings(people.with_names_of(edit.before.settings, state.settings))
    return _with_players(
        state, put_in_seat(players, seat, _give_name(state, world, players[seat], edit.text))
    )


def _focus_name(state: State, world: World, seat: int) -> State:
    return state.do(Focus(f"#field-player-{seat}"))


def _add_player(state: State, world: World, name: str) -> State:
    """Somebody who has played here takes the first seat without a name, if there is one."""
    players = state.get(SetupForm).players
    free = (seat for seat, player in enumerate(players) if not player.name.strip())
    seat = next(free, len(players)) if name else len(players)
    if seat == _mode(state).most_seats:
        return state
    player = _give_name(state, world, (*players, Player())[seat], name)
    focus = _control("handicap", seat) if name else f"#field-player-{seat}"
    return _reseat(state, put_in_seat(players, seat, player), focus)


def _control(action: str, seat: int) -> str:
    return f'[data-action="{action}"][data-value="{seat}"]'


def _remove_player(state: State, world: World, seat: int) -> State:
    players = state.get(SetupForm).players
    if len(players) == FEWEST:
        return state
    rest = (*players[:seat], *players[seat + 1 :])
    return _reseat(state, rest, '[data-action="add-player"]')


def _move_player(state: State, world: World, seat: int) -> State:
    """Up a seat, or from the first seat down."""
    players, to = list(state.get(SetupForm).players), abs(seat - 1)
    players[seat], players[to] = players[to], players[seat]
    return _reseat(state, tuple(players), _control("move-player", to))


def _set_length(state: State, world: World, wins: int) -> State:
    return _with_form(state, state.get(SetupForm)._replace(wins_needed=wins))


def _set_level(state: State, world: World, level: str) -> State:
    return _with_form(state, state.get(SetupForm)._replace(level=level))


def _set_order(state: State, world: World, race: bool) -> State:
    return state.with_settings(state.settings._replace(race=race))


def _toggle_sound(state: State, world: World) -> State:
    settings = state.settings
    return state.with_settings(settings._replace(sound=not settings.sound)).cue("yes")


def _seated_players(state: State) -> Players:
    """The form's players as a match seats them. A page that never knows a code shows no cubes."""
    cubes = _mode(state).holds_code
    return tuple(p._replace(shown=p.shown if cubes else 0) for p in state.get(SetupForm).players)


def _suggest(state: State) -> Players:
    return suggest_handicaps(
        state, _mode(state), state.get(SetupForm).level, _seated_players(state)
    )


def _even_out(state: State, world: World) -> State:
    return _with_players(state, _suggest(state)).do(Focus('[data-action="confirm"]'))


def _find_taken_name(state: State, players: Players) -> int | None:
    """The last seat that has been given a name which another goes by."""
    keys = list(map(name_key, seat_names(state.t, _mode(state), players)))
    alike = (seat for seat, key in enumerate(keys) if keys.count(key) > 1 and players[seat].name)
    return max(alike, default=None)


def _begin_match(state: State, world: World) -> State:
    """The coach and the length are chosen for one match. The rest is remembered."""
    form, mode = state.get(SetupForm), _mode(state)
    if form.devious:
        return starting.press_mode(state, world, DEVIOUS)
    players = tuple(
        player._replace(name=clean_name(player.name)) for player in _seated_players(state)
    )
    if (seat := _find_taken_name(state, players)) is not None:
        said = state.t("setup.name-taken", name=players[seat].name)
        return _focus_name(state.put(form._replace(taken=seat)).announce(said), world, seat)
    match = starting.new_match(world, mode)._replace(
        players=players,
        wins_needed=form.wins_needed,
        level=form.level if mode.has_level else "",
        race=state.settings.race and mode.can_race,
    )
    kept = tuple(player._replace(coach=False) for player in form.players)
    return _with_form(state, SetupForm(kept, level=form.level)).show(match)


def _show(state: State, world: World) -> Markup:
    mode, form = _mode(state), state.get(SetupForm)._replace(players=_seated_players(state))
    here = {key_of(player.name) for player in form.players}
    known = [
        name
        for name in people.known_names(world.reader, state.settings)
        if name_key(name) not in here
    ]
    return setup_screen(state.t, mode, form, known[:_OFFERED], _suggest(state), state.settings)


_TO_NAMES: dict[str, Control] = {f"to-name-{n}": bind(_focus_name, n) for n in range(1, SEAT_LIMIT)}

SETUP = Page(
    _show,
    {
        **_TO_NAMES,
        "add-player": _add_player,
        "remove-player": reads(int, _remove_player),
        "move-player": reads(int, _move_player),
        "handicap": opens(HandicapDialog),
        "even-out": _even_out,
        "length": reads(int, _set_length),
        "level": _set_level,
        **{action: bind(_set_order, race) for race, action in ORDERS.items()},
        "setup-sound": _toggle_sound,
        "confirm": _begin_match,
    },
    keeps=(SetupForm, Past),
    prepare=_prepare,
    jobs=read_past_later,
    typed=_type_name,
)


def _seat_in_dialog(state: State) -> tuple[int, Player]:
    seat = state.route(HandicapDialog).seat
    return seat, state.get(SetupForm).players[seat]


@repeatable
def _set_shown(state: State, world: World, cubes: int) -> State:
    (seat, player), cubes = _seat_in_dialog(state), max(0, min(cubes, SHOWN_LIMIT))
    state = _with_player(state, seat, player._replace(shown=cubes))
    return state.announce(state.t("handicap.shown", count=cubes))


@repeatable
def _set_head_start(state: State, world: World, points: int) -> State:
    (seat, player), points = _seat_in_dialog(state), max(0, min(points, HEAD_START_LIMIT))
    state = _with_player(state, seat, player._replace(head_start=points))
    return state.announce(state.t("handicap.head-start", count=points))


def _toggle_coach(state: State, world: World) -> State:
    seat, player = _seat_in_dialog(state)
    return _with_player(state, seat, player._replace(coach=not player.coach))


def _show_help(state: State, world: World) -> Markup:
    form, seat = state.get(SetupForm), _seat_in_dialog(state)[0]
    return help_for(state.t, _mode(state), form, seat)


HANDICAP = Page(
    _show_help,
    {
        "shown": reads(int, _set_shown),
        "head-start": reads(int, _set_head_start),
        "setup-coach": _toggle_coach,
        "confirm": go_back,
    },
)
