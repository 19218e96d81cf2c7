"""A group as one line of text, and back. docs/formats.md describes the fields."""

from functools import lru_cache
from operator import attrgetter

from game.core.errors import Refusal
from game.core.model import CELLS, CODE_COUNT, Cell
from game.features.groups.model import Entry, Group, Label, entry_of, merge
from game.links.subjects import Subject
from game.match.seats import Player
from game.storage import checksum
from game.storage.checksum import mask, unmask
from game.storage.fields import (
    MOST_MOVES,
    MOST_RENAMES,
    MOST_SHOWN,
    MOST_TITLE_LETTERS,
    TIME_LIMIT,
    Fields,
    Schema,
    StoredField,
    Unreadable,
    damaged,
    flag,
    items,
    only,
    read_name,
    text,
    up_to,
    whole,
)
from game.storage.ids import PERSON, is_dated, read_id, root_of
from game.storage.records import Kind
from game.storage.save_format import read_mode, read_moves, write_moves

MOST_RESULTS, MOST_HINTS, MOST_SECONDS = 200, 999, 2**20  # that the format holds

_VERSION = 3
_FLAGS = ("helped", "again", "knew", "late")  # in the order of their bits in a score
_SCORE_ORDER = ("identity", "name", "end", "score", "renames", "flags", "seconds", "hints")
_SHORTEST_SCORE = 4  # fields; zeros after these are left off its end
_GAVE_UP = -1  # as a score
_TEXT_LIMIT = 1000  # characters


def write(group: Group) -> str:
    subject = group.subject
    results = [_write_result(entry) for entry in group.entries if entry.moves is not None]
    scores = [_write_score(entry) for entry in group.entries if entry.moves is None]
    fields = _SUBJECT.write(subject, code=mask(subject.code, subject.origin, 0))
    return checksum.encode(fields | _GROUP.write(group, results=results, scores=scores), _VERSION)


@lru_cache(maxsize=16)  # an open table is read at every tap
def read(line: str) -> Group:
    """Replay every result that has its moves. Raises Unreadable unless all could be played."""
    fields = only(checksum.decode(line, _VERSION), checksum.HEAD, _SUBJECT.names, _GROUP.names)
    try:
        subject, values = _read_subject(fields), _GROUP.read(fields)
        entries = [_read_result(item, subject) for item in values["results"]]
    except Unreadable:
        raise
    except Refusal as refusal:
        raise damaged(str(refusal)) from None
    entries += [_read_score(item, subject) for item in values["scores"]]
    return Group(subject, (), values["host"], values["label"]).with_entries(*entries)


GROUPS = Kind("group", read, write, merge, match_fields=("id", "origin"))


def last_played(line: str) -> int:
    """When its newest result ended, or 0, read without a replay: it only orders a list."""
    try:
        fields = checksum.decode(line, _VERSION)
        ends = [result["end"] for result in fields.get("results", ())]
        ends += [score[_SCORE_ORDER.index("end")] for score in fields.get("scores", ())]
        return whole(max(ends, default=0), TIME_LIMIT)
    except (Unreadable, TypeError, LookupError):
        return 0


def label_of(line: str) -> str:
    """A stored group's label, read without a replay, for a list of games."""
    try:
        return _read_label(checksum.decode(line, _VERSION)["label"]).text
    except (Unreadable, TypeError, LookupError):
        return ""


def has_moves(line: str) -> bool:
    """Whether reducing it would make room. The line must be intact."""
    return "results" in checksum.verify(line)


def _write_result(entry: Entry) -> Fields:
    result = _RESULT.write(entry, gave_up=entry.score is None)
    return PERSON.write(entry.player) | _ENTRY.write(entry) | result


def _read_result(value: object, subject: Subject) -> Entry:
    fields = only(value, PERSON.names, _ENTRY.names, _RESULT.names)
    values = _ENTRY.read(fields) | _RESULT.read(fields)
    moves, gave_up = values.pop("moves"), values.pop("gave_up")
    played = subject.replay(moves, gave_up, values["helped"], values["ended"])
    entry = entry_of(subject, Player(**PERSON.read(fields)), played)
    return _fit_details(entry._replace(**values), subject)


