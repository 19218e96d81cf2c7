"""One code for many friends."""

from game.links import codec
from tests.links.people import decoded, group_of
from tests.tour import LONG_NAMES
from tests.tour.duel import link_of


def stops(visit):
    host = visit().tap("groups").tap("host").hide()
    yield "group: hosted", host
    told = decoded(link_of(host))
    first, *others = group_of((*LONG_NAMES, "Al", ""), subject=told.subject).entries
    link = codec.write(told.with_entries(first._replace(again=True, knew=True), *others))
    pupil = visit(seed=2).open_link(link)
    yield "group: invitation", pupil
    yield "group: result", pupil.tap("confirm").solve(1)
    yield "group: table", pupil.open_link(link).work(2)
    yield "groups", pupil.tap("groups")
