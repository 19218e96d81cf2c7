"""With a year of saves, no tap waits for all of them to be read."""

import pytest

from game.app.effects import Download
from game.features.backup import files
from game.storage import save_format
from game.storage.backend import MemoryStorage
from tests.puzzles import solve
from tests.visitor import Visitor
from tests.years import noon_of, played_for

FEW = 100  # of 760 saves


@pytest.fixture(scope="module")
def year():
    return played_for(380)


@pytest.fixture
def tab(year, monkeypatch):
    """Its `read` lists the saves that have been summarised."""
    items, today = year
    tab, read_summary = Visitor(MemoryStorage(items), now=noon_of(today)), save_format.read_summary
    tab.read = []
    monkeypatch.setattr(
        save_format, "read_summary", lambda line: tab.read.append(line) or read_summary(line)
    )
    return tab


def test_solving_both_dailies_lengthens_the_streaks_and_the_calendar_shows_them(tab):
    solve(tab.tap("daily").solve().work().tap("puzzle").work()).work()
    for mode in "daily", "puzzle":
        assert "381" in tab.tap("calendar", mode).text
    assert 0 < len(tab.read) < FEW


@pytest.mark.parametrize("action", ["record", "puzzle-record", "delete", "export"])
def test_a_page_that_needs_every_save_shows_a_bar_the_first_time(tab, action):
    assert "<progress" in tab.tap(action).markup
    assert len(list(tab.app.jobs())) == 1
    assert len(tab.read) < FEW
    assert "Opening…" not in tab.work(1).text
    assert len(tab.read) > 7 * FEW
    assert "Opening…" not in tab.tap("home").tap(action).text


def test_a_backup_is_downloaded_once_and_not_if_its_dialog_was_closed_meanwhile(tab):
    def downloads():
        return sum(isinstance(effect, Download) for effect in tab.effects)

    tab.tap("export").tap("back").work()
    assert downloads() == 0
    tab.tap("export").resize("wide").work()
    assert downloads() == 1


def test_an_ending_counts_its_games_in_slices(tab):
    tab.start_match().solve().tap("confirm").hide().tap("confirm").solve(1)
    assert len(tab.read) < FEW
    first, second = (sum(1 for _ in job.work()) for job in tab.app.jobs())
    assert first >= 760
    assert second == 0, "the saves have just been read"


def test_an_imported_year_is_read_behind_a_bar_though_all_was_read_before_it(tab):
    new_phone = Visitor(now=tab.now)
    new_phone.start_match().solve().tap("confirm").hide().tap("confirm").solve(1).work()
    backup = files.file_of(tab.world).text.encode()
    new_phone.send(files.import_file, backup).work().tap("confirm").work()
    assert "Opening…" in new_phone.tap("home").tap("record").text
