"""Friends, and a circle."""

from datetime import timedelta

from game.app.effects import Download
from game.features.circles.model import KINDS, Try
from tests.features.circles.samples import circle_of, link_of, store_circle
from tests.features.groups.test_groups import solve_puzzle
from tests.tour import LONG_NAMES


def value_of(visitor, action):
    return action, next(value for name, value in visitor.controls() if name == action)


def stops(visit):
    ann = visit()
    ann.now -= 2 * 24 * 3600
    yield "friends: new", ann.tap("friends")
    yield "new circle", ann.tap("new-circle").type("circle", "Thursday night book club")
    yield "circle: alone", ann.type("name", "Ann").tap("confirm")
    today = ann.world.today
    family = circle_of(("Ben", *LONG_NAMES, "Mum", "Mum"), today - timedelta(390), 391, share=0.8)
    ben_today = [Try(kind, family.members[0].player.identity, today) for kind in KINDS]
    family = family._replace(scores={k: s for k, s in family.scores.items() if k not in ben_today})
    store_circle(ann.repository, family)
    ben, _, third, *_ = (member.player.identity for member in family.members)
    yield "circle: invitation", ann.open_link(link_of(family, today))
    yield "circle: a row", ann.tap("member", ben)
    yield "circle: are you", ann.tap("claim", ben)
    yield "circle: code", ann.tap("confirm").tap("show-daily", "code")
    yield "circle: puzzle", ann.tap("show-daily", "puzzle")
    yield "circle: a claimed row", ann.tap("member", ben)
    yield "circle: menu", ann.tap("back").tap("member", third).tap("hide", third).tap("menu")
    yield "circle: earlier weeks", ann.tap("back").tap("weeks").work()
    yield "circle: an earlier week", ann.tap(*value_of(ann, "week"))
    yield "friends", ann.tap("challenge").hide().tap("home").tap("friends")
    yield "circle: result", ann.tap("daily").play("A?roy").work().solve(6)
    yield "circle: share with whom", ann.tap("share-result")
    yield "circle: puzzle's result", solve_puzzle(ann.tap("home").tap("puzzle"))
    ann.now += 3 * 24 * 3600
    yield "circle: on Monday", ann.tap("friends").tap("circle", family.id)
    yield "circle: last week", ann.tap("weeks").work().tap(*value_of(ann, "week"))
    ann.tap("friends").tap("circle", family.id).tap("member", ben).tap("disclaim")
    me = ann.type("name", "Ann").tap("confirm").state.settings.identities[0]
    laptop = visit(seed=2)
    laptop.now = ann.now
    laptop.open_link(ann.link.partition("#")[2]).tap("member", me).tap("claim", me).tap("confirm")
    yield "circle: own row", ann.open_link(laptop.link.partition("#")[2]).work(1).tap("member", me)
    backup = ann.tap("export").last(Download).text
    laptop.tap("settings").tap("paste-backup").type("backup", backup)
    yield "whose backup", laptop.tap("confirm").work(1)
    ann.tap("back")
    yield "circle: leave", ann.tap("menu").tap("leave")
    yield "circle: left", ann.tap("confirm")
    yield "circle: delete", ann.tap("menu").tap("delete-circle")
