"""What a save says about its match without a replay. The record reads thousands of these."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.core.model import CELLS
from game.match.dates import Daily
from game.match.match import MOVE_LIMIT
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
from game.storage.checksum import unseal
from game.storage.fields import TIME_LIMIT, Fields, damaged, flag, items, named, text, whole
from game.storage.identities import checked_identity
from game.storage.ids import DAILY, is_id

LEG_LIMIT = 1000  # rounds in one match
OFFSET_LIMIT = 24 * 60  # minutes from UTC

_LEVELS = ("", *LEVELS)
_DAILY_FIELDS = frozenset(("late", "offset", "par"))


class Result(NamedTuple):
    """A finished round."""

    score: int | None  # None: given up
    ended: int
    helped: bool


class Outline(NamedTuple):
    id: str
    mode: Mode
    players: Players
    first_coder: int
    level: str
    daily: Daily | None
    results: list[Result]


def skim(line: str) -> Outline:
    return outline_of(unseal(line))


def outline_of(fields: Fields) -> Outline:
    get = fields.get
    match_id, mode, level = get("id", ""), MODES.get(str(get("mode"))), get("level", "")
    if not is_id(match_id) or mode is None or level not in _LEVELS:
        raise damaged("its id, mode or level is not one")
    if mode.dated != ("daily" in fields):
        raise damaged("only a daily round has a day")
    try:
        first, second = get("players", ({}, {}))
        players = _player(**first), _player(**second)
        results = [_result(**leg) for leg in items(get("legs", []), LEG_LIMIT) if "end" in leg]
    except (TypeError, ValueError):
        raise damaged("a player or a round has the wrong fields") from None
    daily = _daily(match_id, fields["daily"]) if mode.dated else None
    return Outline(match_id, mode, players, whole(get("first", 1), 1), level, daily, results)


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


def _daily(match_id: str, value: object) -> Daily:
    get = named(value, _DAILY_FIELDS).get
    try:
        day = date.fromisoformat(match_id.removeprefix(DAILY)).isoformat()
    except ValueError:
        raise damaged("its id names no day") from None
    if match_id != DAILY + day:
        raise damaged("its id names no day")
    return Daily(
        day,
        not flag(get("late", False)),
        whole(get("offset", 0), OFFSET_LIMIT, -OFFSET_LIMIT),
        None if get("par") is None else whole(get("par"), MOVE_LIMIT),
    )


def _result(
    end: object,
    moves: object = "",
    gave_up: object = False,
    helped: object = False,
    shown: object = "",
    **_: object,
) -> Result:
    """A solved round has one free move for each cube not shown, so its score is a count."""
    paid = (
        moves.count(" ") + 1 - len(CELLS) + len(str(shown).split())
        if isinstance(moves, str)
        else -1
    )
    score = None if gave_up else whole(paid, MOVE_LIMIT)
    return Result(score, whole(end, TIME_LIMIT), helped is True)
