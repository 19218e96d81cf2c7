"""The backup file: writing it, and checking one. `restore.py` merges it."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.errors import Refusal
from game.slices import Sliced
from game.storage import checksum, migrations, save_format, settings
from game.storage.fields import Fields, Unreadable, damaged, items, one_of, text
from game.storage.json_text import compact, parsed
from game.storage.quarantine import CAUSES, Quarantined
from game.storage.reader import Reader
from game.storage.records import Kind, is_kind_name, unknown_kind
from game.storage.settings import Settings

FORMAT = "nine-cubes-backup"
VERSION = migrations.latest(migrations.BACKUP)
MEGABYTE = 1_000_000
# A full localStorage makes 5.3 MB. As much again may be held for want of room, and is exported too.
SIZE_LIMIT = 12 * MEGABYTE


class CheckedSave(NamedTuple):
    id: str
    line: str
    done: bool


class Backup(NamedTuple):
    settings: Settings
    saves: list[CheckedSave]
    records: list[tuple[Kind[Any], str]]  # each with its line
    quarantined: list[Quarantined]  # on the device that it comes from
    unreadable: list[Quarantined]  # intact, and yet not usable here


def export(reader: Reader, now: int) -> str:
    """The file's text, in ASCII."""
    matches = [json.loads(line) for _, line in sorted(reader.lines().items())]
    kinds = *reader.kinds(), *reader.unknown_kinds()
    records = {f"{kind.name}s": [*map(json.loads, reader.record_lines(kind))] for kind in kinds}
    return compact(
        {
            "format": FORMAT,
            "v": VERSION,
            "exported": int(now),
            "settings": settings.to_fields(reader.settings()),
            "matches": matches,
            **records,
            "aside": [entry._asdict() for entry in reader.quarantined()],
        }
    )


def reading(data: bytes, kinds: Sequence[Kind[Any]]) -> Sliced[Backup]:
    """Check the whole file, and replay every game in it. Raises a Refusal."""
    if len(data) > SIZE_LIMIT:
        limit = SIZE_LIMIT // MEGABYTE
        raise Refusal("backup.too-big", f"a backup is at most {limit} MB", limit=limit)
    foreign = Refusal("backup.foreign", "the file is not a Nine Cubes backup")
    # Parsing can take thirty times a file's size in memory. Zero bytes are the padding of UTF-16.
    if FORMAT.encode() not in data.replace(b"\0", b""):
        raise foreign
    try:
        file = parsed(data)
    except ValueError as error:
        raise Refusal("backup.not-json", f"the file cannot be read as JSON: {error}") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise foreign
    try:
        return (yield from _checking(migrations.migrated(file, migrations.BACKUP), kinds))
    except Unreadable as refusal:
        raise Refusal(refusal.cause.replace("save.", "backup."), str(refusal)) from None


def _checking(file: Fields, kinds: Sequence[Kind[Any]]) -> Sliced[Backup]:
    quarantined = [_quarantined(entry) for entry in items(file.get("aside"))]
    backup = Backup(settings.from_fields(file.get("settings")), [], [], quarantined, [])
    entries: list[tuple[Kind[Any] | None, Any]] = [(None, e) for e in items(file.get("matches"))]
    kinds = *kinds, *_unknown_kinds(file, kinds)
    entries += [(kind, entry) for kind in kinds for entry in items(file.get(f"{kind.name}s", []))]
    for number, (kind, fields) in enumerate(entries):
        yield number / len(entries)
        line = checksum.line_of(fields)
        try:
            if kind:
                kind.read(line)
                backup.records.append((kind, line))
            else:
                backup.saves.append(_checked_save(line))
        except Unreadable as refusal:
            backup.unreadable.append(Quarantined(refusal.cause, line))
    return backup


def _unknown_kinds(file: Fields, kinds: Sequence[Kind[Any]]) -> list[Kind[Any]]:
    """Stand-ins for the file's other lists of records."""
    others = file.keys() - {"matches", *(f"{kind.name}s" for kind in kinds)}
    names = (name[:-1] for name in others if name.endswith("s") and type(file[name]) is list)
    return [*map(unknown_kind, sorted(filter(is_kind_name, names)))]


def _checked_save(line: str) -> CheckedSave:
    match = save_format.read(line)
    if not match.mode.recorded:
        raise damaged("a backup holds no guided round")
    return CheckedSave(match.id, line, match.done)


def _quarantined(fields: object) -> Quarantined:
    if not isinstance(fields, dict):
        raise damaged("what was in quarantine is not an object")
    return Quarantined(one_of(fields.get("cause"), CAUSES), text(fields.get("text")))
