"""Two to six people at one device, and a fair game for a child."""

import re

import pytest

from game.app.effects import Download, Fly, Focus, Sound
from game.features.backup.files import import_file
from game.ui.standings import initials
from tests.family import FOUR, lopsided, play_rounds, seated, to_board
from tests.visitor import Parsed, Visitor


def typed_names(tab):
    return [e["value"] for e in Parsed(tab.markup).elements if "data-field" in e]


def players(tab):
    return [(p.name, p.shown, p.head_start) for p in tab.state.playing.players]


def text(tab):
    return " ".join(tab.text.split())


def test_people_are_added_moved_and_removed_within_two_to_six():
    tab = seated(*FOUR, "Eve", "Fay").helping(2, shown=2)
    assert "add-player" not in dict(tab.controls())
    assert len(typed_names(tab.tap("add-player"))) == 6
    tab.tap("move-player", "2").tap("move-player", "0")
    assert typed_names(tab) == ["Cleo", "Ann", "Ben", "Dev", "Eve", "Fay"]
    for _ in range(5):
        tab.tap("remove-player", "1")
    assert players(tab.tap("confirm")) == [("Cleo", 2, 0), ("Fay", 0, 0)]


def test_those_who_have_played_here_are_offered_and_fill_empty_seats_first():
    tab = seated(*FOUR).tap("confirm").hide().tap("home").tap("pass-and-play").tap("confirm")
    tab.tap("remove-player", "3").tap("remove-player", "2").type("player-0", "")
    assert {value for action, value in tab.controls() if action == "add-player"} == {
        *("", "Ann", "Cleo", "Dev")
    }
    tab.tap("add-player", "Dev").tap("add-player", "Ann")
    assert typed_names(tab) == ["Dev", "Ben", "Ann"]


@pytest.mark.parametrize(
    ("names", "refused"),
    [(("Ann", "Ben", " ANN "), 2), (("Zoé", "Zoe\u0301"), 1), (("player 2", ""), 0)],
)
def test_two_people_cannot_take_the_same_name(names, refused):
    tab = seated(*names).tap("confirm")
    assert (tab.screen, tab.last(Focus).selector) == ("setup", f"#field-player-{refused}")
    assert "is already playing" in tab.text
    assert tab.type(f"player-{refused}", "Other").tap("confirm").screen == "code"


def test_enter_leads_to_the_next_name_and_starts_only_from_the_last():
    tab = seated("Ann", "Ben", "Cleo")
    keys = [e["data-enter"] for e in Parsed(tab.markup).elements if "data-enter" in e]
    for seat, action in enumerate(keys[:-1], 1):
        assert tab.tap(action).screen == "setup"
        assert tab.last(Focus).selector == f"#field-player-{seat}"
    assert tab.tap(keys[-1]).screen == "code"


def test_a_reload_on_setup_loses_nothing():
    tab = seated("Ann", "Ben", "Cleo").helping(2, 1, 3, coach=True).tap("length", "3")
    match = tab.reloaded().tap("confirm").state.playing
    assert (match.players[2][:4], match.wins_needed) == (("Cleo", 1, True, 3), 3)
    match = Visitor(tab.storage).tap("pass-and-play").tap("confirm").state.playing
    assert (match.players[2][:4], match.wins_needed) == (("Cleo", 1, False, 3), 1)

    tab = Visitor(tab.storage).tap("computer").tap("level", "easy").helping(0, shown=1)
    match = tab.reloaded().tap("confirm").state.playing
    assert (match.level, match.players[0].shown) == ("easy", 1)
    assert typed_names(Visitor(tab.storage).tap("pass-and-play")) == ["Ann", "Ben", "Cleo"]


def test_each_hides_for_the_next_and_the_ending_ranks_them():
    tab = seated(*FOUR).tap("confirm")
    for coder, name, cost in zip(FOUR, (*FOUR[1:], FOUR[0]), (2, None, 1, 2), strict=True):
        assert f"{coder} hides" in tab.text
        tab = tab.tap("shuffle").tap("confirm").reloaded()
        assert f"Pass the screen to {name}." in tab.text
        assert f"{name}’s turn" in tab.tap("confirm").text
        (tab.give_up() if cost is None else tab.solve(cost)).leave_round()
    assert tab.reloaded().standings == ["1", "2", "2", ""]
    assert re.findall("<bdi>(.*?)</bdi>", tab.markup) == ["Dev", "Ben", "Ann", "Cleo"]
    assert "Cleo gave up" in text(tab)
    assert "Dev wins by 1 point!" in text(tab)

    backup = tab.reloaded().tap("record").tap("export").last(Download).text
    other = Visitor(seed=9).tap("record").send(import_file, backup.encode()).work()
    assert other.world.reader.load(tab.state.playing.id) == tab.state.playing
    assert all(name in other.text for name in FOUR)
    assert "Ben hides" in tab.tap("confirm").text
    assert [name for name, *_ in players(tab)] == list(FOUR)


