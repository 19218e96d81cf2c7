"""Writes a link as text, and reads it back. Reading replays every move."""

from game.links import circle_codec, duel_codec, group_codec
from game.links.circle_codec import CircleLink
from game.links.duel_codec import DuelLink
from game.links.envelope import Envelope, damaged
from game.links.packing import Packer, Unpacker
from game.match.group import Group
from game.slices import Sliced

Link = DuelLink | Group | CircleLink

_DUEL, _GROUP, _CIRCLE, _DETAILED_GROUP = range(4)
_KINDS = {2: 2, 3: 8, 4: 8}  # by format: the radix of the body's first field


def write(link: Link) -> str:
    """The fragment of its URL, without the "#". Format 4 has changed only a circle's."""
    packer, version = Packer(), 4 if isinstance(link, CircleLink) else 3
    if isinstance(link, CircleLink):
        packer.put(_CIRCLE, _KINDS[version])
        circle_codec.put(packer, link)
    elif isinstance(link, Group):
        packer.put(_DETAILED_GROUP, _KINDS[version])
        group_codec.put(packer, link)
    else:
        packer.put(_DUEL, _KINDS[version])
        duel_codec.put(packer, link)
    return str(Envelope(version, packer.spelled()))


def read(envelope: Envelope, variants: group_codec.Variants) -> Sliced[Link]:
    """Decode a link. Raises a Refusal unless all of it could have been played."""
    unpacker = Unpacker(envelope.body)
    link: Link
    try:
        if envelope.version == 1:
            link = duel_codec.take(unpacker, duel_codec.FORMAT_1)
        elif (kind := unpacker.take(_KINDS[envelope.version])) == _DUEL:
            link = duel_codec.take(unpacker, duel_codec.FORMAT_2)
        elif kind in (_GROUP, _DETAILED_GROUP):
            link = yield from group_codec.take(unpacker, variants, detailed=kind != _GROUP)
        elif kind == _CIRCLE:
            link = circle_codec.take(unpacker, envelope.version)
        else:
            raise ValueError("no such kind of link")
        unpacker.close()
    except ValueError:
        raise damaged() from None
    return link
