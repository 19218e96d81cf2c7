"""The dialogs for sending a text."""

from game.app.effects import Share
from game.app.sharing import ask_if_sent, copy_by_hand, take_qr


def stops(visit):
    tab = visit().tap("solo").give_up().tap("share-result")
    yield "copy", tab.send(copy_by_hand, tab.last(Share).text, None)
    tab = visit().tap("challenge").hide()
    yield "was it sent", tab.send(ask_if_sent, tab.tap("confirm").last(Share).then)
    yield "duel: sent", tab.tap("confirm")
    yield "more ways to send", tab.tap("more-link")
    yield "qr", tab.tap("qr").send(take_qr, ("01" * 20, "10" * 20) * 20)
