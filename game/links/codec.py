"""A link's text, and back. Reading replays every move."""

from game.links import duel_codec, group_codec
from game.links.duel_codec import DuelLink
from game.links.envelope import VERSION, Envelope, damaged
from game.links.packing import Packer, Unpacker
from game.match.group import Group
from game.slices import Sliced

Link = DuelLink | Group


def write(link: Link) -> str:
    """The fragment of its URL, without the "#"."""
    packer = Packer()
    packer.put(isinstance(link, Group), 2)
    if isinstance(link, Group):
        group_codec.put(packer, link)
    else:
        duel_codec.put(packer, link)
    return str(Envelope(VERSION, packer.spelled()))


def read(envelope: Envelope, variants: group_codec.Variants) -> Sliced[Link]:
    """Raises a Refusal unless all of it could have been played."""
    unpacker = Unpacker(envelope.body)
    link: Link
    try:
        if envelope.version == 1:
            link = duel_codec.take(unpacker, duel_codec.FORMAT_1)
        elif unpacker.take_flag():
            link = yield from group_codec.take(unpacker, variants)
        else:
            link = duel_codec.take(unpacker, duel_codec.FORMAT_2)
        unpacker.close()
    except ValueError:
        raise damaged() from None
    return link
