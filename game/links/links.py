"""Duel links: the fragment to send, and what to make of whatever a messenger delivers."""

import re

from game.core.errors import Refusal
from game.links import codec
from game.links.duels import Received, rematch, rematch_of, take_in, to_send
from game.match.match import Match
from game.storage.saved import Saved

__all__ = ["TEXT_LIMIT", "Received", "fragment", "has_link", "receive", "rematch", "rematch_of"]

TEXT_LIMIT = 20_000  # characters, in a link or in a message that holds one

_LINK = re.compile(codec.TAG + r"([0-9]{1,4})x([0-9A-Za-z]*)")
_LOOKS_LIKE_LINK = re.compile(rf"(?i){codec.TAG}[0-9]|[0-9a-z]{{30}}")
_ESCAPE = re.compile(r"%(?:25)*([0-7][0-9A-Fa-f])")  # ASCII, percent-encoded once or more
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")  # put in long words to wrap them


def fragment(saved: Saved, match: Match) -> str:
    """What this side should send now, without "#". A rematch's challenge carries the result."""
    duel = to_send(match)
    challenging = match.follows and match.first_coder == 0 and len(duel.rounds) == 1
    before = saved.load(match.follows) if challenging else None
    return codec.write(codec.Link(before, duel) if before and before.over else codec.Link(duel))


def has_link(fragment: str) -> bool:
    """Whether a URL's fragment is meant as a duel link, even a cut or altered one."""
    text = _restored(fragment[:TEXT_LIMIT]).removeprefix("#")
    return bool(text) and (codec.TAG.startswith(text) or _LOOKS_LIKE_LINK.match(text) is not None)


def receive(saved: Saved, text: str, now: int) -> Received:
    """What is new in a fragment, a URL, or a message that holds one."""
    link = _find(text)
    received = take_in(saved, link.duel, now)
    if not link.rematch:
        return received
    offer = take_in(saved, link.rematch, now, follows=received.match)
    writes = received.writes + offer.writes
    if (received.status, offer.status) == ("known", "new"):
        return Received(received.match, "moved-on", writes)
    begun = offer.status == "known" and (offer.match.passed or len(offer.match.rounds) > 1)
    return (offer if begun else received)._replace(writes=writes)


def _restored(text: str) -> str:
    return _INVISIBLE.sub("", _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))


def _find(text: str) -> codec.Link:
    """The first link that is whole. Previews and quotations often add a cut copy."""
    if len(text) > TEXT_LIMIT:
        message = f"a link has at most {TEXT_LIMIT} characters"
        raise Refusal("link.too-long", message, limit=TEXT_LIMIT)
    text = _restored(text)
    refusal = Refusal("link.missing", "there is no duel link in that text")
    if has_link(text.rpartition("#")[2].strip()):
        refusal = codec.damaged()
    for version, payload in _LINK.findall(text):
        try:
            return codec.read(int(version), payload)
        except Refusal as error:
            refusal = error
    raise refusal
