"""Writes a link as text, and reads it back. Reading replays every move."""

from game.links import circle_codec, duel_codec, group_codec
from game.links.duel_codec import DuelLink
from game.links.envelope import RUN_LIMIT, VERSION, Envelope, damaged
from game.links.packing import Packer, Unpacker
from game.match.circle import Circle
from game.match.group import Group
from game.slices import Sliced

Link = DuelLink | Group | Circle

_DUEL, _GROUP, _CIRCLE, _DETAILED_GROUP = range(4)
_KINDS = {2: 2, 3: 8}  # by format: the radix of the body's first field


def write(link: Link) -> str:
    """The fragment of its URL, without the "#".

    It is in format 2 where that will do, so that an older copy of the game can open it. Such a copy
    stops reading at a hyphen, so a longer link takes format 3, which makes it ask for an update.
    """
    if isinstance(link, Circle) or (isinstance(link, Group) and link.is_detailed):
        return _written(link, VERSION)
    text = _written(link, 2)
    return text if len(text) <= RUN_LIMIT else _written(link, VERSION)


def _written(link: Link, version: int) -> str:
    packer = Packer()
    if isinstance(link, Circle):
        packer.put(_CIRCLE, _KINDS[version])
        circle_codec.put(packer, link)
    elif isinstance(link, Group):
        packer.put(_DETAILED_GROUP if link.is_detailed else _GROUP, _KINDS[version])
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
            link = circle_codec.take(unpacker)
        else:
            raise ValueError("no such kind of link")
        unpacker.close()
    except ValueError:
        raise damaged() from None
    return link