def _write_score(entry: Entry) -> list[object]:
    flags = sum(getattr(entry, name) << bit for bit, name in enumerate(_FLAGS))
    fields = {"name": ""} | PERSON.write(entry.player) | _ENTRY.write(entry)
    fields |= _SCORE.write(entry, flags=flags)
    row: list[object] = [fields.get(name, 0) for name in _SCORE_ORDER]
    while len(row) > _SHORTEST_SCORE and not row[-1]:
        row.pop()
    return row


def _read_score(value: object, subject: Subject) -> Entry:
    fields = dict(zip(_SCORE_ORDER, items(value, len(_SCORE_ORDER)), strict=False))
    values = _ENTRY.read(fields) | _SCORE.read(fields)
    flags = values.pop("flags")
    values |= {name: bool(flags >> bit & 1) for bit, name in enumerate(_FLAGS)}
    return _fit_details(Entry(Player(**PERSON.read(fields)), moves=None, **values), subject)


def _fit_details(entry: Entry, subject: Subject) -> Entry:
    """Only a puzzle has hints and seconds. Before format 3 it had just `helped`, for one hint."""
    if not subject.variant:
        return entry._replace(hints=0, seconds=0)
    return entry._replace(hints=max(entry.hints, int(entry.helped)))


def _read_subject(fields: Fields) -> Subject:
    values = _SUBJECT.read(fields)
    group_id, mode, origin = values.pop("id"), values["mode"], values["origin"]
    subject = Subject(code=unmask(values.pop("code"), origin, 0), **values)
    if origin != root_of(origin) or subject.id != group_id:
        raise damaged("its id is not that of its code")
    if not (mode.from_link or subject.puzzle or (mode.dated and is_dated(origin))):
        raise damaged("no group plays that mode")
    subject.after(())
    return subject


def _read_shown(value: object) -> tuple[Cell, ...]:
    shown = items(value, MOST_SHOWN)
    if shown != [cell for cell in CELLS if cell in shown]:
        raise damaged("shown cubes are not on different cells")
    return tuple(shown)


def _read_host(value: object) -> Player:
    return Player(**PERSON.read(only(value, PERSON.names)))


def _read_label(value: object) -> Label:
    revision, words = items(value, 2, 2)
    return Label(whole(revision, MOST_RENAMES), read_name(words, MOST_TITLE_LETTERS))


_SUBJECT = Schema[Subject](
    StoredField("mode", "mode", read_mode, write=attrgetter("name")),
    StoredField("id", "id", text),
    StoredField("origin", "origin", read_id),
    StoredField("code", "code", up_to(CODE_COUNT - 1)),
    StoredField("shown", "shown", _read_shown, ()),
    StoredField("variant", "variant", lambda value: text(value, _TEXT_LIMIT), ""),
)
_GROUP = Schema[Group](
    StoredField("host", "host", _read_host, None, PERSON.write),
    StoredField("label", "label", _read_label, Label(), attrgetter("revision", "text")),
    StoredField("results", "results", lambda value: items(value, MOST_RESULTS), []),
    StoredField("scores", "scores", lambda value: items(value, MOST_RESULTS), []),
)

# An entry is stored as a result, with its moves, or else as a score, which is a list.
_ENTRY = Schema[Entry](
    StoredField("end", "ended", whole),
    StoredField("hints", "hints", up_to(MOST_HINTS), 0),
    StoredField("seconds", "seconds", up_to(MOST_SECONDS), 0),
)
_RESULT = Schema[Entry](
    StoredField("moves", "moves", read_moves, write=write_moves),
    *(StoredField(name, name, flag, False) for name in ("gave_up", *_FLAGS)),
)
_SCORE = Schema[Entry](
    StoredField(
        "score",
        "score",
        lambda score: None if score == _GAVE_UP else whole(score, MOST_MOVES),
        write=lambda score: _GAVE_UP if score is None else score,
    ),
    StoredField("flags", "flags", up_to(2 ** len(_FLAGS) - 1), 0),
)
