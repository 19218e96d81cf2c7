"""Pages reach storage only through `world.reader`, and nothing that it offers writes."""

import json
import random

import pytest

from game.features.backup.files import import_file
from game.features.groups.record import GROUPS
from game.storage.backend import MemoryStorage
from game.storage.reader import Reader
from tests.storage.faults import FaultyStorage, fixture
from tests.visitor import Visitor


class Counting(FaultyStorage):
    writes = 0  # attempts included

    def _write(self):
        self.writes += 1
        super()._write()


class Watched:
    """The repository as its type `Reader` allows it, with a check on every call."""

    def __init__(self, repository):
        self._repository, self.calls = repository, 0

    def __getattr__(self, name):
        assert hasattr(Reader, name) and not name.startswith("_")
        found, storage = getattr(self._repository, name), self._repository.storage

        def checked(*arguments):
            before, result = storage.writes, found(*arguments)
            assert storage.writes == before, name
            self.calls += 1
            return result

        return checked if callable(found) else found


def neglected():
    """No caches, and a finished game that a crash left out of the archive."""
    items = json.loads(fixture("storage.json")) | json.loads(fixture("storage-2.json"))
    items["game:zqypokkzf0"] = json.loads(fixture("storage.json"))["past:59"]
    return {key: text for key, text in items.items() if key not in ("streak", "index")}


@pytest.mark.parametrize("seed", range(3))
def test_no_write_comes_from_a_page(seed):
    storage, rng = Counting(neglected()), random.Random(seed)
    tab = Visitor(storage)
    tab.app.world = tab.world._replace(reader=(reader := Watched(tab.repository)))
    tab.send(import_file, fixture("backup.json").encode()).work()
    tab.tap("record").work(1).tap("pass-and-play").tap("solo")
    for turn in range(120):
        storage.blocked = turn % 20 in (5, 6, 7)  # so that some writes are held back
        if turn % 12 == 0:
            tab.tap("home")
        tab.tap(*rng.choice(tab.controls()))
    assert storage.writes > 20 and reader.calls > 200
    assert {"streak", "index"} <= storage.items.keys() or "deletions" in storage.items


def test_the_read_only_type_leaves_storage_as_it_was():
    storage = MemoryStorage(neglected())
    reader = Reader(storage, tuple)
    for match in reader.summaries():
        assert reader.load(match.id) in reader.copies(match.id)
        reader.rematches(match.id)
    assert all(reader.record(GROUPS, table) for table in reader.record_ids(GROUPS))
    assert all((reader.under_way(), reader.index().names, reader.any_round()))
    assert (reader.unreadable(), storage.items) == ([], neglected())
