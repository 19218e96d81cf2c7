"""A copy of the game that lacks a feature keeps that feature's records."""

import json

import pytest

from game.storage import backup, checksum
from game.storage.repository import Repository
from tests.repositories import open_repository
from tests.samples import NOW, solo, solve
from tests.storage.faults import FaultyStorage, fixture, restore

ITEMS = json.loads(fixture("storage-3.json"))
FILE = fixture("backup-3.json").encode()
PREFIXES = ("circle:", "circle-year:", "group:")


def lacking(items=None):
    return Repository(FaultyStorage(items), tuple)


def full(items=None):
    repository = open_repository(FaultyStorage(items))
    repository.repair()
    return repository


def records(repository):
    return {
        kind.key(each): repository.record(kind, each)
        for kind in repository.kinds()
        for each in repository.record_ids(kind)
    }


def export(repository):
    return backup.export(repository, NOW).encode()


def test_they_stay_untouched_and_unreported():
    here = lacking(ITEMS)
    here.repair()
    here.save(solve(solo()))
    here.delete(list(here.lines()))
    restore(here, export(here))
    kept = {key: text for key, text in ITEMS.items() if key.startswith(PREFIXES)}
    assert len(kept) >= len(PREFIXES) and kept.items() <= here.storage.items.items()
    assert here.quarantined() == []


def test_they_go_out_in_a_backup():
    assert json.loads(export(lacking(ITEMS))) == json.loads(export(full(ITEMS)))


def test_they_come_in_from_a_backup_and_wait_for_room():
    here = lacking()
    here.storage.room = 0
    assert restore(here, FILE).unreadable == 0
    waiting = export(here)
    here.storage.room = None
    here.catch_up()
    assert (export(here), here.quarantined()) == (waiting, [])
    assert records(full(here.storage.items)) == records(full(ITEMS))


def test_two_copies_of_one_are_both_kept_until_they_can_be_merged():
    key = next(key for key in ITEMS if key.startswith("circle:"))
    fields = {k: v for k, v in json.loads(ITEMS[key]).items() if k not in ("v", "sum")}
    fields["members"] = [fields["members"][0] | {"identity": "newcomer"}]
    items = {key: checksum.encode(fields, json.loads(ITEMS[key])["v"])}
    here, expected = lacking(items), full(items)
    for repository in (here, expected):
        restore(repository, FILE)
    assert (here.storage.items[key], here.unreadable()) == (items[key], [])
    later, elsewhere = full(here.storage.items), full()
    restore(elsewhere, export(here))
    assert records(later) == records(elsewhere) == records(expected) != records(full(ITEMS))
    assert later.quarantined() == []


def test_a_backup_that_lacks_a_list_is_not_damaged():
    there, here = lacking(), full()
    there.save(solo())
    assert "circles" not in json.loads(export(there))
    assert restore(here, export(there)).added == 1


def test_other_text_in_storage_is_not_taken_for_a_record():
    here = lacking({"later:1": "a later release's cache", "later:2": checksum.encode({"id": "x"})})
    assert (export(here), here.quarantined()) == (export(lacking()), [])


@pytest.mark.parametrize("name", ["games", "pasts", "settingss", "asides", "skills", "a:bs", "s"])
def test_a_list_in_a_backup_cannot_write_under_the_keys_of_storage_itself(name):
    here = lacking()
    file = json.loads(export(here)) | {name: [json.loads(checksum.encode({"id": "2"}))]}
    restore(here, json.dumps(file).encode())
    assert list(here.storage.items) == ["settings"]
