"""Who sat where when set-up was last left, each person's help, and the help that is suggested."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.app.jobs import Job
from game.app.reading import after_reading
from game.app.routes import Route
from game.app.state import State
from game.app.world import World
from game.match.seats import Player, Players, clean_name, name_key
from game.modes.mode import Mode
from game.stats import handicap
from game.storage.settings import HELPS_LIMIT, Seat, Settings


def key_of(name: str) -> str:
    """Of a name as it is typed."""
    return name_key(clean_name(name))


def recall(settings: Settings, mode: Mode) -> Players:
    if not mode.shared:
        return Player(*settings.own_seat), Player()
    return tuple(Player(*seat) for seat in settings.seats or (Seat(), Seat()))


def remember(settings: Settings, mode: Mode, players: Players) -> Settings:
    """A mode that cannot show cubes leaves each person's as they are."""
    seats = tuple(Seat(clean_name(p.name), p.head_start, p.coach, p.shown) for p in players)
    if not mode.shared:
        return settings._replace(own_seat=seats[0])
    if not mode.holds_code:
        helps = _helps(settings)
        seats = tuple(
            s._replace(shown=s.shown or helps.get(key_of(s.name), s).shown) for s in seats
        )
    kept = tuple(_helps(settings, *seats).values())[-HELPS_LIMIT:]
    return settings._replace(seats=seats, helps=kept)


def give_name(settings: Settings, known: Collection[str], was: Player, name: str) -> Player:
    """Who is in a seat once it has been given a name. Those who are `known` have played here.

    The seat's help stays if it had no name, or if that has only been corrected.
    """
    old, new = key_of(was.name), key_of(name)
    if new != old and (own := _helps(settings).get(new)) and (old or own.shown or own.head_start):
        return Player(name, own.head_start, shown=own.shown)
    corrected = new not in map(name_key, known) and _is_alike(old, new)
    return was._replace(name=name) if old in ("", new) or corrected else Player(name)


def _helps(settings: Settings, *seats: Seat) -> dict[str, Seat]:
    """By the key of each name that has ever had help, its latest. The coach is for one match only.

    Help that was taken away stays listed as none, so that an older backup does not bring it back.
    """
    helps = {key_of(seat.name): seat for seat in settings.helps}
    for seat in (*settings.seats, *seats):
        if seat.name and (seat.shown or seat.head_start or key_of(seat.name) in helps):
            helps[key_of(seat.name)] = seat._replace(coach=False)
    return helps


def _is_alike(one: str, other: str) -> bool:
    """Whether one is the other cut short, or has letters swapped, or keeps most of them."""
    short, long = sorted((one, other), key=len)
    start = _same_start(short, long)
    kept = start + _same_start(short[start:][::-1], long[::-1])
    swapped = start > 0 and sorted(short) == sorted(long)
    return start == len(short) > 1 or swapped or kept >= max(3, 0.6 * len(long))


def _same_start(short: str, long: str) -> int:
    """How many letters two texts begin with alike."""
    return next((at for at, letter in enumerate(short) if letter != long[at]), len(short))


class Past(NamedTuple):
    games: handicap.History


def _read_past(state: State, world: World, _: Route) -> State:
    return state.put(Past(handicap.history(world.reader)))


def read_past_later(state: State, world: World) -> Iterator[Job]:
    """Read the past games in the background, so that the page does not wait for them."""
    if state.find(Past) is None:
        yield after_reading(_read_past, state.page, world)


def suggest_handicaps(state: State, mode: Mode, level: str, players: Players) -> Players:
    past = state.find(Past)
    return handicap.suggest(past.games, mode, level, players) if past else players