def test_only_a_sole_first_place_wins_a_game_of_a_match():
    tab = play_rounds(seated(*FOUR[:3]).tap("length", "2").tap("confirm"), 1, 1, 2)
    assert "Ben and Cleo share first place." in tab.text
    play_rounds(tab.tap("confirm"), 0, 1, 2)
    assert "Cleo wins" in tab.text and "confetti" not in tab.markup
    assert "Cleo, 1\xa0win." in to_board(tab.tap("confirm")).markup
    play_rounds(tab.solve(3).tap("confirm"), 2)
    assert to_board(tab).tap("menu").tap("standings").standings == ["2", "3"]
    tab.tap("back").solve()
    assert "Cleo wins the match!" in tab.text and "confetti" in tab.markup


def test_a_head_start_is_explained_where_it_applies():
    tab = play_rounds(seated("Ann", "Ben").helping(0, head_start=4).tap("confirm"), 5)
    why = "Ben scored 5. A head start takes 4 off Ann’s score."
    assert f"Score to beat: 9 {why}" in text(tab.tap("shuffle").tap("confirm"))
    assert f"{why} Score to beat: 9." in text(tab.tap("confirm"))
    assert "3 − 4 head start" in text(tab.solve(3))
    tab = to_board(tab.tap("confirm"))
    assert "With a head start of 4, that counts as −1." in text(tab.solve(3))


def test_there_is_never_a_negative_score_to_beat():
    tab = play_rounds(seated("Ann", "Ben").helping(1, head_start=4).tap("confirm"), 3)
    assert "Ben cannot be caught" in to_board(tab).text
    assert "to beat" not in tab.markup


@pytest.mark.parametrize("count", [1, 6])
def test_shown_cubes_are_free_and_for_one_player_only(count):
    tab = to_board(seated("Ann", "Ben").helping(1, shown=count).tap("confirm"))
    found = tab.reloaded().state.view.board.found
    assert len(found) == count and all(tab.code.at(cell) == found[cell] for cell in found)
    assert tab.last(Fly) and tab.markup.count("data-from") == count
    tab.solve(1).work()
    assert tab.tap("review", f"{tab.state.playing.id}:0").work().screen == "review"
    assert not to_board(tab.tap("back").tap("confirm")).state.view.placed


def test_a_round_with_shown_cubes_stays_out_of_the_averages():
    def record_after(shown):
        tab = Visitor().tap("computer").helping(0, shown=shown).tap("confirm").tap("confirm")
        assert len(tab.state.view.placed) == shown
        return text(tab.solve(7).tap("home").tap("record").work())

    assert "7 Average" in record_after(0).replace("Average 7", "7 Average")
    assert "7 Average" not in record_after(3).replace("Average 7", "7 Average")


def test_a_child_has_a_quiet_coach_and_hears_each_tile():
    tab = seated("Ann", "Ben").helping(1, coach=True).tap("setup-sound")
    tab.tap("confirm").hide().tap("confirm")
    assert "codes left" not in tab.markup and "Could be" not in tab.markup
    assert [name for _, name in tab.play("B?ogb").last(Sound).cues] == ["absent", "found", "absent"]


def test_lopsided_games_bring_a_suggestion_that_goes_once_it_is_taken():
    assert "even-out" not in lopsided(seated("Ann", "Ben").tap("confirm"), games=2).markup
    tab = lopsided(seated("Ann", "Ben").tap("confirm"))
    assert "4 cubes shown for Ben" in text(tab)

    setup = Visitor(tab.storage).tap("pass-and-play").work()
    assert "4 cubes shown for Ben" in text(setup.tap("move-player", "1"))
    assert "even-out" not in setup.type("player-1", "Cleo").markup
    assert "even-out" not in setup.type("player-1", "ann").tap("even-out").markup

    assert players(tab.tap("even-out")) == [("Ann", 0, 0), ("Ben", 4, 0)]


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        (["Ann", "Ben"], ["A", "B"]),
        (["Anna", "alba", "Ben"], ["An", "Al", "B"]),
        (["Player 1", "Player 2"], ["P1", "P2"]),
        (["Anna", "Anja", "A"], ["A1", "A2", "A3"]),
    ],
)
def test_no_two_markers_are_alike(names, letters):
    assert initials(names) == letters


def test_a_draw_has_equal_scores_and_no_crown():
    tab = play_rounds(seated("Ann", "Ben").tap("confirm"), 2, 2)
    assert (tab.standings, "It’s a draw" in tab.text) == (["2", "2"], True)
    assert "icon-crown" not in tab.markup


@pytest.mark.parametrize("count", [2, 3])
def test_nobody_is_first_when_all_have_given_up(count):
    tab = play_rounds(seated(*FOUR[:count]).tap("confirm"), *[None] * count)
    assert (tab.standings, "icon-crown" in tab.markup) == ([""] * count, False)
