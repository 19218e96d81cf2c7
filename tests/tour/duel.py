"""A duel by link."""

from tests.visitor import Parsed


def link_of(tab):
    return next(field["value"] for field in Parsed(tab.markup).elements if "data-link" in field)


def stops(visit):
    tab = visit().tap("challenge").hide()
    yield "duel: invite", tab
    friend = visit(seed=2).open_link(link_of(tab).partition("#")[2])
    yield "duel: invited", friend
    yield "duel: reply", friend.tap("confirm").give_up().tap("confirm").hide()
    reply = link_of(friend)
    yield "cut link", tab.tap("ask-link").type("pasted", reply[:-3]).tap("confirm")
    yield (
        "duel: result",
        tab.type("pasted", reply).tap("confirm").tap("confirm").solve().tap("confirm"),
    )
