"""The record as a player meets it: skill, drills, names, and deleting."""

import pytest

from game import decoder
from game.app.effects import Download
from game.features.backup.files import Import
from game.match.match import Match
from game.match.seats import Player
from game.modes.pass_and_play import PASS_AND_PLAY
from game.stats import people
from game.stats.figures import Record
from game.storage.repository import Repository
from tests.samples import everyone, fill, game, play, solo, solve
from tests.storage.faults import FaultyStorage
from tests.visitor import NOON, Visitor


def with_games(*matches):
    storage = FaultyStorage()
    for match in matches:
        Repository(storage).save(match)
    return Visitor(storage).tap("record")


def wasteful(match_id):
    """Master's round, with two questions asked twice."""
    match, master = solo(match_id), decoder("master", 1)
    while not match.over:
        move = str(master(match.round.view))
        match = play(match, *[move] * (2 if len(match.round.view.turns) < 4 else 1))
    return match


def pair(match_id, first, second):
    players = Player(first), Player(second)
    return game(Match(match_id, PASS_AND_PLAY, NOON - 99, players), 8, 12).go_on().go_on()


def values(tab, action):
    return [value for name, value in tab.controls() if name == action]


def names(tab):
    return sorted(person.name for person in tab.state.get(Record).people)


def test_skill_is_worked_out_once_and_leads_to_a_drill():
    one = wasteful("a")
    tab = with_games(*(one._replace(id=f"m{n}") for n in range(5)))
    assert "Going through the rounds" in tab.text
    text = " ".join(tab.work().text.split())
    assert "2 points lost per round Detective" in text
    assert "The answer was already known" in text
    assert "5 rounds out of 5" in text
    again = tab.reloaded()
    assert (again.text, list(again.app.jobs())) == (tab.text, [])
    drill = values(tab, "retry")[0]
    turn = int(drill.rpartition(":")[2])
    assert one.round.view.before(turn).repeats(one.round.view.turns[turn].move)
    assert "Find a better move" in tab.tap("retry", drill).work().text
    assert tab.tap("back").screen == "record"


def test_a_round_that_cannot_be_replayed_does_not_hold_up_the_rest():
    tab = with_games(solve(solo("a")), solve(solo("b")))
    tab.repository.delete({"a"})
    assert "the last counted round" in tab.work(3).text
    assert list(tab.app.jobs()) == []


def test_a_family_sees_everyone_first_and_can_filter():
    tab = with_games(pair("a", "Ann", "Bob"))
    assert (values(tab, "person"), values(tab, "review")) == (["ann", "bob"], ["a:1", "a:0"])
    assert values(tab.tap("person", "bob"), "review") == ["a:1"]
    tab = with_games(pair("a", "Ann", "Bob"), solve(solo().with_player(0, Player("Ann"))))
    assert sorted(values(tab, "review")) == ["a:0", "solo1:0"]
    assert values(tab.tap("ask-mode").tap("choose-mode", "solo"), "review") == ["solo1:0"]


def rename(tab, key, name):
    tab.tap("ask-person").tap("person", key).tap("ask-rename")
    return tab.type("new-name", name).tap("confirm")


def test_people_are_renamed_and_merged_and_that_travels_and_can_be_undone():
    tab = with_games(pair("a", "Dad", ""), pair("b", "Papa", "Bob"))
    assert "Type a name" in rename(tab, "dad", "  ").text
    rename(tab.tap("back"), people.guest(1), "<b>Zoé")
    assert "<b>Zoé" in tab.text
    record = rename(tab, "papa", "dad").state.get(Record)
    assert (record.played, len(record.people)) == (2, 3)
    assert sorted(map(str.lower, people.known(tab.world.reader))) == ["<b>zoé", "bob", "dad"]
    file = tab.tap("export").last(Download).text
    assert names(Visitor().tap("record").send(Import(file.encode())).work()) == names(tab)
    assert names(tab.tap("back").tap("ask-rename").tap("undo-rename")) == [
        "<b>Zoé",
        "Bob",
        "Dad",
        "Papa",
    ]


def test_naming_yourself_in_the_record_names_your_next_rounds_too():
    tab = with_games(solve(solo())).tap("ask-rename").type("new-name", "Ann").tap("confirm")
    record = tab.tap("solo").solve().tap("record").state.get(Record)
    assert (names(tab), record.played, tab.state.settings.name) == (["Ann"], 2, "Ann")


@pytest.fixture
def full():
    """With a move that there is no room for."""
    storage = FaultyStorage()
    fill(Repository(storage), 60, seed=1)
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
    later = Repository(full.storage)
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
