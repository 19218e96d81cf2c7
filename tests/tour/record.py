"""The record, with a save that had to be quarantined."""

import json

from game.features.record.skill import cache_skills
from game.match.match import Match
from game.match.seats import Player
from game.modes import PASS_AND_PLAY
from game.stats.figures import EVERYONE
from game.stats.skill import Skill
from game.storage.backend import MemoryStorage
from tests.repositories import open_repository
from tests.samples import NOW, everyone, fill, game
from tests.tour import LONG_NAMES


def stops(visit):
    storage = MemoryStorage()
    repository = open_repository(storage)
    fill(repository, 90, 1)
    players = Player("Alex"), *(Player(name) for name in LONG_NAMES)
    repository.save(game(Match("three", PASS_AND_PLAY, NOW, players), 9, 10, None).go_on().go_on())
    rounds = everyone(repository).rounds
    skills = {past: Skill(n % 7 / 2, "bet-was-cheaper", 3) for n, past in enumerate(rounds)}
    cache_skills(repository, skills)
    storage.set("game:spoilt", json.dumps({"v": 1}))
    tab = visit(storage)
    yield "record", tab.tap("record")
    yield "record: modes", tab.tap("ask-mode")
    yield "record: devious", tab.tap("choose-mode", "devious")
    yield "record: people", tab.tap("ask-person")
    yield "record: everyone", tab.tap("person", EVERYONE)
    tab.tap("person", LONG_NAMES[0].lower()).tap("ask-rename")
    yield "record: merge", tab.tap("pick-name", LONG_NAMES[1])
    yield "calendar", tab.tap("calendar")
    yield "home: notices", tab.tap("home")
