"""A stored line: one line of ASCII JSON that opens with a version and a checksum."""

import json
from binascii import crc32
from functools import lru_cache

from game.storage import migrations
from game.storage.fields import TIME_LIMIT, Fields, damaged, newer, whole
from game.storage.json_text import check_depth, compact

_LATEST = migrations.latest(migrations.SAVE)
_parse = json.JSONDecoder().raw_decode  # the checksum catches anything after the end
_sorted = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


def encode(fields: Fields, version: int = 2) -> str:
    body = _sorted(fields).removeprefix("{")
    return _head(version, _checksum(version, body)) + body


@lru_cache(maxsize=8)  # a page reads the same caches at every tap
def decode(line: str, latest: int = 2) -> Fields:
    """The fields of a line whose version is `latest` at most. Callers must not change them."""
    fields = verified(line)
    if fields["v"] > latest:
        raise newer()
    return fields


def verified(line: str) -> Fields:
    """The fields of a line of any version, "v" and "sum" among them. Raises Unreadable."""
    try:
        check_depth(line.encode("ascii"))
        fields: Fields = _parse(line)[0]
    except ValueError:
        raise damaged("it is not JSON in ASCII") from None
    version, body = _version(fields), line.split(",", 2)[-1]
    is_compact = len(line) - len(body) == _head_length(version)
    if not is_compact or fields.get("sum") != _checksum(version, body):
        raise newer() if version > _LATEST else damaged("its checksum is wrong")
    return fields


def line_of(fields: Fields) -> str:
    """The line that `fields` were parsed from, however an editor has since laid them out."""
    version = _version(fields)
    line = encode({name: fields[name] for name in fields.keys() - {"v", "sum"}}, version)
    if not line.startswith(_head(version, fields.get("sum"))):
        raise newer() if version > _LATEST else damaged("its checksum is wrong")
    return line


def _version(fields: object) -> int:
    return whole(fields.get("v") if isinstance(fields, dict) else None, TIME_LIMIT, 1)


def _checksum(version: int, body: str) -> str:
    """It starts from the version, so that one version cannot pass for another."""
    return f"{crc32(body.encode(), version - 1):08x}"


@lru_cache(maxsize=4)
def _head_length(version: int) -> int:
    return len(_head(version, _checksum(version, "")))


def _head(version: int, checksum: object) -> str:
    return compact({"v": version, "sum": checksum}).removesuffix("}") + ","
