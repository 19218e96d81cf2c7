"""Making room, with storage full."""

from game.match.match import Match
from game.match.seats import Player
from game.modes import PASS_AND_PLAY
from tests.repositories import open_repository
from tests.samples import NOW, fill, game
from tests.storage.faults import FaultyStorage
from tests.tour import LONG_NAMES
from tests.years import played_for


def stops(visit):
    storage = FaultyStorage(played_for(3, friends=2)[0])
    repository = open_repository(storage)
    fill(repository, 30, 1)
    players = Player("Alex"), *(Player(name) for name in LONG_NAMES)
    repository.save(game(Match("three", PASS_AND_PLAY, NOW, players), 9, 10, None).go_on().go_on())
    tab = visit(storage).tap("solo")
    storage.room = storage.size
    yield "make room", tab.play("A?roy").tap("delete")
    yield "reduce tables", tab.tap("reduce-tables")
    yield "delete", tab.tap("confirm").work(1)
    yield "delete: tables", tab.tap("delete-tables")
    yield "delete: a game", tab.tap("back").tap("delete-game", "three")
    yield "delete: a daily", tab.tap("back").tap("delete-game", "daily-2026-12-02")
    yield "delete: the oldest", tab.tap("back").tap("delete-oldest", str(NOW))
    yield "delete: everything", tab.tap("back").tap("delete-all")
    yield "paste a backup", tab.tap("back").tap("paste-backup").tap("confirm")
