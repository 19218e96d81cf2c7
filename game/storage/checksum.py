"""What guards stored text against accidents: checksums, fingerprints and the masks of codes.

A stored line is one line of ASCII JSON that opens with a version and a checksum.
"""

import json
from binascii import crc32
from functools import lru_cache
from itertools import accumulate
from typing import Any

from game.core.model import CODE_COUNT, Code
from game.hashing import hash_text
from game.storage.fields import Fields, Unreadable, damaged, newer

HEAD = frozenset(("v", "sum"))  # the fields that every line has
DEPTH_LIMIT = 32  # a backup nests 5 deep

_LATEST = 4  # of saves. A later version may have another checksum, so it is not called damaged.
_STEP = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in b'[{}]"')

compact = json.JSONEncoder(separators=(",", ":")).encode
_sorted = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode
_parse = json.JSONDecoder().raw_decode  # the checksum catches anything after the end


def parse_json(data: bytes) -> Any:
    """Parse JSON that is not nested too deep. Raises ValueError."""
    check_depth(data)
    return json.loads(data)


def check_depth(data: bytes) -> None:
    """Refuse deep nesting before it is parsed, as a browser may not survive a stack overflow."""
    if data.count(b"[") + data.count(b"{") > DEPTH_LIMIT and _depth(data) > DEPTH_LIMIT:
        raise ValueError(f"it is nested more than {DEPTH_LIMIT} deep")


def _depth(data: bytes) -> int:
    """How deep the brackets outside strings go. Zero bytes are the padding of UTF-16."""
    unescaped = data.replace(b"\0", b"").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _OTHER_BYTES).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    return max(accumulate(map(_STEP.__getitem__, brackets)), default=0)


def encode(fields: Fields, version: int = 2) -> str:
    body = _sorted(fields).removeprefix("{").encode()
    return (_head(version, body) + body).decode()


@lru_cache(maxsize=8)  # a page reads the same caches at every tap
def decode(line: str, latest: int = 2) -> Fields:
    """The fields of a line whose version is `latest` at most. Callers must not change them."""
    fields = verify(line)
    if fields["v"] > latest:
        raise newer()
    return fields


def verify(line: str) -> Fields:
    """The fields of a line of any version, "v" and "sum" among them. Raises Unreadable."""
    try:
        check_depth(data := line.encode("ascii"))
        fields: Fields = _parse(line)[0]
    except ValueError:
        raise damaged("it is not JSON in ASCII") from None
    version = _version(fields)
    if not data.startswith(_head(version, data.split(b",", 2)[-1])):
        raise _wrong_checksum(version)
    return fields


def line_of(fields: Fields) -> str:
    """The line that `fields` were parsed from, however an editor has since laid them out."""
    version = _version(fields)
    line = encode({name: fields[name] for name in fields.keys() - HEAD}, version)
    if line.split(",", 2)[1] != f'"sum":"{fields.get("sum")}"':
        raise _wrong_checksum(version)
    return line


def _version(fields: object) -> int:
    if type(fields) is not dict or type(version := fields.get("v")) is not int or version < 1:
        raise damaged("it has no version")
    return version


def _head(version: int, body: bytes) -> bytes:
    """How a line opens. The checksum starts from the version, so none can pass for another."""
    return b'{"v":%d,"sum":"%08x",' % (version, crc32(body, version - 1))


def _wrong_checksum(version: int) -> Unreadable:
    return newer() if version > _LATEST else damaged("its checksum is wrong")


def fingerprint(text: str) -> str:
    return f"{hash_text(text):064x}"[:12]


def mask(code: Code, match_id: str, index: int) -> int:
    """A number that stands for `code` and says nothing to someone who glances at it."""
    return (code.number + _mask(match_id, index)) % CODE_COUNT


def unmask(number: int, match_id: str, index: int) -> Code:
    return Code.from_number((number - _mask(match_id, index)) % CODE_COUNT)


def _mask(match_id: str, index: int) -> int:
    return hash_text(f"nine-cubes/mask/{match_id}/{index}")
