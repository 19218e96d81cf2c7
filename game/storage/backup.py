"""Everything in one JSON file, and that file checked. `restore.py` merges it."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple
from unicodedata import normalize

from game.core.errors import Refusal
from game.slices import Sliced, between
from game.storage import checksum, groups, migrations, saves, settings
from game.storage.archive import shard_of
from game.storage.fields import Fields, Unreadable, damaged, items, one_of, text
from game.storage.jsonfile import mentions, parsing
from game.storage.quarantine import CAUSES, Quarantined
from game.storage.saved import Saved
from game.storage.settings import Settings

FORMAT = "nine-cubes-backup"
VERSION = migrations.latest(migrations.BACKUP)
MEGABYTE = 1_000_000
SIZE_LIMIT = 50 * MEGABYTE  # a full localStorage, indented and in UTF-16, is under half of this
SLICE = 3000  # characters of saves to replay or merge between two pauses

_SMALL = 500_000  # bytes: up to here, a foreign file is parsed to say what is wrong with it


class Save(NamedTuple):
    shard: str
    id: str
    line: str
    done: bool


class Backup(NamedTuple):
    settings: Settings
    saves: list[Save]
    groups: list[str]
    quarantined: list[Quarantined]  # on the device that it comes from
    unreadable: list[Quarantined]  # listed as games, intact, and yet not playable here


def export(saved: Saved, now: int) -> str:
    """The file's text, in ASCII, with one match on each line."""
    lines = [line for _, line in sorted(saved.lines().items())]
    tables = saved.group_lines()
    quarantined = [json.dumps(entry._asdict()) for entry in saved.quarantined()]
    return (
        f'{{"format":"{FORMAT}","v":{VERSION},"exported":{int(now)},\n'
        f'"settings":{settings.write(saved.settings())},\n'
        f'"matches":{_listed(lines)},\n'
        f'"groups":{_listed(tables)},\n'
        f'"aside":{_listed(quarantined)}}}\n'
    )


def reading(data: bytes) -> Sliced[Backup]:
    """Check the whole file, and replay every game in it. Raises a Refusal."""
    if len(data) > SIZE_LIMIT:
        limit = SIZE_LIMIT // MEGABYTE
        raise Refusal("backup.too-big", f"a backup is at most {limit} MB", limit=limit)
    if len(data) > _SMALL and not mentions(data, FORMAT):
        raise _foreign()
    file = yield from between(0.0, 0.1, parsing(data))
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise _foreign()
    try:
        return (yield from between(0.1, 1.0, _checking(file)))
    except Unreadable as refusal:
        raise Refusal(refusal.cause.replace("save.", "backup."), str(refusal)) from None


def _foreign() -> Refusal:
    return Refusal("backup.foreign", "the file is not a Nine Cubes backup")


def _listed(lines: list[str]) -> str:
    return "[\n" + ",\n".join(lines) + "\n]" if lines else "[]"


def _checking(file: Fields) -> Sliced[Backup]:
    file = migrations.migrated(file, migrations.BACKUP)
    quarantined = [_quarantined(entry) for entry in items(file.get("aside"))]
    backup = Backup(settings.from_fields(file.get("settings")), [], [], quarantined, [])

    def add_save(line: str) -> None:
        match = saves.read(line)
        if not match.mode.recorded:
            raise damaged("a backup holds no guided round")
        backup.saves.append(Save(shard_of(match.id), match.id, line, match.done))

    def add_group(line: str) -> None:
        groups.read(line)
        backup.groups.append(line)

    yield from between(0, 0.9, _adding(items(file.get("matches")), add_save, backup))
    yield from between(0.9, 1, _adding(items(file.get("groups")), add_group, backup))
    return backup


def _adding(entries: list[Any], add: Callable[[str], None], backup: Backup) -> Sliced[None]:
    total, work = len(entries), 0
    while entries:
        line = _intact_line(entries.pop())
        try:
            add(line)
        except Unreadable as refusal:
            backup.unreadable.append(Quarantined(refusal.cause, line))
        work += len(line)
        if work >= SLICE:
            work = 0
            yield 1 - len(entries) / total


def _quarantined(fields: object) -> Quarantined:
    if not isinstance(fields, dict):
        raise damaged("what was in quarantine is not an object")
    return Quarantined(one_of(fields.get("cause"), CAUSES), text(fields.get("text")))


def _intact_line(fields: object) -> str:
    """Some editors split "é" into a letter and an accent. The checksum tells if that was so."""
    if not isinstance(fields, dict):
        raise damaged("a game is not an object")
    line = checksum.line_of(fields)
    if not checksum.is_intact(line):
        checksum.verified(line := checksum.line_of(_recomposed(fields)))
    return line


def _recomposed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _recomposed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_recomposed(item) for item in value]
    return normalize("NFC", value) if isinstance(value, str) else value
