"""Writing and reading links of any kind, without a tab."""

from game.features.circles import link as circle_link
from game.features.duels import link as duel_link
from game.features.groups import link as group_link
from game.features.groups.model import Group
from game.links import chat
from game.slices import finish

CODECS = {
    duel_link.DuelLink: duel_link.CODEC,
    Group: group_link.CODEC,
    circle_link.CircleLink: circle_link.CODEC,
}


def write_link(link):
    return CODECS[type(link)].write(link)


def read_chat(text):
    return finish(chat.read(text, [*CODECS.values()]))


def links_in(found, *kinds):
    """Those of a chat that has been read: of some types, or of all."""
    return [link for kind in kinds or CODECS for link in found.found[CODECS[kind]].values()]
