"""A group as one line of text, and back. docs/formats.md describes the fields."""

import re
from collections.abc import Iterable
from functools import lru_cache

from game.core.errors import Refusal
from game.core.model import CELLS, CODE_COUNT, MOVES
from game.match.group import GROUP_LIMIT, Entry, Group, Subject, merged
from game.match.match import MOVE_LIMIT
from game.match.seats import NAME_LIMIT, RENAME_LIMIT, SHOWN_LIMIT, Player, clean_name
from game.modes import MODES
from game.storage import checksum
from game.storage.fields import (
    TIME_LIMIT,
    Fields,
    Unreadable,
    damaged,
    flag,
    items,
    named,
    newer,
    text,
    whole,
)
from game.storage.hashing import masked, unmasked
from game.storage.identities import checked_identity
from game.storage.ids import is_dated, is_id, root_of
from game.storage.records import Kind

_FIELDS = frozenset(
    ("v", "sum", "id", "mode", "origin", "code", "shown", "variant", "host", "results")
)
_PLAYER_FIELDS = frozenset(("identity", "name", "renames"))
_ENTRY_FIELDS = _PLAYER_FIELDS | {"moves", "end", "gave_up", "helped", "again", "knew"}
_TEXT_LIMIT = 1000  # characters
_MOVE_WRITTEN = {str(move): move for move in MOVES}
_END = re.compile(r'"end":([0-9]{1,12})')


def write(group: Group) -> str:
    mode, origin, code, shown, variant = group.subject
    optional = _given(
        shown=list(shown),
        variant=variant,
        host=group.host and _player_fields(group.host),
        results=[_entry_fields(entry) for entry in group.entries],
    )
    hidden = masked(code, origin, 0)
    return checksum.encode(
        {"id": group.id, "mode": mode.name, "origin": origin, "code": hidden, **optional}
    )


@lru_cache(maxsize=16)  # an open table is read at every tap
def read(line: str) -> Group:
    """Replay every result. Raises Unreadable unless all of them could have been played."""
    fields = named(checksum.decode(line), _FIELDS)
    try:
        subject = _subject(fields)
        entries = [_entry(item, subject) for item in items(fields.get("results", []), GROUP_LIMIT)]
    except Unreadable:
        raise
    except Refusal as refusal:
        raise damaged(str(refusal)) from None
    host = _player(named(fields["host"], _PLAYER_FIELDS)) if "host" in fields else None
    return Group(subject, host=host).with_entries(*entries)


GROUPS = Kind("group", read, write, merged)


def latest(lines: Iterable[str], count: int) -> list[str]:
    """The lines with the newest results, newest first, found without a replay."""
    ends = {line: max(map(int, _END.findall(line)), default=0) for line in lines}
    return sorted(ends, key=ends.__getitem__, reverse=True)[:count]


def _given(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value}


def _player_fields(player: Player) -> Fields:
    return _given(identity=player.identity, name=clean_name(player.name), renames=player.renames)


def _entry_fields(entry: Entry) -> Fields:
    ended, gave_up, moves = entry.play
    marks = _given(gave_up=gave_up, helped=entry.round.helped, again=entry.again, knew=entry.knew)
    return {**_player_fields(entry.player), "moves": moves, "end": int(ended), **marks}


def _subject(fields: Fields) -> Subject:
    mode, origin = MODES.get(text(fields.get("mode"), _TEXT_LIMIT)), fields.get("origin", "")
    if mode is None:
        raise newer()
    if not is_id(origin) or origin != root_of(origin):
        raise damaged("its origin is not an id")
    shown = items(fields.get("shown", []), SHOWN_LIMIT)
    if shown != [cell for cell in CELLS if cell in shown]:
        raise damaged("shown cubes are not on different cells")
    code = unmasked(whole(fields.get("code"), CODE_COUNT - 1), origin, 0)
    variant = text(fields.get("variant", ""), _TEXT_LIMIT)
    subject = Subject(mode, origin, code, tuple(shown), variant)
    if subject.id != fields.get("id"):
        raise damaged("its id is not that of its code")
    if not (mode.from_link or subject.puzzle or (mode.dated and is_dated(origin))):
        raise damaged("no group plays that mode")
    subject.after(())
    return subject


def _player(fields: Fields) -> Player:
    return Player(
        clean_name(text(fields.get("name", ""), NAME_LIMIT)),
        identity=checked_identity(fields.get("identity")),
        renames=whole(fields.get("renames", 0), RENAME_LIMIT),
    )


def _entry(value: object, subject: Subject) -> Entry:
    fields = named(value, _ENTRY_FIELDS)
    gave_up, helped, again, knew = (
        flag(fields.get(name, False)) for name in ("gave_up", "helped", "again", "knew")
    )
    words = items(text(fields.get("moves"), MOVE_LIMIT * len("B?ogb ")).split(), MOVE_LIMIT)
    if not _MOVE_WRITTEN.keys() >= set(words):
        raise damaged("a move is not in the notation")
    moves, ended = [_MOVE_WRITTEN[word] for word in words], whole(fields.get("end"), TIME_LIMIT)
    played = subject.replayed(moves, gave_up=gave_up, helped=helped, ended=ended)
    return Entry(_player(fields), played, again, knew)
