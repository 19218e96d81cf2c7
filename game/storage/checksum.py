"""The envelope of a save: one line of ASCII JSON that opens with a version and a checksum."""

import json
import re
from binascii import crc32

from game.storage import migrations
from game.storage.fields import Fields, Unreadable, damaged, newer

VERSION = migrations.latest(migrations.SAVE)

_OPENING = re.compile(r'\{"v":([1-9][0-9]{0,8}),"sum":"([0-9a-f]{8})",')
_ANY_VERSION = re.compile(r'"v"\s*:\s*([0-9]{1,9})')
_to_json = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode
_from_json = json.JSONDecoder().raw_decode


def encode(fields: Fields, version: int = VERSION) -> str:
    body = _to_json(fields)[1:]
    return f'{{"v":{version},"sum":"{_checksum(body, version):08x}",{body}'


def decode(line: str) -> Fields:
    """A line of the latest version: for a cache, or a format that began with it."""
    fields = verified(line)
    if not is_latest(line):
        raise _why_unreadable(line)
    return fields


def verified(line: str) -> Fields:
    """The fields of a line of any version, "v" and "sum" among them."""
    if not is_intact(line):
        raise _why_unreadable(line)
    try:
        parsed: tuple[Fields, int] = _from_json(line)
    except (ValueError, RecursionError):
        raise damaged("it is not JSON") from None
    fields, end = parsed
    if end != len(line):
        raise damaged("something follows its end")
    return fields


def is_intact(line: str) -> bool:
    opening = _OPENING.match(line) if line.isascii() else None
    if opening is None:
        return False
    version, given = opening.groups()
    return int(given, 16) == _checksum(line[opening.end() :], int(version))


def is_latest(line: str) -> bool:
    opening = _OPENING.match(line)
    return opening is not None and int(opening[1]) == VERSION


def line_of(fields: Fields) -> str:
    """The line that `fields` were parsed from, however an editor has since laid them out."""
    opening = _to_json({"v": fields.get("v")})[:-1] + f',"sum":{_to_json(fields.get("sum"))},'
    return opening + _to_json({k: v for k, v in fields.items() if k not in ("v", "sum")})[1:]


def _checksum(body: str, version: int) -> int:
    """It starts from the version, so that one version cannot pass for another."""
    return crc32(body.encode(), version - 1)


def _why_unreadable(text: str) -> Unreadable:
    version = _ANY_VERSION.search(text)
    return newer() if version and int(version[1]) > VERSION else damaged("its checksum is wrong")
