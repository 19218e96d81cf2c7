"""A duel by link."""

from tests.tour import LONG_NAMES
from tests.visitor import Parsed


def link_of(tab):
    link = next(field["value"] for field in Parsed(tab.markup).elements if "data-link" in field)
    return link.partition("#")[2]


def stops(visit):
    tab = visit().tap("challenge").hide()
    yield "duel: invite", tab
    challenge = link_of(tab.type("name", LONG_NAMES[0]))
    friend = visit(seed=2).open_link(challenge)
    yield "duel: invited", friend
    yield "duel: reply", friend.tap("confirm").give_up().tap("confirm").hide()
    reply = link_of(friend.type("name", LONG_NAMES[1]))
    yield "cut link", tab.tap("ask-link").type("pasted", reply[:-3]).tap("confirm")
    tab.type("pasted", reply).tap("confirm").tap("confirm").solve()
    yield "duel: result", tab
    result = link_of(tab)
    yield "duel: the challenge again", tab.tap("menu").tap("challenge-link")

    stranger = visit(seed=3).open_link(result)
    yield "duel: is that you", stranger
    yield "duel: somebody else's", stranger.tap("not-me")
    yield "board: watching a duel", stranger.tap("watch", "1").tap("confirm")
    stranger.tap("ask-link").type("pasted", f"{challenge} {reply}").tap("confirm").work(1)
    yield "games in a chat", stranger
    other = visit(seed=4).open_link(reply).tap("confirm").tap("confirm").solve(2)
    yield (
        "duel: not me after all",
        visit(seed=5).open_link(reply).tap("confirm").tap("menu").tap("disclaim"),
    )
    yield "duel: a link that disagrees", friend.open_link(result).open_link(link_of(other))
