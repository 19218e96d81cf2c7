"""Finds the links in whatever a messenger or a mail program delivers."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from game.core.errors import Refusal
from game.links import envelope
from game.links.envelope import LINK_LIMIT, TAG, Envelope

TEXT_LIMIT = 500_000  # characters, in a pasted chat

_PIECE_LIMIT = 500  # lines over which one link may be wrapped
# What wrapping and quoting put inside a link.
_GAP = r"(?:[\s>|]|&gt;|<br ?/?>|[-=\\](?=\r?\n))"
_OPENING = re.compile(f"{_GAP}{{0,20}}".join([*TAG, "([0-9]{1,4})", "x"]), re.IGNORECASE)
_GAPS = re.compile(f"{_GAP}+")
_LETTERS = re.compile("[0-9A-Za-z ]*")
_LOOKS_LIKE_LINK = re.compile(rf"(?i){TAG}[0-9]|[0-9a-z]{{30}}")
_ESCAPE = re.compile(r"%(?:25)*([0-7][0-9A-Fa-f])")  # ASCII, percent-encoded once or more
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")  # put in long words to wrap them


class Broken(NamedTuple):
    why: Refusal
    start: str = ""  # of its payload. Previews and quotations add cut copies of whole links.


def has_link(fragment: str) -> bool:
    """Whether a URL's fragment is meant as a link of ours, even a cut or altered one."""
    text = _restored(fragment[:LINK_LIMIT]).removeprefix("#")
    return bool(text) and (TAG.startswith(text) or _LOOKS_LIKE_LINK.match(text) is not None)


def find(text: str) -> Iterator[Envelope | Broken]:
    """Each link in turn, or why it cannot be read. There is always one or the other."""
    if len(text) > TEXT_LIMIT:
        message = f"a text has at most {TEXT_LIMIT} characters"
        yield Broken(Refusal("link.too-long", message, limit=TEXT_LIMIT))
        return
    text = _restored(text)
    if not _OPENING.search(text):
        meant = has_link(text.rpartition("#")[2].strip())
        missing = Refusal("link.missing", "there is no link in that text")
        yield Broken(envelope.damaged() if meant else missing)
    for opening, following in pairwise(chain(_OPENING.finditer(text), [None])):
        assert opening is not None
        pieces = _pieces(text[opening.end() : following and following.start()])
        try:
            yield envelope.opened(int(opening[1]), pieces)
        except Refusal as refusal:
            yield Broken(refusal, pieces[0])


def _restored(text: str) -> str:
    return _INVISIBLE.sub("", _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))


def _pieces(text: str) -> list[str]:
    letters = _LETTERS.match(_GAPS.sub(" ", text[: 2 * LINK_LIMIT]))
    return (letters and letters[0].split()[:_PIECE_LIMIT]) or [""]
