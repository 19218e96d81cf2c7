"""Deleting games: with storage full, and with another tab open."""

import random

import pytest

from game.app.effects import Download
from game.app.navigation import refresh
from game.features.backup.files import import_file
from game.features.groups.record import GROUPS
from game.modes import MODES
from game.stats import days
from game.storage.backend import StorageError
from tests.links.people import Person
from tests.repositories import open_repository
from tests.samples import everyone, fill
from tests.storage.faults import FaultyStorage
from tests.visitor import Visitor


def values(tab, action):
    return [value for name, value in tab.controls() if name == action]


def delete(storage, match_id=None):
    """In another tab. Without an id, everything."""
    other = Visitor(storage, seed=9).tap("delete")
    return (other.tap("delete-game", match_id) if match_id else other.tap("delete-all")).tap(
        "confirm"
    )


@pytest.fixture
def full():
    """With a move that there is no room for."""
    storage = FaultyStorage()
    fill(open_repository(storage), 60, seed=1)
    tab = Visitor(storage).tap("solo")
    storage.room = storage.size
    assert "cannot save" in tab.play("A?roy").text
    assert ("delete", "") in tab.controls()
    return tab.tap("delete")


@pytest.mark.parametrize("what", ["delete-game", "delete-oldest", "delete-all"])
def test_each_question_offers_an_export_and_deletes_nothing_by_itself(full, what):
    assert ("export", "") in full.tap(what, values(full, what)[0]).controls()
    assert full.tap("export").last(Download).text.count('"mode"') > 30
    assert len(everyone(full.tap("back").world.reader).rounds) == 60


def test_deleting_a_game_makes_room_for_the_move_that_was_waiting(full):
    playing, doomed = full.state.playing.id, values(full, "delete-game")[2]
    assert "cannot save" not in full.tap("delete-game", doomed).tap("confirm").text
    later = open_repository(full.storage)
    assert (later.load(doomed), later.load(playing).round.view.score) == (None, 1)


def test_the_oldest_rounds_go_as_counted_and_the_daily_ones_stay(full):
    before = everyone(full.world.reader).rounds
    full.tap("delete-oldest", values(full, "delete-oldest")[-1])
    asked = full.text
    gone = set(before) - set(everyone(full.tap("confirm").world.reader).rounds)
    assert f"Delete the {len(gone)} oldest rounds?" in asked
    kept = [past for past in before if past not in gone and not past.mode.dated]
    assert max(past.ended for past in gone) < min(past.ended for past in kept)
    assert not any(past.mode.dated for past in gone)


def test_deleting_the_open_game_does_not_bring_it_back(full):
    playing = full.state.playing.id
    assert full.tap("delete-game", playing).tap("confirm").tap("back").screen == "home"
    assert full.world.reader.load(playing) is None


def test_deleting_everything_leaves_only_preferences(full):
    full.tap("settings").tap("theme", "dark").type("name", "Alex").tap("delete")
    assert full.tap("delete-all").tap("confirm").screen == "home"
    later = Visitor(full.storage)
    assert (later.state.settings.theme, later.world.reader.summaries()) == ("dark", [])
    assert "Alex" not in str(full.storage.items)


def test_with_storage_blocked_nothing_is_said_to_be_deleted(full):
    full.tap("delete-all").storage.blocked = True
    assert "Nothing was deleted" in full.tap("confirm").text


@pytest.mark.parametrize("everything", [False, True])
@pytest.mark.parametrize("notices", [refresh, None], ids=["told by the browser", "by a tap"])
def test_a_game_that_is_open_in_another_tab_stays_deleted(everything, notices):
    tab = Person("Zelda").tap("solo").play("A?roy").compose("B?roy")
    delete(tab.storage, None if everything else tab.state.playing.id)
    tab.send(notices) if notices else tab.tap("confirm")
    assert (tab.screen, "deleted in another tab" in tab.text) == ("home", True)
    assert Visitor(tab.storage).world.reader.summaries() == []
    assert ("Zelda" in str(tab.storage.items)) != everything


@pytest.mark.parametrize("seed", range(12))
def test_no_control_of_any_page_fails_or_writes_back_after_another_tab_deletes(seed):
    rng, tab = random.Random(seed), Person("Zelda")
    tab.open(Person("Zoltan").tap("solo").solve(3).post("share-result")).crack(2)
    tab.tap("home").tap("solo").solve(1)
    for _ in range(seed):
        tab.tap(*rng.choice(tab.controls()))
    ids = set(tab.world.reader.lines())
    open_repository(tab.storage).delete(ids) if seed % 2 else delete(tab.storage)
    tab.tap(*rng.choice(tab.controls())).send(refresh)
    later = Visitor(tab.storage).world.reader
    assert [match.id for match in later.summaries() if match.rounds] == []
    assert "Zoltan" not in str(tab.storage.items)


def at_a_table():
    tab = Person("Ann", storage=FaultyStorage())
    tab.open(Person("Bob").tap("solo").solve(3).post("share-result")).crack(2)
    [table] = tab.world.reader.record_ids(GROUPS)
    return tab.tap("home").tap("ranking", table), table


def test_a_table_can_be_sent_after_storage_has_become_unreadable():
    tab, _ = at_a_table()
    link, tab.storage.blocked = tab.link, True
    assert link in tab.post()


def test_sending_a_table_that_another_tab_has_deleted_says_so():
    tab, table = at_a_table()
    delete(tab.storage, table)
    assert "deleted in another tab" in tab.tap("confirm").text
    assert tab.world.reader.record_ids(GROUPS) == []


@pytest.mark.parametrize("challenger", [True, False])
def test_the_list_gives_each_score_of_a_duel_to_its_player(challenger):
    ann, bob = Person("Ann"), Person("Bob")
    bob.open(ann.result(bob.reply(ann.challenge(), cost=3), cost=2))
    text = " ".join((ann if challenger else bob).tap("delete").text.split())
    assert "Ann : 2 points" in text and "Bob : 3 points" in text


@pytest.mark.parametrize("everything", [False, True])
@pytest.mark.parametrize("mode", ["daily", "puzzle"])
def test_deleting_a_daily_gives_no_new_scored_try(mode, everything):
    tab = Visitor().tap(mode).work(1)
    code, match_id = tab.code, tab.state.playing.id
    file = tab.give_up().tap("home").tap("export").last(Download).text
    delete(tab.storage, None if everything else match_id)
    again = Visitor(tab.storage)
    again.now += 60
    again.tap(mode)
    assert "does not count" in again.text
    assert (again.work(1).code, again.state.playing.daily) == (code, None)
    second = again.state.playing.id
    assert again.tap("home").tap(mode).state.playing.id == second
    assert days.results(again.give_up().world.reader, MODES[mode], again.world.today) == {}
    again.tap("home").send(import_file, file.encode()).work(1)
    assert again.tap(mode).state.playing.id == match_id


def test_deleting_a_daily_that_was_only_opened_leaves_its_scored_try():
    tab = Visitor().tap("daily")
    delete(tab.storage)
    assert Visitor(tab.storage).tap("daily").state.playing.daily.on_time


def test_a_game_that_storage_would_not_delete_is_still_listed(full, monkeypatch):
    def refuse(*_):
        raise StorageError("blocked")

    listed = values(full, "delete-game")
    full.tap("delete-game", listed[2])
    monkeypatch.setattr(full.storage, "set", refuse)
    monkeypatch.setattr(full.storage, "remove", refuse)
    assert values(full.tap("confirm"), "delete-game") == listed
