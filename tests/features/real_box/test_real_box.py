"""A person holds the code, and the page is told only the answers."""

import random
from zlib import crc32

import pytest

from game import Code, Move, count_codes, decoder, legal_moves
from game.app.effects import Announce, Download
from game.app.navigation import restore
from game.core.model import CELLS
from game.features.backup.files import import_file
from game.features.real_box.answering import Asked
from tests.features.real_box.helpers import answer, at_the_box, enter, facing_master, finish
from tests.visitor import CODE, Visitor


def entries(tab):
    return [f"{move}:{told}" for move, told in tab.state.view.turns]


def offered(tab, action):
    return [value for name, value in tab.controls() if name == action]


def test_a_move_costs_nothing_until_its_answer_is_given():
    tab = at_the_box().play("B?ogb")
    assert (entries(tab), offered(tab, "colour")) == ([], ["o", "g", "b"])
    tab.tap("colour", "r").tap("colour", "o").tap("colour", "g").tap("colour", "o").tap("confirm")
    assert entries(tab.reloaded()) == ["B?ogb:g"]
    assert tab.last(Announce).text == "Column B has green. No orange or blue. Score: 1 point."


def test_a_double_tap_answers_nothing():
    tab = at_the_box().compose("B2=g").press("confirm").press("confirm")
    assert entries(tab) == []


def test_going_back_keeps_the_move_to_be_changed():
    tab = at_the_box().play("B?ogb").tap("clear").tap("line", "C").tap("confirm")
    assert entries(answer(tab)) == ["C?ogb:ob"]
    assert not tab.play("A?roy").tap("line", "2").state.find(Asked)


def test_guesses_laid_out_together_are_answered_up_to_the_first_wrong_one():
    tab = at_the_box().compose("A1=r", "B1=o", "C1=b").tap("confirm")
    assert entries(answer(answer(tab))) == ["A1=r:r", "B1=o:"]
    assert not tab.state.find(Asked)
    assert entries(answer(tab.tap("confirm")))[-1] == "C1=b:b"


def test_an_impossible_answer_names_the_fewest_entries_and_can_follow_their_correction():
    tab = at_the_box()
    for move, told in ("1?roy", ""), ("C?gbw", "b"), ("2?roy", "y"), ("3?rgb", ""):
        enter(tab, move, told)
    enter(tab, "A?rgw", "rw")
    assert (tab.state.front, offered(tab, "edit")) == ("contradiction", ["0", "2", "3"])
    assert len(entries(tab.reloaded())) == 4
    tab.tap("edit", "0").tap("entry-found", "r").tap("confirm").tap("confirm")
    assert entries(tab.reloaded()) == ["1?roy:r", "C?gbw:b", "2?roy:y", "3?rgb:", "A?rgw:rw"]


def test_a_move_can_be_changed_in_its_place_or_removed():
    tab = enter(enter(enter(at_the_box(), "A?roy"), "B2=r"), "C?gbw")
    tab.tap("moves").tap("edit", "0").tap("entry-place", "2").tap("entry-colour", "o")
    assert "confirm" not in dict(tab.controls())
    tab.tap("entry-colour", "g").tap("entry-found", "g").tap("confirm")
    assert entries(tab) == ["2?ryg:ryg", "B2=r:", "C?gbw:b"]
    tab.tap("moves").tap("edit", "1").tap("remove-entry")
    assert entries(tab.reloaded()) == ["2?ryg:ryg", "C?gbw:b"]


def test_a_correction_is_checked_against_later_entries_too():
    tab = enter(enter(enter(at_the_box(), "A?roy"), "C?gbw"), "A1=r")
    tab.tap("moves").tap("edit", "0").tap("entry-found", "r").tap("confirm")
    assert (offered(tab, "edit"), entries(tab)[0]) == (["2"], "A?roy:ry")


def test_the_player_is_told_of_moves_that_a_correction_drops():
    tab = enter(enter(at_the_box(), "A1=r", ""), "A1=g", "")
    tab.tap("moves").tap("edit", "0").tap("entry-found", "r").tap("confirm")
    assert entries(tab) == ["A1=r:r"]
    assert "1\u00a0later move" in tab.state.toast


