"""Who plays, in which order, with what help, and for how long.

Every change is kept in the settings, so a reload loses nothing and the next match starts from it.
"""

from game.app import starting
from game.app.actions import Control, bind, reads
from game.app.effects import Focus
from game.app.feature import flow_of
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import Edit, State
from game.app.world import World
from game.features.table import HandicapDialog, SetupScreen, seating, suggestion
from game.features.table import setup_markup as screens
from game.features.table.setup_markup import FEWEST, Form
from game.match.seats import Player, Players, clean_name, name_key, put_in_seat
from game.modes import DEVIOUS, MODES
from game.modes.mode import SEAT_LIMIT, Mode
from game.stats import people
from game.ui.markup import Markup

_OFFERED = 6  # of the people who have played here


def mode_of(state: State) -> Mode:
    return MODES[state.route(SetupScreen).mode]


def _prepare(state: State, world: World) -> State:
    mode = MODES.get(state.route(SetupScreen).mode)
    if mode is None or not flow_of(mode).setup:
        return state.go_home()
    settings, form = state.settings, state.find(Form)
    players = seating.remembered(settings, mode)
    if form is None:
        return state.put(Form(players, settings.wins, settings.level))
    own = seating.remembered(seating.remember(settings, mode, form.players), mode)
    return state if own == players else state.put(form._replace(players=players))  # another tab's


def _with_form(state: State, form: Form) -> State:
    settings = seating.remember(state.settings, mode_of(state), form.players)
    level = settings.level if form.devious else form.level
    settings = settings._replace(wins=form.wins_needed, level=level)
    return state.put(form._replace(taken=None)).with_settings(settings)


def _with_players(state: State, players: Players) -> State:
    return _with_form(state, state.get(Form)._replace(players=players))


def with_player(state: State, seat: int, player: Player) -> State:
    """Change the help of the player in a seat."""
    return _with_players(state, put_in_seat(state.get(Form).players, seat, player))


def _reseated(state: State, players: Players, focus: str) -> State:
    """Seats are known by their number, so the focus has to follow the player."""
    order = state.t("setup.order", names=", ".join(screens.names(state.t, mode_of(state), players)))
    return _with_players(state, players).announce(order).do(Focus(focus))


def _named(state: State, world: World, was: Player, name: str) -> Player:
    return seating.named(
        state.settings, people.known_names(world.reader, state.settings), was, name
    )


def _name_typed(state: State, world: World, edit: Edit) -> State:
    seat, players = int(edit.field.removeprefix("player-")), edit.before.get(Form).players
    state = state.with_settings(people.with_names_of(edit.before.settings, state.settings))
    return _with_players(
        state, put_in_seat(players, seat, _named(state, world, players[seat], edit.text))
    )


def _focus_name(state: State, world: World, seat: int) -> State:
    return state.do(Focus(f"#field-player-{seat}"))


def _add_player(state: State, world: World, name: str) -> State:
    """Somebody who has played here takes the first seat without a name, if there is one."""
    players = state.get(Form).players
    free = (seat for seat, player in enumerate(players) if not player.name.strip())
    seat = next(free, len(players)) if name else len(players)
    if seat == mode_of(state).most_seats:
        return state
    player = _named(state, world, (*players, Player())[seat], name)
    focus = _control("handicap", seat) if name else f"#field-player-{seat}"
    return _reseated(state, put_in_seat(players, seat, player), focus)


def _control(action: str, seat: int) -> str:
    return f'[data-action="{action}"][data-value="{seat}"]'


def _remove_player(state: State, world: World, seat: int) -> State:
    players = state.get(Form).players
    if len(players) == FEWEST:
        return state
    rest = (*players[:seat], *players[seat + 1 :])
    return _reseated(state, rest, '[data-action="add-player"]')


def _move_player(state: State, world: World, seat: int) -> State:
    """Up a seat, or from the first seat down."""
    players, to = list(state.get(Form).players), abs(seat - 1)
    players[seat], players[to] = players[to], players[seat]
    return _reseated(state, tuple(players), _control("move-player", to))


def set_length(state: State, world: World, wins: int) -> State:
    return _with_form(state, state.get(Form)._replace(wins_needed=wins))


def _set_level(state: State, world: World, level: str) -> State:
    return _with_form(state, state.get(Form)._replace(level=level))


def _playing(state: State) -> Players:
    """The form's players as a match seats them. A page that never knows a code shows no cubes."""
    cubes = mode_of(state).holds_code
    return tuple(p._replace(shown=p.shown if cubes else 0) for p in state.get(Form).players)


def _evened(state: State) -> Players:
    return suggestion.suggested(state, mode_of(state), state.get(Form).level, _playing(state))


def _even_out(state: State, world: World) -> State:
    return _with_players(state, _evened(state)).do(Focus('[data-action="confirm"]'))


def _taken(state: State, players: Players) -> int | None:
    """The last seat that has been given a name which another goes by."""
    keys = list(map(name_key, screens.names(state.t, mode_of(state), players)))
    alike = (seat for seat, key in enumerate(keys) if keys.count(key) > 1 and players[seat].name)
    return max(alike, default=None)


def _begin_match(state: State, world: World) -> State:
    """The coach and the length are chosen for one match. The rest is remembered."""
    form, mode = state.get(Form), mode_of(state)
    if form.devious:
        return starting.press_mode(state, world, DEVIOUS)
    players = tuple(player._replace(name=clean_name(player.name)) for player in _playing(state))
    if (seat := _taken(state, players)) is not None:
        said = state.t("setup.name-taken", name=players[seat].name)
        return _focus_name(state.put(form._replace(taken=seat)).announce(said), world, seat)
    match = starting.new_match(world, mode)._replace(
        players=players,
        wins_needed=form.wins_needed,
        level=form.level if mode.has_level else "",
    )
    kept = tuple(player._replace(coach=False) for player in form.players)
    return _with_form(state, Form(kept, level=form.level)).show(match)


def _show(state: State, world: World) -> Markup:
    mode, form = mode_of(state), state.get(Form)._replace(players=_playing(state))
    here = {seating.key_of(player.name) for player in form.players}
    known = [
        name
        for name in people.known_names(world.reader, state.settings)
        if name_key(name) not in here
    ]
    return screens.setup(state.t, mode, form, known[:_OFFERED], _evened(state))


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
        "length": reads(int, set_length),
        "level": _set_level,
        "confirm": _begin_match,
    },
    keeps=(Form, suggestion.Past),
    prepare=_prepare,
    jobs=suggestion.jobs,
    typed=_name_typed,
)
