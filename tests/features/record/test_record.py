"""The record as a player meets it: skill, drills and names."""

from game import decoder
from game.app.effects import Download
from game.features.backup.files import import_file
from game.match.match import Match
from game.match.seats import Player
from game.modes import PASS_AND_PLAY
from game.stats import people
from game.stats.figures import Record
from tests import puzzles
from tests.repositories import open_repository
from tests.samples import game, play, solo, solve
from tests.storage.faults import FaultyStorage
from tests.visitor import NOON, Visitor


def with_games(*matches):
    storage = FaultyStorage()
    for match in matches:
        open_repository(storage).save(match)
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
    assert "Mistakes +2 points a round Detective" in text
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
    assert "the last round" in tab.work(3).text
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
    assert sorted(map(str.lower, people.known_names(tab.world.reader))) == ["<b>zoé", "bob", "dad"]
    file = tab.tap("export").last(Download).text
    assert names(Visitor().tap("record").send(import_file, file.encode()).work()) == names(tab)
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


def test_the_record_leads_to_the_page_for_puzzles_once_one_is_played():
    tab = Visitor().tap("solo").solve().tap("record")
    assert ("puzzle-record", "") not in tab.controls()
    puzzles.solve(tab.tap("home").tap("puzzle").work()).tap("record")
    assert ("puzzle-record", "") in tab.controls()
    assert "Flawless" in tab.text and "not counted" not in tab.text


def test_ones_own_round_is_not_titled_with_the_opponent():
    tab = Visitor().tap("computer").tap("confirm").tap("confirm").solve(3).tap("record")
    assert "<bdi>Against the computer</bdi>" in tab.markup
    assert "<bdi>Computer</bdi>" not in tab.markup
