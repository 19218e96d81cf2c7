"""The backup file: writing it, checking one, and merging it into this device's repository."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.errors import Refusal
from game.slices import Sliced
from game.storage import checksum, save_format, settings
from game.storage.archive import shard_of
from game.storage.checksum import compact, fingerprint, parse_json
from game.storage.fields import (
    NEWER,
    Fields,
    Unreadable,
    damaged,
    items,
    keep,
    migrate,
    one_of,
    text,
)
from game.storage.ids import GUEST
from game.storage.quarantine import CAUSES, Quarantined
from game.storage.reader import Reader
from game.storage.records import Kind, UnknownRecord, is_kind_name, unknown_kind
from game.storage.repository import Repository
from game.storage.settings import Settings

FORMAT = "nine-cubes-backup"
_STEPS = (keep, keep)  # to change the format, add a step
VERSION = len(_STEPS) + 1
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


def read_backup(data: bytes, kinds: Sequence[Kind[Any]]) -> Sliced[Backup]:
    """Check the whole file, and replay every game in it. Raises a Refusal."""
    if len(data) > SIZE_LIMIT:
        limit = SIZE_LIMIT // MEGABYTE
        raise Refusal("backup.too-big", f"a backup is at most {limit} MB", limit=limit)
    foreign = Refusal("backup.foreign", "the file is not a Nine Cubes backup")
    # Parsing can take thirty times a file's size in memory. Zero bytes are the padding of UTF-16.
    if FORMAT.encode() not in data.replace(b"\0", b""):
        raise foreign
    try:
        file = parse_json(data)
    except ValueError as error:
        raise Refusal("backup.not-json", f"the file cannot be read as JSON: {error}") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise foreign
    try:
        return (yield from _check(migrate(file, _STEPS), kinds))
    except Unreadable as refusal:
        raise Refusal(refusal.cause.replace("save.", "backup."), str(refusal)) from None


def _check(file: Fields, kinds: Sequence[Kind[Any]]) -> Sliced[Backup]:
    quarantined = [_read_quarantined(entry) for entry in items(file.get("aside"))]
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
                backup.saves.append(_check_save(line))
        except Unreadable as refusal:
            backup.unreadable.append(Quarantined(refusal.cause, line))
    return backup


def _unknown_kinds(file: Fields, kinds: Sequence[Kind[Any]]) -> list[Kind[Any]]:
    """Stand-ins for the file's other lists of records."""
    others = file.keys() - {"matches", *(f"{kind.name}s" for kind in kinds)}
    names = (name[:-1] for name in others if name.endswith("s") and type(file[name]) is list)
    return [*map(unknown_kind, sorted(filter(is_kind_name, names)))]


def _check_save(line: str) -> CheckedSave:
    match = save_format.read(line)
    if not match.mode.recorded:
        raise damaged("a backup holds no guided round")
    return CheckedSave(match.id, line, match.done)


def _read_quarantined(fields: object) -> Quarantined:
    if not isinstance(fields, dict):
        raise damaged("what was in quarantine is not an object")
    return Quarantined(one_of(*CAUSES)(fields.get("cause")), text(fields.get("text")))


class Restored(NamedTuple):
    added: int  # games
    updated: int
    unchanged: int
    unreadable: int  # kept in quarantine
    records: dict[str, set[str]]  # the ids that were added or updated, by the name of their kind


def restore_backup(repository: Repository, backup: Backup) -> Sliced[Restored]:
    """Merge a checked backup into the repository. What there is no room for is held in memory."""
    repository.save_settings(settings.merge(repository.settings(), backup.settings))
    games = yield from _merge_saves(repository, backup.saves)
    records = defaultdict(set)
    for kind, line in backup.records:
        yield 1.0
        value = kind.read(line)
        if repository.put(kind, value):
            records[kind.name].add(value.id)
        elif isinstance(value, UnknownRecord) and repository.record(kind, value.id) != value:
            # A copy of the game that knows its kind takes it from there, and merges the two.
            repository.import_unreadable([Quarantined(NEWER, line)], reported=True)
    repository.import_unreadable(backup.quarantined, reported=True)
    repository.import_unreadable(backup.unreadable, reported=False)
    repository.repair()
    counts = games["added"], games["updated"], games["unchanged"]
    return Restored(*counts, len(backup.unreadable), dict(records))


def _merge_saves(repository: Repository, saves: list[CheckedSave]) -> Sliced[Counter[str]]:
    """Import saves shard by shard, since most of a large backup can be added without a merge."""
    shards, outcomes = defaultdict(list), Counter[str]()
    for save in sorted(saves):
        shards[shard_of(save.id)].append(save)
    for shard in shards.values():
        done = {save.id: save.line for save in shard if save.done}
        new = repository.import_archived(done) if done else {}
        for save in shard:
            if new.get(save.id) == save.line:
                outcomes["added"] += 1
            else:
                writes, added = repository.import_save(save.id, save.line)
                outcomes["added" if added else "updated" if writes else "unchanged"] += 1
            yield outcomes.total() / len(saves)
    return outcomes


def guest_id(backup: Backup, save: CheckedSave) -> str:
    """The id that a game gets here when its backup is somebody else's."""
    return GUEST + fingerprint(f"{backup.settings.identities[-1]}/{save.id}")


def as_guest(backup: Backup, save: CheckedSave, name: str) -> CheckedSave | None:
    """A finished game under its owner's `name`, and as no day's try. None if it went by link."""
    match = save_format.read(save.line)
    if not save.done or match.mode.by_link or match.mode.from_link:
        return None
    if match.mode.shared:
        return save
    owner, mode = match.players[0], match.mode.second_try or match.mode
    name = name if owner.name in ("", backup.settings.name) else owner.name
    match = match._replace(id=guest_id(backup, save), mode=mode, daily=None)
    line = save_format.write(match.with_player(0, owner._replace(name=name)))
    return CheckedSave(match.id, line, True)
