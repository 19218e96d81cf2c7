"""Everything in one JSON file, and that file merged into another device's repository."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple
from unicodedata import normalize

from game.core.errors import Refusal
from game.storage import saves, settings
from game.storage.archive import Shelf, shard_of
from game.storage.backend import StorageError
from game.storage.checksum import line_of
from game.storage.fields import Fields, Unreadable, damaged, items, newer, one_of, text, whole
from game.storage.ids import root_of
from game.storage.journal import Journal
from game.storage.jsonfile import parsing
from game.storage.merge import merge
from game.storage.quarantine import CAUSES, Find
from game.storage.repository import Repository
from game.storage.settings import Settings
from game.thinking import Thinking, between, finish

FORMAT = "nine-cubes-backup"
VERSION = 1
MEGABYTE = 1_000_000
SIZE_LIMIT = 50 * MEGABYTE  # a full localStorage, indented and in UTF-16, is under half of this

_SLICE = 3000  # characters of saves to replay or merge between two pauses

_Outcome = Literal["added", "updated", "unchanged"]


class Restored(NamedTuple):
    """Counts of matches."""

    added: int
    updated: int
    unchanged: int


class _Save(NamedTuple):
    shard: str
    id: str
    line: str
    done: bool


class _Backup(NamedTuple):
    settings: Settings
    saves: list[_Save]
    aside: list[Find]


def export(repository: Repository, now: int) -> str:
    """The file's text, in ASCII, with one match on each line."""
    lines = [line for _, line in sorted(repository.outlines(), key=lambda entry: entry[0].id)]
    repository.set_aside()
    aside = [json.dumps(find._asdict()) for find in repository.shelf.aside.finds.values()]
    return (
        f'{{"format":"{FORMAT}","v":{VERSION},"exported":{int(now)},\n'
        f'"settings":{settings.write(repository.settings())},\n'
        f'"matches":{_listed(lines)},\n'
        f'"aside":{_listed(aside)}}}\n'
    )


def restore(repository: Repository, data: bytes) -> Restored:
    return finish(restoring(repository, data))


def restoring(repository: Repository, data: bytes) -> Thinking[Restored]:
    """Check the whole file, then merge it. A Refusal leaves the repository as it was."""
    if len(data) > SIZE_LIMIT:
        limit = SIZE_LIMIT // MEGABYTE
        raise Refusal("backup.too-big", f"a backup is at most {limit} MB", limit=limit)
    file = yield from between(0.0, 0.1, parsing(data))
    try:
        backup = yield from between(0.1, 0.8, _checking(file))
    except Unreadable as refusal:
        raise Refusal(refusal.cause.replace("save.", "backup."), str(refusal)) from None
    journal = Journal(repository.shelf.storage)
    try:
        return (yield from between(0.8, 1.0, _merging(backup, journal)))
    except StorageError:
        journal.undo()
        raise Refusal("backup.no-room", "storage is full or blocked") from None


def _listed(lines: list[str]) -> str:
    return "[\n" + ",\n".join(lines) + "\n]" if lines else "[]"


def _checking(file: Any) -> Thinking[_Backup]:
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise Refusal("backup.foreign", "the file is not a Nine Cubes backup")
    if whole(file.get("v"), SIZE_LIMIT, 1) > VERSION:
        raise newer()
    chosen = settings.from_fields(file.get("settings"))
    aside = [_find(find) for find in items(file.get("aside"), SIZE_LIMIT)]
    entries, checked, work = items(file.get("matches"), SIZE_LIMIT), [], 0
    while entries:
        checked.append(_save(entries.pop()))
        work += len(checked[-1].line)
        if work >= _SLICE:
            work = 0
            yield len(checked) / (len(checked) + len(entries))
    return _Backup(chosen, checked, aside)


def _find(fields: object) -> Find:
    if not isinstance(fields, dict):
        raise damaged("what was set aside is not an object")
    return Find(one_of(fields.get("cause"), CAUSES), text(fields.get("text"), SIZE_LIMIT))


def _save(fields: object) -> _Save:
    if not isinstance(fields, dict):
        raise damaged("a match is not an object")
    try:
        match = saves.read(line := line_of(fields))
    except Unreadable as refusal:
        if refusal.cause == "save.newer":
            raise
        match = saves.read(line := line_of(_recomposed(fields)))
    if not match.mode.recorded:
        raise damaged("a backup holds no guided round")
    return _Save(shard_of(match.id), match.id, line, match.done)


def _recomposed(fields: Fields) -> Fields:
    """Some editors split "é" into a letter and an accent. The checksum tells if this undoes it."""
    players = [
        player | {"name": normalize("NFC", player["name"])}
        if isinstance(player, dict) and isinstance(player.get("name"), str)
        else player
        for player in items(fields.get("players", []), 2)
    ]
    return fields | {"players": players} if players else fields


def _merging(backup: _Backup, journal: Journal) -> Thinking[Restored]:
    shelf = Shelf(journal)
    outcomes = Counter[_Outcome]()
    yield 0.0
    for batch in _batches(sorted(backup.saves)):
        yield outcomes.total() / len(backup.saves)
        outcomes.update(_merge_save(shelf, save) for save in batch)
        journal.commit()
    _merge_settings(shelf, backup.settings)
    _merge_aside(shelf, backup.aside)
    journal.commit()
    return Restored(outcomes["added"], outcomes["updated"], outcomes["unchanged"])


def _batches(checked: Sequence[_Save]) -> Iterator[Sequence[_Save]]:
    start = work = 0
    for end, save in enumerate(checked, 1):
        work += len(save.line)
        if work >= _SLICE or end == len(checked):
            yield checked[start:end]
            start, work = end, 0


def _merge_save(shelf: Shelf, save: _Save) -> _Outcome:
    if shelf.holds(save.id, save.line):
        return "unchanged"
    copies = shelf.copies(root_of(save.id))
    if not copies:
        shelf.place(save.id, save.line, save.done)
        return "added"
    writes, added = merge(saves.read(save.line), copies)
    for match in writes:
        shelf.place(match.id, saves.write(match), match.done)
    return "added" if added else "updated" if writes else "unchanged"


def _merge_settings(shelf: Shelf, theirs: Settings) -> None:
    mine = shelf.settings()
    merged = settings.imported(mine, theirs)
    if merged != mine:
        shelf.put_settings(merged)


def _merge_aside(shelf: Shelf, finds: list[Find]) -> None:
    """These were reported on the device that found them, so they are kept without a word."""
    for find in finds:
        shelf.aside.keep(find)
    if finds:
        shelf.aside.acknowledge(finds)
