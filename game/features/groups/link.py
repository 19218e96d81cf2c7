"""The body of a group's link: what is played, and everybody's moves."""

from datetime import date

from game.core.model import CELLS, CODE_COUNT
from game.core.puzzle_names import PuzzleName
from game.features.groups.model import (
    Entry,
    Group,
    Label,
    entry_of,
    merge,
)
from game.links import fields, subjects
from game.links.codec import Codec, Header
from game.links.packing import Packer, Unpacker
from game.links.subjects import Subject
from game.modes import GROUP
from game.modes.puzzle import variant_for
from game.slices import Sliced
from game.storage.checksum import mask, unmask

# The most that the formats hold, whatever the rules allow.
MOST_RESULTS = 200
MOST_HINTS = 999
MOST_SECONDS = 2**20
MOST_SHOWN = 6

_PLAIN, _DETAILED = 1, 3  # the numbers of its links, before and since format 3
_CODE, _DAILY_CODE, _PUZZLE = range(3)
_KINDS = 4  # one is spare
_DAYS = date.max.toordinal() + 1
_PUZZLE_NAMES = 2**25
_SLICE = 10  # results

Variants = dict[PuzzleName, str]  # the puzzles that have been made so far


def _put(packer: Packer, group: Group) -> None:
    """Its entries must have their moves."""
    _put_subject(packer, group.subject)
    packer.put(group.host is not None, 2)
    if group.host:
        fields.put_player(packer, group.host)
    packer.put(len(group.entries), MOST_RESULTS + 1)
    for entry in group.entries:
        fields.put_player(packer, entry.player)
        packer.put(entry.again, 2)
        packer.put(entry.knew, 2)
        play = fields.Play(entry.moves or (), entry.score is None, entry.helped, entry.ended)
        fields.put_play(packer, play, group.subject.code)
    _put_details(packer, group)


def _take(unpacker: Unpacker, header: Header) -> Sliced[Group]:
    subject = yield from _take_subject(unpacker, header.memo)
    host = fields.take_member(unpacker) if unpacker.take_flag() else None
    entries = []
    for count in range(1, unpacker.take(MOST_RESULTS + 1) + 1):
        player = fields.take_member(unpacker)
        again, knew = unpacker.take_flag(), unpacker.take_flag()
        played = subject.replay(*fields.take_play(unpacker, subject.code))
        entries.append(entry_of(subject, player, played)._replace(again=again, knew=knew))
        if count % _SLICE == 0:
            yield 0
    group = Group(subject, tuple(entries), host)
    return (_take_details(unpacker, group) if header.number == _DETAILED else group).with_entries()


def _put_details(packer: Packer, group: Group) -> None:
    packer.put_count(group.label.revision, fields.MOST_RENAMES)
    fields.put_title(packer, group.label.text)
    for entry in group.entries:
        packer.put(entry.late, 2)
        if group.subject.variant:
            packer.put_count(entry.hints, MOST_HINTS)
            packer.put(entry.seconds, MOST_SECONDS + 1)


def _take_details(unpacker: Unpacker, group: Group) -> Group:
    def add_details(entry: Entry) -> Entry:
        entry = entry._replace(late=unpacker.take_flag())
        if not group.subject.variant:
            return entry
        hints = max(unpacker.take_count(MOST_HINTS), entry.hints)
        return entry._replace(hints=hints, seconds=unpacker.take(MOST_SECONDS + 1))

    label = Label(unpacker.take_count(fields.MOST_RENAMES), fields.take_title(unpacker))
    return group._replace(label=label, entries=tuple(map(add_details, group.entries)))


def _put_subject(packer: Packer, subject: Subject) -> None:
    if subject.puzzle:
        packer.put(_PUZZLE, _KINDS)
        packer.put(subject.puzzle.number, _PUZZLE_NAMES)
    elif day := subjects.day_of(subject):
        packer.put(_DAILY_CODE, _KINDS)
        packer.put(day.toordinal(), _DAYS)
    else:
        packer.put(_CODE, _KINDS)
        fields.put_root(packer, subject.origin)
        packer.put(mask(subject.code, subject.origin, 0), CODE_COUNT)
        for cell in CELLS:
            packer.put(cell in subject.shown, 2)


def _take_subject(unpacker: Unpacker, variants: Variants) -> Sliced[Subject]:
    kind = unpacker.take(_KINDS)
    if kind == _PUZZLE:
        name = PuzzleName.from_number(unpacker.take(_PUZZLE_NAMES))
        if name not in variants:
            variants[name] = yield from variant_for(name)
        return subjects.of_puzzle(variants[name])
    if kind == _DAILY_CODE:
        return subjects.of_daily_code(date.fromordinal(unpacker.take(_DAYS)))
    origin = fields.take_root(unpacker)
    code = unmask(unpacker.take(CODE_COUNT), origin, 0)
    shown = tuple(cell for cell in CELLS if unpacker.take_flag())
    if kind != _CODE or len(shown) > MOST_SHOWN:
        raise ValueError("not something that a group plays")
    return Subject(GROUP, origin, code, shown)


def _gather(links: dict[str, Group]) -> Sliced[dict[str, Group]]:
    """One for each code, by its id, merged from all its links."""
    groups: dict[str, Group] = {}
    for link in links.values():
        groups[link.id] = merge(groups.get(link.id, link), link)
        yield 0
    return groups


def _version(group: Group) -> int:
    """A release that lacks the book then asks to be updated."""
    puzzle = group.subject.puzzle
    return 4 if puzzle and puzzle.in_book else 3


CODEC = Codec((_PLAIN, _DETAILED), _version, _put, _take, _gather)
