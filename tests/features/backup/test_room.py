"""Years of play fit, stay quick to open, and can give room back."""

import pytest

from game.app.effects import Download
from game.app.navigation import restore
from game.features.backup.files import import_file
from game.features.circles.record import CIRCLES
from game.features.groups.record import GROUPS
from tests.storage.faults import FaultyStorage
from tests.visitor import Visitor
from tests.years import QUOTA, noon_of, played_for, size_of


def visit(items, today):
    tab = Visitor(FaultyStorage(items), now=noon_of(today))
    return tab.send(restore, ())


@pytest.fixture(scope="module")
def year():
    return played_for(365, circles=True)


def test_ten_years_of_both_dailies_in_three_circles_fit(year):
    assert 10 * size_of(year[0]) < 0.85 * QUOTA


def test_start_up_home_and_friends_read_no_old_month_or_table(year):
    items, today = year
    tab = visit(items | played_for(30, friends=5)[0] | {"streak": items["streak"]}, today)
    tab.tap("friends")
    old = [key for key in tab.storage.keys_read if key.startswith(("past:", "group:"))]
    assert {key for key in old if not key.endswith(("2027-11", "2027-12"))} <= {
        "past:daily-2026-12"
    }


def test_circles_are_backed_up_counted_and_deleted(year):
    there = visit(*year)
    file = there.tap("export").work().last(Download).text
    here = visit({}, year[1]).send(import_file, file.encode()).work(1)
    assert "730 games were imported. 3 circles were imported." in here.text
    circles = {key: text for key, text in there.storage.items.items() if key.startswith("circle")}
    assert len(circles) >= 6 and circles.items() <= here.storage.items.items()
    assert "already here" in here.send(import_file, file.encode()).work(1).text
    assert "Family" not in str(here.tap("delete").tap("delete-all").tap("confirm").storage.items)


@pytest.fixture
def full():
    """Of 20 days' tables, those of 6 days are over two weeks old."""
    tab = visit(*played_for(20, friends=20)).tap("solo")
    tab.storage.room = tab.storage.size
    assert "cannot save" in tab.play("A?roy").text
    return tab.tap("delete")


def scores(tab):
    reader = tab.world.reader
    tables = (reader.record(GROUPS, table) for table in reader.record_ids(GROUPS))
    return [[(entry.player, entry.score) for entry in table.entries] for table in tables]


def test_old_tables_are_reduced_to_their_scores_only_once_that_is_agreed(full):
    before, games, results = dict(full.storage.items), full.world.reader.lines(), scores(full)
    assert "Reduce 12 tables to their scores?" in full.tap("reduce-tables").text
    assert full.tap("back").work().storage.items == before
    assert "12 tables were reduced" in full.tap("reduce-tables").tap("confirm").work().text
    assert (full.world.reader.can_save, full.world.reader.lines()) == (True, games)
    assert scores(full) == results
    changed = [
        key for key in before if key.startswith("group:") and before[key] != full.storage.items[key]
    ]
    assert len(changed) == 12
    assert all(len(full.storage.items[key]) < len(before[key]) / 2 for key in changed)


def test_tables_that_are_reduced_can_then_be_deleted(full):
    assert ("delete-tables", "") not in full.controls()
    games = full.tap("reduce-tables").tap("confirm").work().world.reader.lines()
    assert "Delete 12 tables?" in full.tap("delete-tables").text
    assert (len(scores(full.tap("confirm"))), full.world.reader.lines()) == (28, games)
    assert ("delete-tables", "") not in full.controls()


def test_the_cached_places_in_circles_follow_the_circles_the_week_and_the_language(year):
    tab = visit(*year)

    def agrees():
        bare = {key: text for key, text in tab.storage.items.items() if key != "derived:places"}
        fresh = Visitor(FaultyStorage(bare), now=tab.now)
        return tab.tap("home").tap("friends").text == fresh.tap("friends").text

    assert agrees() and "Book club" in tab.storage.items["derived:places"]
    tab.tap("daily").solve(0).work()
    assert agrees()
    tab.now += 7 * 24 * 3600
    assert agrees()
    assert tab.tap("settings").tap("language", "nl") and agrees()
    tab.repository.remove(CIRCLES, tab.repository.record_ids(CIRCLES)[:1])
    assert agrees()
