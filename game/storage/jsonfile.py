"""Reads a large JSON file in slices, whatever encoding and layout an editor has left it in."""

import json
import re
from typing import Any

from game.core.errors import Refusal
from game.slices import Sliced

DEPTH_LIMIT = 32  # a backup nests 5 deep

_PIECE_DEPTH = 3  # what opens at this depth is parsed on its own: the items of top-level lists
_BRACKETS_PER_SLICE = 1000
_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+")*+([\[\]{}])', re.DOTALL)
_PADDING = "\ufeff\x00\x1a \t\r\n"  # byte order marks, and what old tools leave at the end


def parsing(data: bytes) -> Sliced[Any]:
    """Like `json.loads`. Depth is checked first, as a browser may not survive a stack overflow."""
    text = _unfenced(_decoded(data).strip(_PADDING))
    pieces: list[Any] = []
    frame: list[str] = []  # the text, with "[n]" standing for piece n
    depth = position = cut = brackets = 0
    while bracket := _NEXT_BRACKET.match(text, position):
        position, brackets = bracket.end(), brackets + 1
        opens = bracket[1] in "[{"
        depth += 1 if opens else -1
        if depth > DEPTH_LIMIT:
            message = f"the file is nested more than {DEPTH_LIMIT} deep"
            raise Refusal("backup.too-deep", message, limit=DEPTH_LIMIT)
        if depth < 0:
            raise _not_json()
        if opens and depth == _PIECE_DEPTH:
            frame.append(f"{text[cut : position - 1]}[{len(pieces)}]")
            cut = position - 1
        elif not opens and depth == _PIECE_DEPTH - 1:
            pieces.append(_parsed(text[cut:position]))
            cut = position
        if brackets % _BRACKETS_PER_SLICE == 0:
            yield position / len(text)
    yield 1.0
    whole = _parsed("".join(frame) + text[cut:])
    yield 1.0
    return _filled(whole, pieces, 1)


def mentions(data: bytes, string: str) -> bool:
    """Whether the file holds this JSON string. Nothing is decoded or copied."""
    encoding = json.detect_encoding(data)
    order = "-be" if data[:1] in (b"\xfe", b"\0") else "-le"
    plain = {"utf-8-sig": "utf-8", "utf-16": f"utf-16{order}", "utf-32": f"utf-32{order}"}
    return f'"{string}"'.encode(plain.get(encoding, encoding)) in data


def _not_json() -> Refusal:
    return Refusal("backup.not-json", "the file is not JSON, or is cut short")


def _decoded(data: bytes) -> str:
    """An editor that saves in a legacy code page leaves ASCII, and so our own files, unchanged."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _unfenced(text: str) -> str:
    """Chats and notes may hand a pasted backup back as a Markdown code block."""
    return text.strip("`").removeprefix("json") if text.startswith("```") else text


def _number(text: str) -> float:
    """Some tools write 3 as 3.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


_DECODER = json.JSONDecoder(parse_float=_number)


def _parsed(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except ValueError:
        raise _not_json() from None


def _filled(value: Any, pieces: list[Any], depth: int) -> Any:
    if depth == _PIECE_DEPTH:
        return pieces[value[0]] if isinstance(value, list) else value
    if isinstance(value, list):
        return [_filled(item, pieces, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: _filled(item, pieces, depth + 1) for key, item in value.items()}
    return value