def test_an_entry_that_another_tab_has_changed_is_not_corrected():
    tab = enter(enter(at_the_box(), "A?roy"), "B?roy")
    other = tab.reloaded()
    tab.tap("moves").tap("edit", "1")
    other.tap("moves").tap("edit", "0").tap("remove-entry")
    assert (entries(tab.tap("remove-entry")), tab.state.dialog) == (["B?roy:r"], None)


def test_a_hint_comes_on_request_without_the_coach():
    tab = enter(at_the_box(), "B?ogb").tap("hint").work().tap("hint").tap("confirm")
    assert tab.state.find(Asked)
    assert not any(player.coach for player in tab.state.playing.players)


def test_a_game_of_three_is_scored_and_reviewed():
    tab = Visitor().tap("real-box").tap("confirm").tap("add-player").helping(0, 3, shown=2)
    tab.tap("confirm")
    finish(enter(tab.tap("confirm"), "A?roy")).tap("confirm")
    assert "Lift the lid" in enter(tab.tap("confirm"), "A1=r").give_up().text
    assert "The code." not in tab.markup
    tab.tap("confirm").tap("confirm")
    assert not tab.state.view.givens
    finish(enter(enter(tab, "A?roy"), "B?roy"))
    assert tab.standings == ["-1", "1", ""]
    for review in offered(tab, "review"):
        assert tab.tap("review", review).work().screen == "review"
        assert ("The code." in tab.markup) <= (not review.endswith(":1"))
        tab.tap("back")


def test_an_earlier_round_of_the_game_can_be_corrected_but_not_reopened():
    tab = finish(enter(at_the_box(), "A?roy")).tap("confirm").tap("confirm")
    assert finish(enter(tab, "B?roy")).standings == ["1", "1"]
    tab.tap("menu").tap("mode-row").tap("entries", "0").tap("edit", "1").tap("remove-entry")
    assert "round unfinished" in tab.text
    tab.tap("back").tap("menu").tap("mode-row").tap("entries", "0").tap("edit", "0").tap(
        "remove-entry"
    )
    assert (tab.reloaded().standings, tab.state.playing.winners) == (["0", "1"], (1,))


def after_a_false_right():
    """C3 is orange, but the first round ends on "Right" for white."""
    tab = at_the_box()
    for cell in CELLS[:-1]:
        enter(tab, f"{cell}={Code.parse(CODE).at(cell)}")
    return enter(tab, "C3=w", "w")


def unsay(tab, index, colour):
    return tab.tap("edit", str(index)).tap("entry-found", colour)


@pytest.mark.parametrize("taps", range(3))
def test_a_false_right_reopens_its_round_until_the_next_has_a_move(taps):
    tab = after_a_false_right()
    for _ in range(taps):
        tab.tap("confirm")
    tab = unsay(tab.tap("menu").tap("mode-row"), 8, "w").tap("confirm").reloaded()
    assert (tab.screen, len(tab.state.playing.rounds), entries(tab)[-1]) == ("decode", 1, "C3=w:")
    assert enter(tab, "C3=o").screen == "round-over"


def test_a_false_right_reopens_a_finished_game():
    tab = finish(after_a_false_right().tap("confirm").tap("confirm"))
    tab = unsay(tab.tap("menu").tap("mode-row"), 0, "r").tap("confirm").reloaded()
    assert (tab.screen, len(tab.world.reader.under_way())) == ("decode", 1)
    assert enter(tab, "A1=b", "b").standings == ["0", "1"]


def test_later_a_false_right_is_corrected_with_the_true_colour():
    tab = enter(after_a_false_right().tap("confirm").tap("confirm"), "A?roy")
    unsay(tab.tap("menu").tap("mode-row").tap("entries", "0"), 8, "w")
    assert "What colour was C3?" in tab.text and "confirm" not in dict(tab.controls())
    first, second = tab.tap("entry-actual", "o").tap("confirm").reloaded().state.playing.rounds
    assert (first.score, first.code, len(second.view.turns)) == (1, Code.parse(CODE), 1)
    assert not tab.state.toast


@pytest.mark.parametrize("move", ["B?ogb", "B2=g"])
def test_the_browsers_back_returns_from_the_answer_to_the_move(move):
    tab = at_the_box().play(move)
    tab.send(restore, tab.app.history[:-1])
    assert (tab.screen, tab.state.find(Asked)) == ("decode", None)
    assert tab.app.history == tab.state.trail
    assert tab.tap("confirm").state.find(Asked).move == Move.parse(move)


