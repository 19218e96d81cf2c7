"""Reads all the links of a text: one URL, a message or a whole chat."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.core.errors import Refusal
from game.links import codec, finding
from game.links.codec import Codec
from game.links.envelope import Envelope
from game.slices import Sliced


class Chat(NamedTuple):
    """The links that were found in a text."""

    found: Mapping[Codec[Any], Mapping[str, Any]]  # as each codec has gathered its own
    links: int = 1  # how many different ones were read
    refusals: tuple[Refusal, ...] = ()  # of the others


def read(text: str, codecs: Sequence[Codec[Any]]) -> Sliced[Chat]:
    """Find and decode every link in a text."""
    links: dict[Envelope, tuple[Codec[Any], Any]] = {}
    broken: list[finding.Broken] = []
    memo: dict[Any, Any] = {}
    for found in finding.find(text):
        yield 0
        if isinstance(found, finding.Broken):
            broken.append(found)
        elif found not in links:
            try:
                links[found] = yield from codec.read(found, codecs, memo)
            except Refusal as refusal:
                broken.append(finding.Broken(refusal, found.payload))
    gathered = {}
    for each in codecs:
        own = {str(envelope): link for envelope, (kind, link) in links.items() if kind is each}
        gathered[each] = yield from each.gather(own)
    whole = " ".join(["", *(envelope.payload for envelope in links)])
    lost = {start: why for why, start in broken if f" {start}" not in whole}
    return Chat(gathered, len(links), tuple(lost.values()))
