"""The kinds of link. Each feature has a codec for its own, and a body begins with its number."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.links.envelope import Envelope, damaged, newer
from game.links.packing import Packer, Unpacker
from game.slices import Sliced

Link = TypeVar("Link")

_KINDS = {1: 1, 2: 2, 3: 8, 4: 8}  # by format: the radix of the body's first field


class Header(NamedTuple):
    """What is known of a link before its codec reads on."""

    version: int
    number: int
    memo: dict[Any, Any]  # for slow work that the links of one text may have in common


@dataclass(frozen=True, eq=False)
class Codec(Generic[Link]):
    numbers: tuple[int, ...]  # it reads them all, and writes the last
    version: Callable[[Link], int]  # the oldest format that holds a link, in which it is written
    put: Callable[[Packer, Link], None]
    take: Callable[[Unpacker, Header], Sliced[Link]]  # raises ValueError
    # From all of a text's links of this kind, by their text, those to take in.
    gather: Callable[[dict[str, Link]], Sliced[dict[str, Link]]]

    def write(self, link: Link) -> str:
        """The fragment of its URL, without the "#"."""
        packer, version = Packer(), self.version(link)
        packer.put(self.numbers[-1], _KINDS[version])
        self.put(packer, link)
        return str(Envelope(version, packer.finish()))


def read(
    envelope: Envelope, codecs: Iterable[Codec[Any]], memo: dict[Any, Any]
) -> Sliced[tuple[Codec[Any], Any]]:
    """Decode a link. Raises a Refusal unless all of it could have been played."""
    unpacker = Unpacker(envelope.body)
    try:
        number = unpacker.take(_KINDS[envelope.version])
        if codec := next((codec for codec in codecs if number in codec.numbers), None):
            link = yield from codec.take(unpacker, Header(envelope.version, number, memo))
            unpacker.close()
            return codec, link
    except ValueError:
        raise damaged() from None
    raise newer()
