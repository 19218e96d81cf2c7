"""A person is the same person everywhere: after a renaming, in any seat, in any spelling."""

from unicodedata import normalize

import pytest

from game.features.table.setup_markup import Form
from game.match.seats import clean_name
from game.stats import people
from game.ui.markers import initials
from tests.family import play_rounds, seated

FAMILY, THUMB, FLAG = "👨\u200d👩\u200d👧", "👍🏽", "🇧🇪"


def after_a_game(*names):
    tab = play_rounds(seated(*names).tap("confirm"), *range(len(names)))
    return tab, tab.state.playing.id


def rename(tab, key, name):
    tab.tap("home").tap("record").tap("person", key)
    tab.tap("ask-rename").type("new-name", name).tap("confirm").now += 60
    return tab


def seats(tab):
    return [(player.name, player.shown) for player in tab.state.get(Form).players]


@pytest.mark.parametrize(("first", "key"), [("Ann", "ann"), ("", people.guest(0))])
def test_a_rematch_from_an_old_result_seats_todays_names(first, key):
    tab, game = after_a_game(first, "Ben")
    rename(tab, key, "Anna").tap("open", game).tap("confirm")
    assert [player.name for player in tab.state.playing.players] == ["Anna", "Ben"]
    assert sorted(people.known(play_rounds(tab, 0, 1).world.reader)) == ["Anna", "Ben"]


def test_a_rematch_between_two_who_were_merged_asks_who_plays():
    tab, game = after_a_game("Ann", "Ben")
    assert rename(tab, "ann", "Ben").tap("open", game).tap("confirm").screen == "setup"


@pytest.mark.parametrize("name", ["Anna", "Ben"])
def test_undoing_a_renaming_restores_set_up(name):
    tab = rename(after_a_game("Ann", "Ben")[0], "ann", name).tap("ask-rename").tap("undo-rename")
    assert seats(tab.tap("home").tap("pass-and-play")) == [("Ann", 0), ("Ben", 0)]


def test_shown_cubes_follow_the_name_and_not_the_seat():
    tab = seated("Ann", "Ben").helping(1, shown=3).reloaded()
    for text in ("Be", "", "C", "Cleo"):
        tab.type("player-1", text)
    assert seats(tab) == [("Ann", 0), ("Cleo", 0)]
    assert seats(tab.type("player-0", "ben")) == [("ben", 3), ("Cleo", 0)]


def test_help_for_a_seat_without_a_name_is_for_whoever_is_typed_there():
    tab = seated().helping(1, shown=2).type("player-1", "B").type("player-1", "Bo")
    assert seats(tab) == [("", 0), ("Bo", 2)]


def test_a_marker_is_whole_symbols():
    names = [f"{FAMILY} us", THUMB, f"{FLAG}{FLAG}", "किरण", "ßig", normalize("NFD", "émile")]
    assert initials(names) == [FAMILY, THUMB, FLAG, "कि", "S", "É"]


def test_markers_that_look_alike_are_told_apart_however_they_are_spelt():
    assert initials(["Élodie", normalize("NFD", "Émile")]) == ["Él", "Ém"]


def test_two_spellings_of_one_name_cannot_both_be_seated():
    assert seated("Zoé", normalize("NFD", "Zoé")).tap("confirm").screen == "setup"


def test_a_long_name_is_not_cut_inside_a_symbol():
    assert clean_name("a" * 14 + FAMILY) == "a" * 14
