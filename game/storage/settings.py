"""The settings as JSON. The page's boot script reads "language" and "theme" from the same text."""

import json
from functools import lru_cache
from typing import NamedTuple

from game.match.seats import NAME_LIMIT, RENAME_LIMIT, clean_name
from game.storage.fields import TIME_LIMIT, Fields, damaged, flag, items, newer, text, whole
from game.storage.identities import IDENTITIES_LIMIT, checked_identity

KEY = "settings"
VERSION = 1
THEMES = ("light", "dark", "")  # empty: follow the system

_LANGUAGE_LIMIT = 35  # characters, as BCP 47 advises
_BRACKET_LIMIT = 32  # keeps the parser's recursion shallow


class Settings(NamedTuple):
    language: str = ""  # empty: follow the browser
    name: str = ""  # used in every mode but pass-and-play
    coach: bool = False  # likewise
    names: tuple[str, str] = ("", "")  # those of the last pass-and-play match
    sound: bool = False
    vibration: bool = False
    shortcuts: bool = True
    learned: bool = False  # the guided round was finished or skipped
    backed_up: int = 0  # Unix time of the last export, or of the last reminder waved away
    theme: str = ""  # one of THEMES
    identities: tuple[str, ...] = ()  # all that are this player's. The first goes into links.
    renames: int = 0  # how often `name` has changed


_DEFAULTS = Settings()
_SWITCHES = [name for name, value in _DEFAULTS._asdict().items() if isinstance(value, bool)]


def changes(before: Settings, after: Settings) -> Fields:
    return {name: new for name, new in after._asdict().items() if new != getattr(before, name)}


def imported(mine: Settings, theirs: Settings) -> Settings:
    """A backup's settings count where mine are the defaults. Its identity becomes mine."""
    identities = tuple(dict.fromkeys(theirs.identities + mine.identities))[:IDENTITIES_LIMIT]
    kept = theirs._replace(**changes(_DEFAULTS, mine))
    return kept._replace(identities=identities, renames=max(mine.renames, theirs.renames))


def fields_of(settings: Settings) -> Fields:
    kept = settings._replace(name=clean_name(settings.name), backed_up=int(settings.backed_up))
    return {"v": VERSION, "language": kept.language, **changes(_DEFAULTS, kept)}


def from_fields(fields: object) -> Settings:
    if not isinstance(fields, dict):
        raise damaged("the settings are not an object")
    if whole(fields.get("v", VERSION), TIME_LIMIT, 1) > VERSION:
        raise newer()
    given = _DEFAULTS._asdict() | {"names": list(_DEFAULTS.names), "identities": []} | fields
    first, second = (clean_name(text(name, NAME_LIMIT)) for name in items(given["names"], 2, 2))
    return Settings(
        language=text(given["language"], _LANGUAGE_LIMIT),
        name=clean_name(text(given["name"], NAME_LIMIT)),
        names=(first, second),
        backed_up=whole(given["backed_up"], TIME_LIMIT),
        theme=given["theme"] if given["theme"] in THEMES else "",
        identities=tuple(map(checked_identity, items(given["identities"], IDENTITIES_LIMIT))),
        renames=whole(given["renames"], RENAME_LIMIT),
        **{name: flag(given[name]) for name in _SWITCHES},
    )


def write(settings: Settings) -> str:
    return json.dumps(fields_of(settings), separators=(",", ":"))


@lru_cache(maxsize=1)  # every tap reads them
def read(stored: str) -> Settings:
    if stored.count("[") + stored.count("{") > _BRACKET_LIMIT:
        raise damaged("the settings are nested too deeply")
    try:
        fields = json.loads(stored)
    except ValueError:
        raise damaged("the settings are not JSON") from None
    return from_fields(fields)
