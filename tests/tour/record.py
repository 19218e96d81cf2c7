"""The record, with a save that had to be set aside."""

import json

from game.storage.backend import MemoryStorage
from game.storage.repository import Repository
from tests.samples import fill


def stops(visit):
    storage = MemoryStorage()
    fill(Repository(storage), 60, 1)
    storage.set("game:spoilt", json.dumps({"v": 1}))
    tab = visit(storage)
    yield "record", tab.tap("record")
    yield "calendar", tab.tap("calendar")
    yield "home: notices", tab.tap("home")
