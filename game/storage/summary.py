"""What a save says about its match without a replay. The record reads thousands of these."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.match.dates import Daily, dated_id
from game.match.match import MOVE_LIMIT
from game.match.order import Order
from game.match.past import PastRound
from game.match.seats import (
    HEAD_START_LIMIT,
    NAME_LIMIT,
    RENAME_LIMIT,
    SHOWN_LIMIT,
    Player,
    Players,
)
from game.modes import MODES
from game.modes.mode import LEVELS, Mode
from game.storage import checksum, migrations
from game.storage.fields import TIME_LIMIT, Fields, damaged, flag, items, named, newer, text, whole
from game.storage.identities import checked_identity
from game.storage.ids import GUEST, is_dated, is_id

OFFSET_LIMIT = 24 * 60  # minutes from UTC

_LEVELS = ("", *LEVELS)
_DAILY_FIELDS = frozenset(("late", "offset", "par"))
_NO_PLAYERS: list[Fields] = [{}, {}]
_new = tuple.__new__  # skips a call in Python for each of thousands of named tuples


class Summary(NamedTuple):
    id: str
    mode: Mode
    started: int
    players: Players
    first_coder: int
    level: str
    daily: Daily | None
    follows: str
    variant: str
    rounds: list[PastRound]

    @property
    def is_own(self) -> bool:
        """Whether seat 0 is this device's player."""
        return not (self.mode.shared or self.id.startswith(GUEST))


def read(line: str) -> Summary:
    return of(migrations.migrated(checksum.verified(line), migrations.SAVE))


def of(fields: Fields) -> Summary:
    get = fields.get
    match_id, follows = get("id", ""), get("follows", "")
    try:
        seats = tuple([tuple(player.items()) for player in get("players", _NO_PLAYERS)])
        mode, players, first, level, names = _seating(
            get("mode"), get("level", ""), get("first", 1), seats
        )
    except (TypeError, AttributeError):
        _mode(get("mode"))
        raise damaged("its players, its level or its first coder are of the wrong kind") from None
    if not is_id(match_id) or (follows != "" and not is_id(follows)):
        raise damaged("its id, or that of what it follows, is not one")
    branch = "." in match_id
    if ("daily" in fields) != (mode.dated and not branch):
        raise damaged("only the scored try of a dated mode has a day")
    daily = _daily(match_id, mode, fields["daily"]) if "daily" in fields else None
    par, again = daily and daily.par, branch and is_dated(match_id)
    rounds = []
    for number, played in enumerate(items(get("legs", []))):
        if type(played) is not dict:
            raise damaged("a round is not an object")
        if "end" in played:
            seat, (ended, score, helped, shown, moves) = (
                _decoder(first, len(names), number),
                _outcome(played),
            )
            values = (
                match_id,
                number,
                mode,
                seat,
                names[seat],
                ended,
                score,
                par,
                helped,
                shown,
                moves,
                again,
                whole(played["seconds"], TIME_LIMIT) if "seconds" in played else 0,
            )
            rounds.append(_new(PastRound, values))
    started, variant = whole(get("start"), TIME_LIMIT), text(get("variant", ""))
    return _new(
        Summary, (match_id, mode, started, players, first, level, daily, follows, variant, rounds)
    )


@lru_cache(maxsize=1024, typed=True)
def _seating(
    name: object, level: str, first: object, seats: tuple[tuple[tuple[str, object], ...], ...]
) -> tuple[Mode, Players, int, str, list[str]]:
    """Mode, players, first coder, level and each seat's name. Cached, as many saves share them."""
    mode = _mode(name)
    if level not in _LEVELS or not len(mode.roles) <= len(seats) <= mode.most_seats:
        raise damaged("its level or its number of players does not fit its mode")
    players = tuple(_player(**dict(seat)) for seat in seats)
    names = [level if mode.role(seat).computer else p.name for seat, p in enumerate(players)]
    return mode, players, whole(first, len(players) - 1), level, names


def _mode(name: object) -> Mode:
    if mode := MODES.get(str(name)):
        return mode
    raise newer() if isinstance(name, str) and is_id(name) else damaged("it names no mode")


def _player(
    name: object = "",
    head_start: object = 0,
    coach: object = False,
    shown: object = 0,
    identity: object = "",
    renames: object = 0,
) -> Player:
    return Player(
        text(name, NAME_LIMIT),
        whole(head_start, HEAD_START_LIMIT),
        flag(coach),
        whole(shown, SHOWN_LIMIT),
        "" if identity == "" else checked_identity(identity),
        whole(renames, RENAME_LIMIT),
    )


def _daily(match_id: str, mode: Mode, value: object) -> Daily:
    get = named(value, _DAILY_FIELDS).get
    try:
        day = date.fromisoformat(match_id.removeprefix(f"{mode.name}-"))
    except ValueError:
        raise damaged("its id names no day") from None
    if match_id != dated_id(mode, day):
        raise damaged("its id names no day")
    return Daily(
        day.isoformat(),
        not flag(get("late", False)),
        whole(get("offset", 0), OFFSET_LIMIT, -OFFSET_LIMIT),
        None if get("par") is None else whole(get("par"), MOVE_LIMIT),
    )


@lru_cache(maxsize=256)
def _decoder(first_coder: int, seats: int, number: int) -> int:
    return Order(first_coder, seats).decoder(number)


def _outcome(fields: Fields) -> tuple[int, int | None, bool, int, str]:
    get = fields.get
    return (
        whole(fields["end"], TIME_LIMIT),
        None if get("gave_up") else whole(get("score"), MOVE_LIMIT),
        get("helped") is True,
        len(text(fields["shown"]).split()) if "shown" in fields else 0,
        str(get("moves", "")),
    )
