"""The settings. To add one, add a line at the end of `Settings`, and its name to `_KEYS`.

A release drops the fields that it does not know when it writes. So each release's new fields have a
key of their own, which a tab still on an earlier release never touches.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Annotated, Any, NamedTuple

from game.match.seats import (
    HEAD_START_LIMIT,
    NAME_LIMIT,
    RENAME_LIMIT,
    SHOWN_LIMIT,
    clean_name,
    name_key,
)
from game.modes.mode import LEVELS, SEAT_LIMIT, WINS_LIMIT
from game.storage import migrations
from game.storage.backend import Storage
from game.storage.checksum import compact, parse_json
from game.storage.fields import TIME_LIMIT, Fields, damaged, flag, items, text, whole
from game.storage.ids import IDENTITIES_LIMIT, read_identity
from game.storage.quarantine import Quarantine

VERSION = migrations.latest(migrations.SETTINGS)
RENAMINGS_LIMIT = 500
_WATCHED_LIMIT = 200  # codes
HIDDEN_LIMIT = 500
HELPS_LIMIT = 100  # people
THEMES = ("light", "dark", "")  # empty: follow the system

_FORMAT_1 = "language name coach names sound vibration shortcuts learned backed_up"
_FORMAT_2 = "theme identities renames last_game renamings seats own_seat wins level timer lessons"
_KEYS = {  # each with its format and its fields
    "settings": (1, _FORMAT_1),
    "settings:2": (2, _FORMAT_2),
    "settings:3": (3, "spent_days watched hidden"),
    "settings:helps": (3, "helps"),
    "settings:deleted": (3, "deleted"),
}
_PREFERENCES = "language theme sound vibration shortcuts timer learned"
_LANGUAGE_LIMIT = 35  # characters, as BCP 47 advises
_SPENT_LIMIT = 1000  # days
_DELETED_LIMIT = 500


class Rule(NamedTuple):
    """How a setting is read from JSON, and how two values of it are merged."""

    read: Callable[[Any], Any] | None = None  # by default, as the type of its default
    merge: Callable[[Any, Any], Any] | None = None  # mine and theirs; by default mine, if set


def each(read: Callable[[Any], Any], most: int, least: int = 0) -> Callable[[Any], Any]:
    """Reads a list as a tuple."""
    return lambda value: tuple(map(read, items(value, most, least)))


def _name(value: object) -> str:
    return clean_name(text(value, NAME_LIMIT))


def _theirs_first(mine: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(theirs + mine))[:IDENTITIES_LIMIT]


def _join(most: int) -> Callable[[Any, Any], Any]:
    """Merges two tuples, and keeps the last items that fit."""
    return lambda mine, theirs: tuple(dict.fromkeys(mine + theirs))[-most:]


def _collection(read: Callable[[Any], Any], most: int) -> Rule:
    return Rule(each(read, most), _join(most))


class Renaming(NamedTuple):
    """Whoever played as `old` in the matches begun up to `until` is `new` in the record."""

    old: str
    new: str
    until: int  # Unix time
    own: bool = False  # it also changed `Settings.name`


def _renaming(value: object) -> Renaming:
    old, new, until, own = items(value, 4, 4)
    if not _name(new):
        raise damaged("a new name is empty")
    return Renaming(text(old, NAME_LIMIT), _name(new), whole(until, TIME_LIMIT), flag(own))


class Seat(NamedTuple):
    """A player as setup was last left."""

    name: str = ""
    head_start: int = 0
    coach: bool = False
    shown: int = 0


def _seat(value: object) -> Seat:
    name, points, coach, cubes = items(value, 4, 4)
    return Seat(
        _name(name), whole(points, HEAD_START_LIMIT), flag(coach), whole(cubes, SHOWN_LIMIT)
    )


def _mine_last(mine: tuple[Seat, ...], theirs: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple({name_key(seat.name): seat for seat in theirs + mine}.values())[-HELPS_LIMIT:]


class Settings(NamedTuple):
    language: Annotated[str, Rule(partial(text, longest=_LANGUAGE_LIMIT))] = ""  # or the browser's
    name: Annotated[str, Rule(_name)] = ""  # used in every mode but pass-and-play
    coach: bool = False  # only kept for format 1: the coach now belongs to a match
    names: Annotated[tuple[str, str], Rule(each(_name, 2, 2))] = ("", "")  # in pass-and-play
    sound: bool = False
    vibration: bool = False
    shortcuts: bool = True
    learned: bool = False  # the guided round was finished or skipped
    backed_up: int = 0  # Unix time of the last export, or of the last reminder waved away
    theme: Annotated[str, Rule(lambda value: value if value in THEMES else "")] = ""
    # All that are this player's. The first goes into links.
    identities: Annotated[
        tuple[str, ...], Rule(each(read_identity, IDENTITIES_LIMIT), _theirs_first)
    ] = ()
    renames: Annotated[int, Rule(partial(whole, most=RENAME_LIMIT), max)] = 0  # changes of `name`
    last_game: str = ""  # the id of the last match whose result was seen
    renamings: Annotated[tuple[Renaming, ...], _collection(_renaming, RENAMINGS_LIMIT)] = ()
    # Setup: at a shared device (if empty, `names` sit there), and against the computer.
    seats: Annotated[tuple[Seat, ...], Rule(each(_seat, SEAT_LIMIT, 2))] = ()
    own_seat: Annotated[Seat, Rule(_seat)] = Seat()
    wins: Annotated[int, Rule(partial(whole, most=WINS_LIMIT, least=1))] = 1
    level: Annotated[str, Rule(lambda value: value if value in LEVELS else "normal")] = "normal"
    timer: bool = False  # in puzzles
    lessons: Annotated[int, Rule(merge=int.__or__)] = 0  # a bit for each that was finished
    # The ids of deleted dailies, whose one scored try has been used.
    spent_days: Annotated[tuple[str, ...], _collection(text, _SPENT_LIMIT)] = ()
    # The subjects' ids of codes that were seen in somebody else's duel, or claimed as their host's.
    watched: Annotated[tuple[str, ...], _collection(text, _WATCHED_LIMIT)] = ()
    # The rows of circles that this player has hidden, as "<circle's id>:<identity>".
    hidden: Annotated[tuple[str, ...], _collection(text, HIDDEN_LIMIT)] = ()
    # The shown cubes and head start of everybody who has had any, seated or not.
    helps: Annotated[tuple[Seat, ...], Rule(each(_seat, HELPS_LIMIT), _mine_last)] = ()
    # What a pasted chat must not bring back: records' keys, and "<duel's id>:<rival's identity>".
    deleted: Annotated[tuple[str, ...], _collection(text, _DELETED_LIMIT)] = ()


_DEFAULTS = Settings()
_USUAL: dict[type, Callable[[Any], Any]] = {
    bool: flag,
    int: partial(whole, most=TIME_LIMIT),
    str: text,
}
_RULES: dict[str, Rule] = {
    name: getattr(kind, "__metadata__", [Rule()])[0]
    for name, kind in Settings.__annotations__.items()
}


def changes(before: Settings, after: Settings) -> Fields:
    return {name: new for name, new in after._asdict().items() if new != getattr(before, name)}


def preferences(settings: Settings) -> Settings:
    """The settings that say nothing about who has played, or what."""
    return Settings(**{name: getattr(settings, name) for name in _PREFERENCES.split()})


def with_spent_days(settings: Settings, *match_ids: str) -> Settings:
    return settings._replace(spent_days=_join(_SPENT_LIMIT)(settings.spent_days, match_ids))


def with_deleted(settings: Settings, *marks: str) -> Settings:
    return settings._replace(deleted=_join(_DELETED_LIMIT)(settings.deleted, marks))


def with_watched(settings: Settings, subject_id: str) -> Settings:
    return settings._replace(watched=_join(_WATCHED_LIMIT)(settings.watched, (subject_id,)))


def merge(mine: Settings, theirs: Settings) -> Settings:
    merged = {
        name: rule.merge(getattr(mine, name), getattr(theirs, name))
        for name, rule in _RULES.items()
        if rule.merge
    }
    return theirs._replace(**changes(_DEFAULTS, mine) | merged)


def rebase(stored: Settings, before: Settings, after: Settings) -> Settings:
    """`stored`, with the changes from `before` to `after`.

    `before` may be out of date, or only the defaults if storage could not be read. A setting that
    can be merged then keeps both values: the stored identity, above all, stays the first.
    """
    changed = changes(before, after)
    for name in changed.keys() & changes(before, stored):
        if join := _RULES[name].merge:
            changed[name] = join(changed[name], getattr(stored, name))
    if "name" in changed and stored.renames > before.renames:
        changed["renames"] = min(stored.renames + 1, RENAME_LIMIT)
    return stored._replace(**changed)


def to_fields(settings: Settings) -> Fields:
    """All that differ from their defaults, as JSON."""
    backed_up = min(max(int(settings.backed_up), 0), TIME_LIMIT)
    kept = settings._replace(name=clean_name(settings.name), backed_up=backed_up)
    return {"v": VERSION, "language": kept.language, **changes(_DEFAULTS, kept)}


def from_fields(fields: object) -> Settings:
    return Settings(**_check(fields))


def load(storage: Storage, quarantine: Quarantine) -> Settings:
    fields: Fields = {}
    for key in _KEYS:
        if (stored := storage.get(key)) is not None:
            fields |= quarantine.attempt(_read, stored) or {}
    return Settings(**fields)


def write(storage: Storage, quarantine: Quarantine, settings: Settings) -> None:
    fields = to_fields(settings)
    for key, (version, names) in _KEYS.items():
        own = {name: fields[name] for name in names.split() if name in fields}
        old, new = storage.get(key), compact({"v": version, **own})
        if new != old and (own or old is not None):
            quarantine.rescue(_read, old)
            storage.set(key, new)


def _check(fields: object) -> Fields:
    if not isinstance(fields, dict):
        raise damaged("the settings are not an object")
    given = migrations.migrate({"v": 1} | fields, migrations.SETTINGS)
    return {
        name: (rule.read or _USUAL[type(getattr(_DEFAULTS, name))])(given[name])
        for name, rule in _RULES.items()
        if name in given
    }


@lru_cache(maxsize=len(_KEYS))  # every tap reads them
def _read(stored: str) -> Fields:
    try:
        fields = parse_json(stored.encode())
    except ValueError:
        raise damaged("the settings are not JSON") from None
    return _check(fields)
