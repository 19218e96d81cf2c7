"""JSON without spaces, and JSON parsed within a limit of depth."""

import json
from itertools import accumulate
from typing import Any

DEPTH_LIMIT = 32  # a backup nests 5 deep

_STEP = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in b'[{}]"')

compact = json.JSONEncoder(separators=(",", ":")).encode


def parsed(data: bytes) -> Any:
    """Raises ValueError."""
    check_depth(data)
    return json.loads(data)


def check_depth(data: bytes) -> None:
    """Call before parsing, as a browser may not survive a stack overflow."""
    if data.count(b"[") + data.count(b"{") > DEPTH_LIMIT and _depth(data) > DEPTH_LIMIT:
        raise ValueError(f"it is nested more than {DEPTH_LIMIT} deep")


def _depth(data: bytes) -> int:
    """How deep the brackets outside strings go. Zero bytes are the padding of UTF-16."""
    unescaped = data.replace(b"\0", b"").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _OTHER_BYTES).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    return max(accumulate(map(_STEP.__getitem__, brackets)), default=0)
