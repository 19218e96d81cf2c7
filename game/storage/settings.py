"""The settings. To add one, add a line at the end of `Settings`.

A release drops the fields that it does not know when it writes. So each release's new fields have a
key of their own, which a tab still on an earlier release never touches.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Annotated, Any, NamedTuple

from game.match.seats import name_key
from game.modes.mode import LEVELS
from game.storage.backend import Storage
from game.storage.checksum import compact, parse_json
from game.storage.fields import (
    MOST_HEAD_START,
    MOST_LETTERS,
    MOST_RENAMES,
    MOST_SEATS,
    MOST_SHOWN,
    MOST_WINS,
    Fields,
    Schema,
    StoredField,
    damaged,
    each,
    flag,
    items,
    keep,
    migrate,
    read_name,
    text,
    up_to,
    whole,
    write_name,
    write_time,
)
from game.storage.ids import read_identity
from game.storage.quarantine import Quarantine

RENAMINGS_LIMIT = 500
HIDDEN_LIMIT = 500
HELPS_LIMIT = 100  # people
THEMES = ("light", "dark", "")  # empty: follow the system

_STEPS = (keep, keep)  # to change the format, add a step
_VERSION = len(_STEPS) + 1
_V1, _V2, _V3 = "settings", "settings:2", "settings:3"
_HELPS, _DELETED, _RACE = "settings:helps", "settings:deleted", "settings:race"
_KEYS = {_V1: 1, _V2: 2, _V3: 3, _HELPS: 3, _DELETED: 3, _RACE: 3}  # each with its format
_LANGUAGE_LIMIT = 35  # characters, as BCP 47 advises
_IDENTITIES_LIMIT = 16  # on one device: its own, and those that backups have brought
_WATCHED_LIMIT = 200  # codes
_SPENT_LIMIT = 1000  # days
_DELETED_LIMIT = 500


class Rule(NamedTuple):
    """Under which key a setting is stored, how it is read and written, and how it is merged."""

    key: str
    read: Callable[[Any], Any]
    merge: Callable[[Any, Any], Any] | None = None  # mine and theirs; by default mine, if set
    write: Callable[[Any], Any] = lambda value: value
    impersonal: bool = False  # it says nothing about who has played, or what


def _theirs_first(mine: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(theirs + mine))[:_IDENTITIES_LIMIT]


def _join(most: int) -> Callable[[Any, Any], Any]:
    """Merges two tuples, and keeps the last items that fit."""
    return lambda mine, theirs: tuple(dict.fromkeys(mine + theirs))[-most:]


def _collection(key: str, read: Callable[[Any], Any], most: int) -> Rule:
    return Rule(key, each(read, most), _join(most))


def _preference(key: str, read: Callable[[Any], Any]) -> Rule:
    return Rule(key, read, impersonal=True)


class Renaming(NamedTuple):
    """Whoever played as `old` in the matches begun up to `until` is `new` in the record."""

    old: str
    new: str
    until: int  # Unix time
    own: bool = False  # it also changed `Settings.name`


def _read_renaming(value: object) -> Renaming:
    old, new, until, own = items(value, 4, 4)
    if not read_name(new):
        raise damaged("a new name is empty")
    return Renaming(text(old, MOST_LETTERS), read_name(new), whole(until), flag(own))


class Seat(NamedTuple):
    """A player as setup was last left."""

    name: str = ""
    head_start: int = 0
    coach: bool = False
    shown: int = 0


def _read_seat(value: object) -> Seat:
    name, points, coach, cubes = items(value, 4, 4)
    return Seat(
        read_name(name), whole(points, MOST_HEAD_START), flag(coach), whole(cubes, MOST_SHOWN)
    )


def _mine_last(mine: tuple[Seat, ...], theirs: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple({name_key(seat.name): seat for seat in theirs + mine}.values())[-HELPS_LIMIT:]


class Settings(NamedTuple):
    # Empty: the browser's.
    language: Annotated[str, _preference(_V1, partial(text, longest=_LANGUAGE_LIMIT))] = ""
    # Used in every mode but pass-and-play.
    name: Annotated[str, Rule(_V1, read_name, write=write_name)] = ""
    sound: Annotated[bool, _preference(_V1, flag)] = False
    vibration: Annotated[bool, _preference(_V1, flag)] = False
    shortcuts: Annotated[bool, _preference(_V1, flag)] = True
    learned: Annotated[bool, _preference(_V1, flag)] = False  # the guided round is done or skipped
    # Unix time of the last export, or of the last reminder waved away.
    backed_up: Annotated[int, Rule(_V1, whole, write=write_time)] = 0
    theme: Annotated[str, _preference(_V2, lambda value: value if value in THEMES else "")] = ""
    # All that are this player's. The first goes into links.
    identities: Annotated[
        tuple[str, ...], Rule(_V2, each(read_identity, _IDENTITIES_LIMIT), _theirs_first)
    ] = ()
    renames: Annotated[int, Rule(_V2, up_to(MOST_RENAMES), max)] = 0  # changes of `name`
    last_game: Annotated[str, Rule(_V2, text)] = ""  # the last match whose result was seen
    renamings: Annotated[
        tuple[Renaming, ...], _collection(_V2, _read_renaming, RENAMINGS_LIMIT)
    ] = ()
    # Setup: at a shared device, and against the computer.
    seats: Annotated[tuple[Seat, ...], Rule(_V2, each(_read_seat, MOST_SEATS, 2))] = ()
    own_seat: Annotated[Seat, Rule(_V2, _read_seat)] = Seat()
    wins: Annotated[int, Rule(_V2, up_to(MOST_WINS, 1))] = 1
    level: Annotated[str, Rule(_V2, lambda name: name if name in LEVELS else "normal")] = "normal"
    timer: Annotated[bool, _preference(_V2, flag)] = False  # in puzzles
    lessons: Annotated[int, Rule(_V2, whole, int.__or__)] = 0  # a bit for each that was finished
    # The ids of deleted dailies, whose one scored try has been used.
    spent_days: Annotated[tuple[str, ...], _collection(_V3, text, _SPENT_LIMIT)] = ()
    # The subjects' ids of codes that were seen in somebody else's duel, or claimed as their host's.
    watched: Annotated[tuple[str, ...], _collection(_V3, text, _WATCHED_LIMIT)] = ()
    # The rows of circles that this player has hidden, as "<circle's id>:<identity>".
    hidden: Annotated[tuple[str, ...], _collection(_V3, text, HIDDEN_LIMIT)] = ()
    # The shown cubes and head start of everybody who has had any, seated or not.
    helps: Annotated[tuple[Seat, ...], Rule(_HELPS, each(_read_seat, HELPS_LIMIT), _mine_last)] = ()
    # What a pasted chat must not bring back: records' keys, and "<duel's id>:<rival's identity>".
    deleted: Annotated[tuple[str, ...], _collection(_DELETED, text, _DELETED_LIMIT)] = ()
    race: Annotated[bool, _preference(_RACE, flag)] = False  # set-up's order of play
    facing: Annotated[bool, _preference(_RACE, flag)] = False  # a race's far board is turned round


_DEFAULTS = Settings()
_RULES: dict[str, Rule] = {
    name: kind.__metadata__[0] for name, kind in Settings.__annotations__.items()
}
_SCHEMA = Schema[Settings](
    *(StoredField(n, n, rule.read, getattr(_DEFAULTS, n), rule.write) for n, rule in _RULES.items())
)


def changes(before: Settings, after: Settings) -> Fields:
    return {name: new for name, new in after._asdict().items() if new != getattr(before, name)}


def preferences(settings: Settings) -> Settings:
    """The settings that say nothing about who has played, or what."""
    return Settings(
        **{name: getattr(settings, name) for name, rule in _RULES.items() if rule.impersonal}
    )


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
        changed["renames"] = min(stored.renames + 1, MOST_RENAMES)
    return stored._replace(**changed)


def to_fields(settings: Settings) -> Fields:
    """The language, and all that differ from their defaults, as JSON."""
    return {"v": _VERSION, "language": settings.language, **_SCHEMA.write(settings)}


def from_fields(fields: object) -> Settings:
    if not isinstance(fields, dict):
        raise damaged("the settings are not an object")
    return Settings(**_SCHEMA.read(_move_names(migrate({"v": 1} | fields, _STEPS))))


def load(storage: Storage, quarantine: Quarantine) -> Settings:
    fields: Fields = {}
    for key in _KEYS:
        if (stored := storage.get(key)) is not None:
            fields |= quarantine.attempt(_read, stored) or {}
    return Settings(**fields)


def write(storage: Storage, quarantine: Quarantine, settings: Settings) -> None:
    """Write the keys that have changed: the oldest last, so a crash loses nothing moved from it."""
    fields = to_fields(settings)
    for key, version in reversed(_KEYS.items()):
        own = {n: fields[n] for n, rule in _RULES.items() if rule.key == key and n in fields}
        old, new = storage.get(key), compact({"v": version, **own})
        if new != old and (own or old is not None):
            quarantine.rescue(_read, old)
            storage.set(key, new)


def _move_names(fields: Fields) -> Fields:
    """Format 1 had two `names` in place of `seats`. Later formats carried them along."""
    names = each(read_name, 2, 2)(fields.get("names", ["", ""]))
    return {"seats": [[*Seat(name)] for name in names]} | fields if any(names) else fields


@lru_cache(maxsize=len(_KEYS))  # every tap reads them
def _read(stored: str) -> Fields:
    """The settings under one key that differ from their defaults."""
    try:
        fields = parse_json(stored.encode())
    except ValueError:
        raise damaged("the settings are not JSON") from None
    return changes(_DEFAULTS, from_fields(fields))
