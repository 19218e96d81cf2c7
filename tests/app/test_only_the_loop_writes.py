"""Rendering, handlers and the pages' jobs only read, however much there is to put right."""

import json
import random
import sys

import pytest

from game.features.backup.files import Import
from game.storage.backend import MemoryStorage
from game.storage.reader import Reader
from tests.storage.faults import FaultyStorage, fixture
from tests.visitor import Visitor

READERS = {"render", "apply", "_prepared", "jobs", "sent"}  # functions of game.app


class Watched(FaultyStorage):
    def __init__(self, items):
        super().__init__(items)
        self.writers = []  # for each write, the functions of game.app that it came through

    def _write(self):
        frame, names = sys._getframe(), set()
        while frame := frame.f_back:
            if frame.f_globals["__name__"].startswith("game.app"):
                names.add(frame.f_code.co_name)
        self.writers.append(names)
        super()._write()


def neglected():
    """No caches, and a finished game that a crash left out of the archive."""
    items = json.loads(fixture("storage.json")) | json.loads(fixture("storage-2.json"))
    items["game:zqypokkzf0"] = json.loads(fixture("storage.json"))["past:59"]
    return {key: text for key, text in items.items() if key not in ("streak", "index")}


@pytest.mark.parametrize("seed", range(3))
def test_no_write_comes_from_a_page(seed):
    storage, rng = Watched(neglected()), random.Random(seed)
    tab = Visitor(storage).send(Import(fixture("backup.json").encode())).work()
    tab.tap("record").work(1).tap("pass-and-play").tap("solo")
    for turn in range(120):
        storage.blocked = turn % 20 in (5, 6, 7)  # so that some writes are held back
        if turn % 12 == 0:
            tab.tap("home")
        tab.tap(*rng.choice(tab.controls()))
    assert len(storage.writers) > 20
    assert [names for names in storage.writers if names & READERS] == []
    assert {"streak", "index"} <= storage.items.keys() or "deletions" in storage.items


def test_the_read_only_type_leaves_storage_as_it_was():
    storage = MemoryStorage(neglected())
    reader = Reader(storage)
    for match in reader.summaries():
        assert reader.load(match.id) in reader.copies(match.id)
        reader.rematches(match.id)
    assert all((reader.under_way(), reader.groups(5), reader.index().names, reader.any_round()))
    assert (reader.unreadable(), storage.items) == ([], neglected())
