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
# Our own hyphens, and what wrapping, quoting, HTML and Markdown put inside a link.
_GAP = r"(?:[-\u2010-\u2013\s>|\\]|&gt;|&nbsp;|<w?br ?/?>|=20|=(?=\r?\n))"
_OPENING = re.compile(f"{_GAP}{{0,20}}".join([*TAG, "([0-9]{1,4})", "x"]), re.IGNORECASE)
_GAPS = re.compile(f"{_GAP}+")
_LETTERS = re.compile("[0-9A-Za-z ]*")
_LOOKS_LIKE_LINK = re.compile(rf"(?i){TAG}[0-9]|[0-9a-z]{{30}}")
_ESCAPE = re.compile(r"%(?:25)*([0-7][0-9A-Fa-f])")  # ASCII, percent-encoded once or more
# Marks for wrapping long words, and for the direction of writing.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|&shy;|&#8203;")
_NO_WORD = re.compile(r"(?=\D*\d).{20}")  # a long run of letters with a digit in it


class Broken(NamedTuple):
    why: Refusal
    start: str = ""  # of its payload. Previews and quotations add cut copies of whole links.


def has_link(fragment: str) -> bool:
    """Whether a URL's fragment is meant as a link of ours, even a cut or altered one."""
    text = _restore(fragment[:LINK_LIMIT]).removeprefix("#")
    return bool(text) and (TAG.startswith(text) or _LOOKS_LIKE_LINK.match(text) is not None)


def find(text: str) -> Iterator[Envelope | Broken]:
    """Yield each link in `text`, or why it cannot be read. It always yields something."""
    if len(text) > TEXT_LIMIT:
        message = f"a text has at most {TEXT_LIMIT} characters"
        yield Broken(Refusal("link.too-long", message, limit=TEXT_LIMIT))
        return
    text = _restore(text)
    any_found = False
    for opening, following in pairwise(chain(_OPENING.finditer(text), [None])):
        assert opening is not None
        rest = text[opening.end() : following and following.start()]
        pieces = _pieces(rest)
        try:
            yield envelope.unwrap(int(opening[1]), pieces)
        except Refusal as refusal:
            if _is_prose(opening[0] + rest[:1], pieces):
                continue
            yield Broken(refusal, pieces[0])
        any_found = True
    if not any_found:
        meant = has_link(text.rpartition("#")[2].strip())
        missing = Refusal("link.missing", "there is no link in that text")
        yield Broken(envelope.damaged() if meant else missing)


def _is_prose(opening: str, pieces: list[str]) -> bool:
    """Whether it only reads like the start of a link, as "I won the duel 3x this week" does."""
    return not opening.isalnum() and not any(map(_NO_WORD.match, pieces[:2]))


def _restore(text: str) -> str:
    return _INVISIBLE.sub("", _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))


def _pieces(text: str) -> list[str]:
    letters = _LETTERS.match(_GAPS.sub(" ", text[: 2 * LINK_LIMIT]))
    return (letters and letters[0].split()[:_PIECE_LIMIT]) or [""]
