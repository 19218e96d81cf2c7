"""A tab of the first release, left open beside this version, destroys nothing."""

import pytest

from game.app.navigation import Refresh
from game.features.backup.files import Import
from game.modes.daily import DAILY_CODE
from game.stats import days
from game.storage.backend import MemoryStorage
from tests.storage import released_tab
from tests.visitor import Visitor


@pytest.fixture(scope="module")
def process(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    released_tab.unpack(folder)
    with released_tab.start(folder) as running:
        yield running


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def old(process, storage):
    return released_tab.ReleasedTab(process, storage)


def games(storage):
    """As a tab opened now finds them."""
    reader = Visitor(storage).world.reader
    assert reader.unreadable() == []
    matches = (reader.load(match.id) for match in reader.summaries())
    return sorted((match.mode.name, match.round.view.score, match.over) for match in matches)


def test_settings_survive_in_both_directions(storage, old):
    new = Visitor(storage).tap("solo").tap("settings").tap("theme", "dark").type("name", "Ann")
    before = new.state.settings
    assert before.identities
    old('tab.tap("settings").tap("language", "nl").tap("toggle", "sound")')
    assert old("tab.state.settings.name") == "Ann"
    assert Visitor(storage).state.settings == before._replace(language="nl", sound=True)


def test_a_game_carried_on_here_is_not_overwritten_from_there(storage, old):
    old('tab.tap("solo").play("A?roy")')
    Visitor(storage).tap("confirm").play("B?roy", "C?roy")
    old('Visitor(storage).tap("dismiss", "set-aside")')  # so that it writes its own copy back
    old('tab.play("1?roy")')
    assert any(key.startswith("aside:") for key in storage.items)
    assert games(storage) == [("solo", 2, False), ("solo", 3, False)]


@pytest.mark.parametrize("finished", [False, True], ids=["under way", "finished"])
@pytest.mark.parametrize(
    ("there", "kept"),
    [("", []), ('.play("1?roy")', [("solo", 1, False)]), (".solve(1)", [("solo", 1, True)])],
)
def test_the_first_try_at_a_daily_code_stays_the_scored_one(storage, old, finished, there, kept):
    new = Visitor(storage).tap("daily").play("A?gbw", "B?gbw")
    if finished:
        new.solve()
    old('setattr(tab, "now", tab.now + 60)')
    old(f'tab.tap("daily"){there}')
    assert games(storage) == [("daily", 2, finished), *kept]
    old('tab.tap("home")')
    assert new.send(Refresh()).state.view.score == 2
    assert days.streak(new.world.reader, DAILY_CODE, new.world.today).current == finished


def test_a_backup_made_there_holds_what_was_played_here(storage, old):
    Visitor(storage).tap("solo").solve(3).tap("home").tap("solo").play("A?roy")
    old('tab.tap("daily").solve(4).tap("home").tap("record").tap("export")')
    file = old('tab.last("download")[1]')
    elsewhere = Visitor().send(Import(file.encode())).work()
    assert games(elsewhere.storage) == games(storage)
    assert len(games(storage)) == 3
