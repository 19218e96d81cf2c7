"""Friends, and a circle."""

from datetime import timedelta

from game.links import circles, codec
from game.match.circle import KINDS, Try
from tests.circles import circle_of, store_circle
from tests.features.friends.test_groups import solve_puzzle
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
    ben_today = [Try(kind, family.members[0].identity, today) for kind in KINDS]
    family = family._replace(scores={k: s for k, s in family.scores.items() if k not in ben_today})
    store_circle(ann.repository, family)
    link = codec.write(circles.to_send(circles.Membership(family, None, frozenset(), today)))
    yield "circle: invitation", ann.open_link(link)
    yield "circle: a row", ann.tap("member", family.members[0].identity)
    yield "circle: code", ann.tap("claim").tap("show-daily", "code")
    yield "circle: puzzle", ann.tap("show-daily", "puzzle")
    yield "circle: own row", ann.tap("member", ann.state.settings.identities[0])
    yield (
        "circle: menu",
        ann.tap("back").tap("member", family.members[2].identity).tap("hide").tap("menu"),
    )
    yield "circle: earlier weeks", ann.tap("back").tap("weeks")
    yield "circle: an earlier week", ann.tap(*value_of(ann, "week"))
    yield "friends", ann.tap("challenge").hide().tap("home").tap("friends")
    yield "circle: result", ann.tap("daily").play("A?roy").work().solve(6)
    yield "circle: share with whom", ann.tap("share-result")
    yield "circle: puzzle's result", solve_puzzle(ann.tap("home").tap("puzzle"))
    ann.tap("friends").tap("circle", family.id)
    yield "circle: leave", ann.tap("menu").tap("leave")
    yield "circle: left", ann.tap("confirm")
    yield "circle: delete", ann.tap("menu").tap("delete-circle")
