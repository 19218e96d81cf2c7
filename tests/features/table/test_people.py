"""A person is the same person everywhere: after a renaming, in any seat, in any spelling."""

from unicodedata import normalize

import pytest

from game.app.actions import bind
from game.app.navigation import refresh
from game.features.backup.files import import_file
from game.features.table.markup import SetupForm
from game.match.seats import clean_name
from game.stats import people
from game.stats.figures import Record
from game.storage import backup
from game.ui.standings import initials
from tests.family import play_rounds, seated, to_board
from tests.visitor import Visitor

FAMILY, THUMB, FLAG = "👨\u200d👩\u200d👧", "👍🏽", "🇧🇪"


def after_a_game(*names):
    tab = play_rounds(seated(*names).tap("confirm"), *range(len(names)))
    return tab, tab.state.playing.id


def rename(tab, key, name):
    tab.tap("home").tap("record").tap("person", key)
    tab.tap("ask-rename").type("new-name", name).tap("confirm").now += 60
    return tab


def seats(tab):
    return [(player.name, player.shown) for player in tab.state.get(SetupForm).players]


@pytest.mark.parametrize(("first", "key"), [("Ann", "ann"), ("", people.guest(0))])
def test_a_rematch_from_an_old_result_seats_todays_names(first, key):
    tab, game = after_a_game(first, "Ben")
    rename(tab, key, "Anna").tap("open", game).tap("confirm")
    assert [player.name for player in tab.state.playing.players] == ["Anna", "Ben"]
    assert sorted(people.known_names(play_rounds(tab, 0, 1).world.reader)) == [
        "Anna",
        "Ben",
    ]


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


def keyed(tab, field, old, new):
    """Backspace to what the two share, and type the rest."""
    while not new.startswith(old):
        tab.type(field, old := old[:-1])
    for end in range(len(old), len(new)):
        tab.type(field, new[: end + 1])
    return tab


def with_mai():
    return seated("Ann", "Mai", "Dev").helping(1, shown=3)


def test_help_waits_for_a_child_who_sits_out_and_goes_into_a_backup():
    tab = with_mai().tap("remove-player", "1").tap("confirm").tap("home").reloaded()
    elsewhere = seated("Uma", "Vic").send(import_file, backup.export(tab.world.reader, 0).encode())
    for device in (tab, elsewhere.work().tap("home")):
        device.tap("pass-and-play").tap("add-player")
        assert seats(keyed(device, "player-2", "", "Mai"))[2] == ("Mai", 3)


@pytest.mark.parametrize("name", ["Maia", "Mia", "Maisie", "Mai-Linh"])
@pytest.mark.parametrize("by", [keyed, lambda tab, field, _, new: tab.type(field, new)])
def test_help_stays_when_a_name_is_corrected(by, name):
    tab = by(with_mai().tap("confirm").tap("home").tap("pass-and-play"), "player-1", "Mai", name)
    assert seats(tab.reloaded())[1] == (name, 3)
    assert [seat.name for seat in tab.state.settings.helps] == ["Mai", name]


def test_but_not_for_another_person_or_for_a_name_that_is_only_typed_through():
    tab = after_a_game("Max", "Ann")[0].tap("home")
    seated("Mai", "Ann", tab=tab).helping(0, shown=3)
    assert seats(keyed(tab, "player-0", "Mai", "Max")) == [("Max", 0), ("Ann", 0)]
    assert seats(keyed(tab, "player-1", "Ann", "Maisie")) == [("Max", 0), ("Maisie", 0)]


def test_help_that_is_taken_away_stays_away():
    tab = with_mai()
    older = bind(import_file, backup.export(tab.world.reader, 0).encode())
    tab.helping(1, shown=0).tap("remove-player", "1").send(older).work().tap("add-player")
    assert seats(tab.type("player-2", "Mai"))[2] == ("Mai", 0)


def test_help_follows_a_renaming_and_outlasts_a_real_box():
    tab = play_rounds(with_mai().tap("confirm"), 0, 1, 2).tap("home").tap("pass-and-play")
    rename(tab.tap("remove-player", "1"), "mai", "Linh").tap("home")
    tab.tap("real-box").tap("confirm").tap("add-player", "Linh").tap("confirm")
    assert seats(tab.tap("home").tap("pass-and-play"))[2] == ("Linh", 3)


