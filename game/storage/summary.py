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
from game.storage.ids import is_dated, is_id, root_of

OFFSET_LIMIT = 24 * 60  # minutes from UTC

_LEVELS = ("", *LEVELS)
_DAILY_FIELDS = frozenset(("late", "offset", "par"))
_NO_PLAYERS: list[Fields] = [{}, {}]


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


def read(line: str) -> Summary:
    return of(migrations.migrated(checksum.verified(line), migrations.SAVE))


def of(fields: Fields) -> Summary:
    get = fields.get
    match_id, mode = get("id", ""), _mode(get("mode"))
    level, follows, variant = get("level", ""), get("follows", ""), get("variant", "")
    if not is_id(match_id) or (follows != "" and not is_id(follows)) or level not in _LEVELS:
        raise damaged("its id, its level or what it follows is not one")
    if ("daily" in fields) != (mode.dated and match_id == root_of(match_id)):
        raise damaged("only the scored try of a dated mode has a day")
    daily = _daily(match_id, mode, fields["daily"]) if "daily" in fields else None
    try:
        seats = items(get("players", _NO_PLAYERS), mode.most_seats, len(mode.roles))
        players = tuple([_player(**player) for player in seats])
    except TypeError:
        raise damaged("a player has the wrong fields") from None
    first, started = whole(get("first", 1), len(players) - 1), whole(get("start"), TIME_LIMIT)
    summary = Summary(
        match_id, mode, started, players, first, level, daily, follows, text(variant), []
    )
    for number, played in enumerate(items(get("legs", []))):
        if type(played) is not dict:
            raise damaged("a round is not an object")
        if "end" in played:
            summary.rounds.append(_past_round(summary, number, played))
    return summary


def _mode(name: object) -> Mode:
    if mode := MODES.get(str(name)):
        return mode
    raise newer() if isinstance(name, str) and is_id(name) else damaged("it names no mode")


@lru_cache(maxsize=256, typed=True)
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


def _past_round(match: Summary, number: int, fields: Fields) -> PastRound:
    get, mode = fields.get, match.mode
    seat = _decoder(match.first_coder, len(match.players), number)
    return PastRound(
        match.id,
        number,
        mode,
        seat,
        match.level if match.level and mode.role(seat).computer else match.players[seat].name,
        whole(fields["end"], TIME_LIMIT),
        None if get("gave_up") else whole(get("score"), MOVE_LIMIT),
        match.daily.par if match.daily else None,
        get("helped") is True,
        len(text(fields["shown"]).split()) if "shown" in fields else 0,
        text(get("moves", "")),
        "." in match.id and is_dated(match.id),
    )
