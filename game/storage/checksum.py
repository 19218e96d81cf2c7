"""The envelope of a save: one line of ASCII JSON that opens with a version and a checksum."""

import json
import re
from binascii import crc32

from game.storage.fields import Fields, Unreadable, damaged, newer

VERSION = 1

_OPENING = f'{{"v":{VERSION},"sum":"%08x",'
_OPENING_LENGTH = len(_OPENING % 0)
_ANY_VERSION = re.compile(r'"v"\s*:\s*([0-9]{1,9})')
_encode = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode
_decode = json.JSONDecoder().raw_decode


def seal(fields: Fields) -> str:
    body = _encode(fields)[1:]
    return _opening(body) + body


def unseal(text: str) -> Fields:
    """The fields of a sealed line, "v" and "sum" among them."""
    if not text.isascii() or not text.startswith(_opening(text[_OPENING_LENGTH:])):
        raise _why_unreadable(text)
    try:
        parsed: tuple[Fields, int] = _decode(text)
    except (ValueError, RecursionError):
        raise damaged("it is not JSON") from None
    fields, end = parsed
    if end != len(text):
        raise damaged("something follows its end")
    return fields


def line_of(fields: Fields) -> str:
    """The line that `fields` were parsed from, however an editor has since laid them out."""
    opening = _encode({"v": fields.get("v")})[:-1] + f',"sum":{_encode(fields.get("sum"))},'
    return opening + _encode({k: v for k, v in fields.items() if k not in ("v", "sum")})[1:]


def _opening(body: str) -> str:
    return _OPENING % crc32(body.encode())


def _why_unreadable(text: str) -> Unreadable:
    version = _ANY_VERSION.search(text)
    return newer() if version and int(version[1]) > VERSION else damaged("its checksum is wrong")
