"""The dialogs for sending a text."""

from game.app.effects import Share
from game.app.sharing import CopyByHand, QrDrawn


def stops(visit):
    tab = visit().tap("solo").give_up().tap("share-result")
    yield "copy", tab.send(CopyByHand(tab.last(Share).text, None))
    tab = visit().tap("challenge").hide().tap("qr")
    yield "qr", tab.send(QrDrawn(("01" * 20, "10" * 20) * 20))