def test_master_finds_a_code_by_the_moves_that_it_always_makes():
    tab = facing_master()
    master = decoder("master", crc32(tab.state.playing.id.encode()))
    while tab.screen == "decode":
        assert tab.state.find(Asked).move == master(tab.state.view)
        assert not tab.reloaded().state.find(Asked)
        answer(tab).work()
    assert tab.code == Code.parse(CODE)
    assert "Master cracked it" in tab.text

    before = tab.reloaded().tap("record").tap("export").last(Download).text
    last = str(len(tab.state.view.turns) - 1)
    assert tab.tap("moves").tap("edit", last).tap("remove-entry").reloaded().screen == "decode"
    assert len(tab.world.reader.under_way()) == 1
    tab.tap("home").tap("record").send(import_file, before.encode()).work()
    assert not tab.world.reader.quarantined()


def test_master_thinks_again_after_a_correction():
    tab = answer(facing_master(), "").work()
    tab.tap("moves").tap("edit", "0")
    assert not offered(tab, "entry-place")
    tab.tap("entry-found", tab.state.view.turns[0].move.colours[0]).tap("confirm")
    assert not tab.state.find(Asked)
    assert tab.work().state.find(Asked)


@pytest.mark.parametrize("start", [at_the_box, facing_master])
@pytest.mark.parametrize("seed", range(2))
def test_no_sequence_of_entries_breaks_the_board(start, seed):
    chance, tab, seen = random.Random(seed), start(), set()
    wanted = ("colour", "confirm", "wrong", "moves", "edit", "entry-", "remove-entry")
    for _ in range(250):
        view, front = tab.state.view, tab.state.front
        seen.add(front)
        if front == "round-over":
            tab.tap("moves").tap("edit", "0").tap("remove-entry")
        elif front == "decode" and not tab.work().state.find(Asked):
            guess = Move.parse(f"{chance.choice(CELLS)}={chance.choice('roygbw')}")
            tab.type("move", str(chance.choice([guess, *legal_moves(view)[:: 7 + seed]])))
            tab.tap("play-typed").tap("play-typed")
        else:
            controls = [control for control in tab.controls() if control[0].startswith(wanted)]
            controls += [control for control in controls if control[0] == "confirm"] * 4
            tab.tap(*chance.choice(controls or [("back", "")]))
        assert count_codes(tab.state.view)
    assert tab.reloaded().state.match == tab.state.match
    assert not tab.world.reader.quarantined()
    assert seen >= {"entry", "entries"} and (start is facing_master or "contradiction" in seen)


def test_quick_taps_on_right_all_count_but_not_one_that_doubles_the_asking():
    tab = at_the_box().compose("A1=r", "B1=g", "C1=b").press("confirm").press("confirm")
    assert entries(tab) == []
    tab.app.guard.release()
    assert entries(tab.press("confirm").press("confirm").press("confirm")) == [
        "A1=r:r",
        "B1=g:g",
        "C1=b:b",
    ]


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("index", ["0", "1"])
def test_a_removed_move_can_be_brought_back(index, finished):
    tab = enter(enter(at_the_box(), "A?roy"), "B2=g")
    before = (finish(tab) if finished else tab).state.playing
    tab.tap("moves").tap("edit", index).tap("remove-entry")
    assert 'data-action="undo"' in tab.markup.partition('class="toast"')[2]
    backup = tab.reloaded().tap("export").last(Download).text
    after = tab.tap("undo").send(import_file, backup.encode()).work().reloaded().state.playing
    assert (after.rounds, after.stage) == (before.rounds, before.stage)
    assert len(tab.world.reader.summaries()) == 1


def test_so_can_the_moves_that_a_correction_drops():
    tab = enter(enter(at_the_box(), "A1=r", ""), "A1=g", "g")
    tab.tap("moves").tap("edit", "0").tap("entry-colour", "g").tap("entry-found", "g")
    assert entries(tab.tap("confirm")) == ["A1=g:g"]
    assert entries(tab.key("undo")) == ["A1=r:", "A1=g:g"]


def test_undo_does_not_take_back_what_another_tab_has_entered_since():
    tab = (
        enter(enter(at_the_box(), "A?roy"), "B2=g")
        .tap("moves")
        .tap("edit", "0")
        .tap("remove-entry")
    )
    enter(tab.reloaded(), "C?roy")
    assert entries(tab.tap("undo")) == ["B2=g:g", "C?roy:ro"]
