"""One code for many friends."""

from tests.links.codecs import write_link
from tests.links.people import decoded, group_of
from tests.tour import LONG_NAMES


def stops(visit):
    host = visit().tap("friends").tap("host").hide()
    yield "group: hosted", host
    told = decoded(host.type("label", "Class 4B").type("name", "Ms Lee").link)
    first, *others = group_of((*LONG_NAMES, "Al", ""), subject=told.subject).entries
    results = told.with_entries(first._replace(again=True, knew=True), *others)
    pupil = visit(seed=2).open_link(write_link(told))
    yield "class: invitation", pupil
    yield "class: result", pupil.type("name", "Sam").tap("confirm").solve(1)
    yield "class: somebody else", pupil.tap("next-player")
    yield "class: hand in", pupil.open_link(write_link(told))
    handed_in = pupil.link.partition("#")[2]
    pupil.tap("next-player").type("name", "Kim").tap("confirm").play("A?roy")
    yield "class: in mid-round", pupil.open_link(write_link(told))
    host.open_link(pupil.tap("confirm").solve(1).link.partition("#")[2])
    phone = visit(seed=4).open_link(handed_in)
    yield "class: on another device", phone
    yield "class: did you hide it", phone.tap("claim-host")
    yield "class: results", host.open_link(write_link(results)).work(2)
    yield "class: delete", host.tap("delete-table")
    friend = visit(seed=3).open_link(write_link(results._replace(host=None)))
    yield "group: invitation", friend
    yield "group: result", friend.tap("confirm").solve(1)
    yield "group: table", friend.tap("ranking", told.id).work(2)
    yield "tables", friend.tap("friends").tap("tables")
