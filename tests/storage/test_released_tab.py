"""A tab of an earlier release, left open beside this version, destroys nothing."""

import json

import pytest

from game.app.navigation import refresh
from game.features.backup.files import import_file
from game.modes import DAILY_CODE
from game.stats import days
from game.storage import save_format
from game.storage.archive import shard_of
from game.storage.backend import MemoryStorage
from game.storage.checksum import fingerprint
from game.storage.settings import with_spent_days
from tests.storage.faults import fixture
from tests.visitor import Visitor

SAVES = json.loads(fixture("released-saves.json"))  # by format, as each release wrote them
SETTINGS = {
    "settings": "language name coach names sound vibration shortcuts learned backed_up",
    "settings:2": "theme identities renames last_game renamings seats own_seat wins level timer",
}


class ReleasedTab:
    """Does to storage what the releases of formats 1 and 2 do."""

    def __init__(self, storage, version):
        self._items, self._version = storage.items, version

    def save(self, name):
        """Write one of its saves. One that it cannot read, and is in the way, is moved aside."""
        line = SAVES[str(self._version)][name]
        match = save_format.read(line)
        self._write(f"game:{match.id}", match.id, [] if match.done else [line])
        if match.done:
            self._write(shard_of(match.id), match.id, [line])

    def dismiss_warning(self):
        self._items["acknowledged"] = " ".join(map(fingerprint, self._unreadable()))

    def change_settings(self, **changes):
        """It drops the fields that it does not know."""
        for key in list(SETTINGS)[: self._version]:
            fields = json.loads(self._items[key]) | changes
            known = {"v", *SETTINGS[key].split()}
            self._items[key] = json.dumps({name: fields[name] for name in known & fields.keys()})

    def backup(self):
        aside = [{"cause": "save.newer", "text": line} for line in self._unreadable()]
        matches = [json.loads(line) for line in self._lines() if line not in self._unreadable()]
        file = {"format": "nine-cubes-backup", "v": self._version, "settings": {}, "groups": []}
        return json.dumps(file | {"matches": matches, "aside": aside}).encode()

    def _lines(self):
        texts = (text for key, text in self._items.items() if key.startswith(("game:", "past:")))
        return [line for text in texts for line in text.split("\n")]

    def _unreadable(self):
        return [line for line in self._lines() if json.loads(line)["v"] > self._version]

    def _write(self, key, match_id, lines):
        for old in self._items.get(key, "").splitlines():
            if json.loads(old)["id"] != match_id:
                lines.append(old)
            elif old in self._unreadable():
                self._items[f"aside:save.newer:{fingerprint(old)}"] = old
        self._items[key] = "\n".join(lines)
        if not lines:
            del self._items[key]


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture(params=[1, 2], ids=["format 1", "format 2"])
def old(request, storage):
    """Every save of this version is in format 3, so that the old tab can read none."""
    return ReleasedTab(storage, request.param)


def games(storage):
    """As a tab opened now finds them."""
    reader = Visitor(storage).world.reader
    assert reader.unreadable() == []
    matches = (reader.load(match.id) for match in reader.summaries())
    return sorted((match.mode.name, match.round.view.score, match.over) for match in matches)


def test_settings_survive_in_both_directions(storage, old):
    new = Visitor(storage).tap("solo").tap("settings").tap("theme", "dark").type("name", "Ann")
    before = with_spent_days(new.state.settings, "daily-2026-12-01")
    new.repository.save_settings(before)
    assert before.identities
    old.change_settings(language="nl", sound=True)
    assert Visitor(storage).state.settings == before._replace(language="nl", sound=True)


def test_a_game_carried_on_here_is_not_overwritten_from_there(storage, old):
    old.save("solo")
    Visitor(storage).tap("open", "gmx1tf3a7n").play("B?roy", "C?roy")
    old.save("solo, played on")
    assert any(key.startswith("aside:") for key in storage.items)
    assert games(storage) == [("solo", 2, False), ("solo", 3, False)]


def test_a_game_finished_here_is_not_hidden_by_its_old_copy(storage, old):
    old.save("solo")
    Visitor(storage).tap("open", "gmx1tf3a7n").solve(2)
    old.dismiss_warning()
    old.save("solo")
    assert games(storage) == [("solo", 3, True)]


@pytest.mark.parametrize("finished", [False, True], ids=["under way", "finished"])
@pytest.mark.parametrize("noticed_by", ["a new tab", "the tab that played"])
@pytest.mark.parametrize(
    ("there", "kept"),
    [("opened", []), ("begun", [("solo", 1, False)]), ("solved", [("solo", 1, True)])],
)
def test_the_first_try_at_a_daily_code_stays_the_scored_one(
    storage, old, finished, noticed_by, there, kept
):
    new = Visitor(storage).tap("daily").play("A?gbw", "B?gbw")
    if finished:
        new.solve()
    old.save(f"daily, {there}")
    if noticed_by == "the tab that played":
        new.send(refresh)
    assert games(storage) == [("daily", 2, finished), *kept]
    assert new.send(refresh).state.view.score == 2
    assert days.streak(new.world.reader, DAILY_CODE, new.world.today).current == finished


def test_a_backup_made_there_holds_what_was_played_here(storage, old):
    Visitor(storage).tap("solo").solve(3).tap("home").tap("solo").play("A?roy")
    old.save("daily, solved")
    elsewhere = Visitor().send(import_file, old.backup()).work()
    assert games(elsewhere.storage) == games(storage)
    assert len(games(storage)) == 3