def ann_everywhere():
    """She has a solo round, a finished game and one under way. Returns those two games' ids too."""
    tab = Visitor().tap("settings").type("name", "Ann").tap("solo").solve(2)
    over = play_rounds(seated("Ann", "Ben", tab=tab).tap("confirm"), 0, 1).state.playing.id
    return tab, over, to_board(tab.tap("confirm")).state.playing.id


def in_settings(tab, old, new):
    keyed(tab.tap("home").tap("settings"), "name", old, new).now += 60
    return tab


def recorded(tab):
    return [person.name for person in tab.tap("home").tap("record").state.get(Record).people]


@pytest.mark.parametrize("where", ["record", "settings"])
def test_one_rename_reaches_every_screen(where):
    tab, over, under_way = ann_everywhere()
    rename(tab, "ann", "Zoé") if where == "record" else in_settings(tab, "Ann", "Zoé")
    assert len(tab.state.settings.renamings) == 1
    assert recorded(tab.tap("solo").solve(4)) == ["Zoé", "Ben"]
    ways = ("home", ""), ("open", under_way), ("open", over), ("review", f"{over}:1")
    for way in (*ways, ("delete", ""), ("settings", ""), ("pass-and-play", "")):
        markup = tab.tap("home").tap(*way).work().markup
        assert "Zoé" in markup and "Ann" not in markup, way
    tab.tap("open", under_way).play("A?roy").tap("record").tap("ask-rename").tap("undo-rename")
    assert "Ann’s turn" in tab.tap("open", under_way).text


def test_a_name_that_is_emptied_and_later_given_again_is_one_person():
    tab = in_settings(in_settings(ann_everywhere()[0], "Ann", "Zoé"), "Zoé", "")
    assert recorded(tab.tap("solo").solve(4)) == ["Zoé", "Ben"]
    assert recorded(in_settings(tab, "", "Jo").tap("solo").solve(5)) == ["Jo", "Ben"]


def test_settings_merges_nobody_and_says_so():
    tab = in_settings(ann_everywhere()[0], "Ann", "Ben")
    assert "Ben already plays here" in tab.text and 'value="Ben"' in tab.markup
    assert (tab.reloaded().state.settings.name, tab.state.settings.renamings) == ("Ann", ())
    assert "already" not in keyed(tab.send(refresh), "name", "Ben", "Benja").text
    assert recorded(tab) == ["Benja", "Ben"]


def test_a_renaming_reaches_another_device_by_backup_and_an_open_set_up():
    here, there = ann_everywhere()[0], Visitor(seed=7).tap("settings").type("name", "Ann")
    waiting = here.reloaded().tap("home").tap("pass-and-play").tap("confirm")
    in_settings(here, "Ann", "Zoé")
    assert seats(waiting.send(refresh)) == [("Zoé", 0), ("Ben", 0)]
    there.now = here.now
    there.tap("solo").solve(1).send(
        import_file, backup.export(here.world.reader, 0).encode()
    ).work()
    there.tap("confirm").work().now += 60
    assert recorded(there.tap("solo").solve(2)) == ["Zoé", "Ben"]


@pytest.mark.parametrize(
    ("old", "new", "cubes"), [("Katie", "Katy", 3), ("Tim", "Tom", 0), ("Ben", "Ken", 0)]
)
def test_a_short_name_with_another_letter_is_another_person(old, new, cubes):
    tab = seated("Ann", old).helping(1, shown=3).type("player-1", old[0]).send(refresh)
    assert seats(tab.type("player-1", new))[1] == (new, cubes)


def test_a_marker_is_whole_symbols():
    names = [f"{FAMILY} us", THUMB, f"{FLAG}{FLAG}", "किरण", "ßig", normalize("NFD", "émile")]
    assert initials(names) == [FAMILY, THUMB, FLAG, "कि", "S", "É"]


def test_markers_that_look_alike_are_told_apart_however_they_are_spelt():
    assert initials(["Élodie", normalize("NFD", "Émile")]) == ["Él", "Ém"]


def test_two_spellings_of_one_name_cannot_both_be_seated():
    assert seated("Zoé", normalize("NFD", "Zoé")).tap("confirm").screen == "setup"


def test_a_long_name_is_not_cut_inside_a_symbol():
    assert clean_name("a" * 14 + FAMILY) == "a" * 14
