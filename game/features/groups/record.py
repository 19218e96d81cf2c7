"""A group as one line of text, and back. docs/formats.md describes the fields."""

from functools import lru_cache

from game.core.errors import Refusal
from game.core.model import CELLS, CODE_COUNT
from game.features.groups.model import (
    GROUP_LIMIT,
    HINT_LIMIT,
    LABEL_LIMIT,
    TIMER_LIMIT,
    Entry,
    Group,
    Label,
    entry_of,
    merge,
)
from game.links.subjects import Subject
from game.match.match import MOVE_LIMIT
from game.match.seats import RENAME_LIMIT, SHOWN_LIMIT, clean_name
from game.modes import MODES
from game.storage import checksum
from game.storage.checksum import mask, unmask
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
    truthy,
    whole,
)
from game.storage.ids import PLAYER_FIELDS, is_dated, is_id, player_fields, read_player, root_of
from game.storage.records import Kind
from game.storage.save_format import read_moves

_VERSION = 3
_NAMES = "v sum id mode origin code shown variant host label results scores"
_FIELDS = frozenset(_NAMES.split())
_FLAGS = ("helped", "again", "knew", "late")
_ENTRY_FIELDS = PLAYER_FIELDS | {"moves", "end", "gave_up", "hints", "seconds", *_FLAGS}
_SCORE_FIELDS = ("identity", "name", "end", "score", "renames", "flags", "seconds", "hints")
_GAVE_UP = -1  # as a score
_TEXT_LIMIT = 1000  # characters


def write(group: Group) -> str:
    mode, origin, code, shown, variant = group.subject
    optional = truthy(
        shown=list(shown),
        variant=variant,
        host=group.host and player_fields(group.host),
        label=any(group.label) and group.label,
        results=[_entry_fields(entry) for entry in group.entries if entry.moves is not None],
        scores=[_score_fields(entry) for entry in group.entries if entry.moves is None],
    )
    fields = {"id": group.id, "mode": mode.name, "origin": origin, "code": mask(code, origin, 0)}
    return checksum.encode(fields | optional, _VERSION)


@lru_cache(maxsize=16)  # an open table is read at every tap
def read(line: str) -> Group:
    """Replay every result that has its moves. Raises Unreadable unless all could be played."""
    fields = named(checksum.decode(line, _VERSION), _FIELDS)
    try:
        subject = _subject(fields)
        entries = [_entry(item, subject) for item in items(fields.get("results", []), GROUP_LIMIT)]
    except Unreadable:
        raise
    except Refusal as refusal:
        raise damaged(str(refusal)) from None
    entries += [_score(item, subject) for item in items(fields.get("scores", []), GROUP_LIMIT)]
    host = read_player(named(fields["host"], PLAYER_FIELDS)) if "host" in fields else None
    revision, words = items(fields.get("label", [0, ""]), 2, 2)
    label = Label(whole(revision, RENAME_LIMIT), clean_name(text(words, LABEL_LIMIT), LABEL_LIMIT))
    return Group(subject, (), host, label).with_entries(*entries)


GROUPS = Kind("group", read, write, merge, match_fields=("id", "origin"))


def last_played(line: str) -> int:
    """When its newest result ended, or 0, read without a replay: it only orders a list."""
    try:
        fields = checksum.decode(line, _VERSION)
        ends = [result["end"] for result in fields.get("results", ())]
        ends += [score[_SCORE_FIELDS.index("end")] for score in fields.get("scores", ())]
        return whole(max(ends, default=0), TIME_LIMIT)
    except (Unreadable, TypeError, LookupError):
        return 0


def label_of(line: str) -> str:
    """Read without a replay, for a list of games."""
    try:
        return clean_name(text(checksum.decode(line, _VERSION)["label"][1]), LABEL_LIMIT)
    except (Unreadable, TypeError, LookupError):
        return ""


def has_moves(line: str) -> bool:
    """Whether reducing it would make room. The line must be intact."""
    return "results" in checksum.verify(line)


def _entry_fields(entry: Entry) -> Fields:
    marks = truthy(gave_up=entry.score is None, **{name: getattr(entry, name) for name in _FLAGS})
    details = truthy(hints=entry.hints, seconds=entry.seconds)
    moves = " ".join(map(str, entry.moves or ()))
    return {**player_fields(entry.player), "moves": moves, "end": entry.ended, **marks, **details}


def _score_fields(entry: Entry) -> list[object]:
    """The values of _SCORE_FIELDS, without the zeros at their end."""
    player, score = entry.player, _GAVE_UP if entry.score is None else entry.score
    flags = sum(getattr(entry, name) << bit for bit, name in enumerate(_FLAGS))
    optional = [player.renames, flags, entry.seconds, entry.hints]
    while optional and not optional[-1]:
        optional.pop()
    return [player.identity, clean_name(player.name), entry.ended, score, *optional]


def _subject(fields: Fields) -> Subject:
    mode, origin = MODES.get(text(fields.get("mode"), _TEXT_LIMIT)), fields.get("origin", "")
    if mode is None:
        raise newer()
    if not is_id(origin) or origin != root_of(origin):
        raise damaged("its origin is not an id")
    shown = items(fields.get("shown", []), SHOWN_LIMIT)
    if shown != [cell for cell in CELLS if cell in shown]:
        raise damaged("shown cubes are not on different cells")
    code = unmask(whole(fields.get("code"), CODE_COUNT - 1), origin, 0)
    variant = text(fields.get("variant", ""), _TEXT_LIMIT)
    subject = Subject(mode, origin, code, tuple(shown), variant)
    if subject.id != fields.get("id"):
        raise damaged("its id is not that of its code")
    if not (mode.from_link or subject.puzzle or (mode.dated and is_dated(origin))):
        raise damaged("no group plays that mode")
    subject.after(())
    return subject


def _entry(value: object, subject: Subject) -> Entry:
    fields = named(value, _ENTRY_FIELDS)
    marks = {name: flag(fields.get(name, False)) for name in _FLAGS}
    moves, ended = read_moves(fields.get("moves")), whole(fields.get("end"), TIME_LIMIT)
    played = subject.replay(moves, flag(fields.get("gave_up", False)), marks["helped"], ended)
    return _with_details(entry_of(subject, read_player(fields), played), subject, fields, marks)


def _score(value: object, subject: Subject) -> Entry:
    fields = dict(zip(_SCORE_FIELDS, items(value, len(_SCORE_FIELDS), 4), strict=False))
    score = whole(fields["score"], MOVE_LIMIT, _GAVE_UP)
    flags = whole(fields.get("flags", 0), 2 ** len(_FLAGS) - 1)
    marks = {name: bool(flags >> bit & 1) for bit, name in enumerate(_FLAGS)}
    ended = whole(fields["end"], TIME_LIMIT)
    entry = Entry(read_player(fields), ended, None if score == _GAVE_UP else score, None)
    return _with_details(entry, subject, fields, marks)


def _with_details(entry: Entry, subject: Subject, fields: Fields, marks: Fields) -> Entry:
    if not subject.variant:
        return entry._replace(**marks)
    hints = max(whole(fields.get("hints", 0), HINT_LIMIT), int(marks["helped"]))
    seconds = whole(fields.get("seconds", 0), TIMER_LIMIT)
    return entry._replace(hints=hints, seconds=seconds, **marks)
