"""A race at one device: on a phone, with two boards in view, and against the computer."""

import json
import random

import pytest

from game.app.effects import Announce, Download
from game.app.navigation import refresh, restore
from game.features.backup.files import import_file
from game.features.play.hand import Hand
from game.storage import save_format
from game.storage.backend import MemoryStorage, StorageError
from game.ui.i18n import LANGUAGES
from tests.family import FOUR, seated
from tests.race import CODES, against, attribute, racing, right, start, take_board, turns, wrong
from tests.storage.faults import fixture
from tests.visitor import Parsed, Visitor

ONE, TWO = ("tall", "wide"), ("tall-tablet", "wide-tablet", "desk")
PLACES = {"colour": 6, "line": 6, "cell": 9, "bin": 6, "score": 1}


def scores(tab):
    """By seat."""
    table = tab.state.table
    return [table.sheet_of(seat).view.score for seat in range(len(table.players))]


def actions(tab):
    return {action for action, _ in tab.controls()}


def heard(tab):
    return " ".join(each.text for each in tab.state.effects if isinstance(each, Announce))


def laid(tab):
    return [str(move) for move in tab.state.get(Hand).moves]


def test_a_new_device_plays_the_sheets_order_and_remembers_the_choice():
    assert not Visitor().start_match().state.playing.race
    tab = Visitor().tap("pass-and-play").tap("race")
    for mode in "pass-and-play", "computer":
        assert Visitor(tab.storage).tap(mode).tap("confirm").state.playing.race
    at_a_box = Visitor(tab.storage).tap("real-box").tap("confirm")
    assert "race" not in actions(at_a_box)
    assert not at_a_box.tap("confirm").state.playing.race
    assert not tab.tap("one-at-a-time").reloaded().state.settings.race


def test_the_second_coder_gets_an_empty_box_and_no_code_is_in_the_markup():
    setups = (seated("Ann", "Ben").tap("race").tap("confirm") for _ in range(2))
    one, other = (tab.hide(code) for tab, code in zip(setups, CODES, strict=False))
    assert (one.screen, one.markup) == ("code", other.markup)
    assert "Ben hides" in one.text and "confirm" not in actions(one)
    for layout in (*ONE, *TWO):
        if one.screen == "code":
            one.hide(CODES[2]), other.hide(CODES[3])
        assert one.resize(layout).markup == other.resize(layout).markup


@pytest.mark.parametrize("layout", ONE)
def test_on_a_phone_the_mover_reads_the_answer_and_one_tap_passes_the_turn(layout):
    tab = racing(layout=layout).play("B?ogb")
    assert (attribute(tab, "mover"), attribute(tab, "score")) == ("1", "1")
    assert "Column B has green." in tab.text and heard(tab).endswith("Ann’s turn.")
    assert actions(tab) == {"home", "rules", "moves", "menu", "look", "pencil", "confirm"}
    assert not {"give-up", "coach"} & actions(tab.tap("menu"))
    assert "field-move" not in tab.tap("back").tap("moves", "0").markup
    assert "Column B has green." in tab.text
    tab.tap("back").tap("confirm")
    assert (attribute(tab, "mover"), attribute(tab, "score"), scores(tab)) == ("0", "0", [0, 1])
    assert heard(tab) == "Ann’s turn. Score: 0 points."


def test_a_double_tap_neither_skips_the_answer_nor_plays_the_next_players_tiles():
    tab = racing()
    tab.compose(wrong(tab), *right(tab, 1)).press("confirm").press("confirm")
    assert attribute(tab, "mover") == "1"
    tab.tap("look", "1").tap("confirm").play("A?roy").press("confirm").press("confirm")
    assert (attribute(tab, "mover"), laid(tab), scores(tab)) == ("1", ["A1=r"], [1, 1])


@pytest.mark.parametrize("layout", ["tall", "desk"])
def test_tiles_from_an_earlier_turn_wait_for_a_touch_however_often_the_button_is_tapped(layout):
    tab = racing(layout=layout)
    tab.compose(wrong(tab), wrong(tab, "A1")).tap("confirm")
    turns(tab, "A?roy")
    for _ in range(4):
        tab.key("confirm")
    assert (attribute(tab, "mover"), scores(tab), "confirm" in actions(tab)) == ("1", [1, 1], False)
    assert scores(tab.tap("take-up").tap("confirm")) == [1, 2]


def test_the_reader_may_pencil_on_their_own_board_and_nothing_more():
    tab = racing().play("B?ogb").tap("pencil").compose("B2=g")
    assert [played.marks[4] for played in tab.reloaded().state.playing.rounds] == ["g", ""]
    assert "field-move" not in tab.tap("moves", "0").markup
    tab.tap("back").tap("colour", "g").compose("A?roy")
    assert (attribute(tab.tap("confirm"), "mover"), scores(tab), laid(tab)) == ("0", [0, 1], [])
    assert laid(take_board(tab.play("A?roy"))) == []


def test_a_board_that_is_looked_at_takes_no_move_and_back_returns_to_ones_own():
    tab = turns(racing(), "B?ogb").tap("confirm").compose("A?roy").tap("look", "1")
    assert "Ben’s board" in tab.text and "Column B has green." in tab.text
    assert (attribute(tab, "mover"), attribute(tab, "cell")) == ("0", None)
    assert not any(map(tab.app.accepts, ("colour", "cell", "drop", "play-typed", "start-typing")))
    assert len(tab.app.history) == 2
    assert laid(tab.send(restore, tab.state.pages)) == ["A?roy"] and "cell" in actions(tab)
    assert scores(tab.tap("look", "1").tap("confirm")) == [0, 1] and laid(tab) == ["A?roy"]


@pytest.mark.parametrize("layout", TWO)
def test_with_two_boards_passing_needs_no_tap_and_only_one_is_in_hand(layout):
    tab = racing(layout=layout)
    for mover in "101":
        elements = Parsed(tab.markup).elements
        assert (attribute(tab, "mover"), tab.markup.count('class="board table')) == (mover, 2)
        assert {name: sum(f"data-{name}" in e for e in elements) for name in PLACES} == PLACES
        assert tab.markup.count('data-action="confirm"') == 1
        tab.play("B?ogb" if mover == "1" else "A?roy")
    assert "Column B has green." in tab.text and "Column A has orange." in tab.text
    assert heard(tab).endswith("Ann’s turn. Score: 1 point.")


def test_among_four_the_board_that_has_just_moved_stays_where_it_is():
    tab, seen = racing(*FOUR, layout="desk"), []
    for _ in range(5):
        seen.append(
            "".join(e["data-board"] for e in Parsed(tab.markup).elements if "data-board" in e)
        )
        tab.play("A?roy" if len(seen) < 5 else "B?roy")
    assert seen == ["12", "12", "32", "30", "10"]
    assert 'data-board="3"' in tab.tap("look", "3").markup and attribute(tab, "mover") == "2"


def test_the_far_board_turns_on_an_upright_tablet_and_stays_turned():
    tab = racing(layout="tall-tablet").tap("turn-board")
    assert "race-boards facing" in tab.reloaded().resize("tall-tablet").markup
    assert "facing" not in tab.resize("wide-tablet").markup and "turn-board" not in actions(tab)
    assert "turn-board" not in actions(against(layout="tall-tablet"))


def test_a_window_that_grows_while_an_answer_is_read_hands_over_the_turn():
    tab = racing().play("B?ogb").resize("desk")
    assert (attribute(tab, "mover"), "cell" in actions(tab)) == ("0", True)
    assert attribute(tab.resize("tall"), "mover") == "0"


@pytest.mark.parametrize("reloads", [False, True])
def test_each_board_keeps_its_marks_and_its_laid_tiles(reloads):
    tab, kept = racing(), []
    for cell, count in ("B3", 1), ("C2", 2):
        take_board(tab).tap("pencil").compose(f"{cell}=b").tap("pencil")
        kept.append(right(tab, count))
        tab.compose(wrong(tab), *kept[-1]).tap("confirm")
        tab = tab.reloaded() if reloads else tab
    for cell, tiles in zip((7, 5), kept, strict=True):
        assert laid(take_board(tab)) == tiles
        assert [n for n, mark in enumerate(tab.state.playing.round.marks) if mark] == [cell]
        tab = tab.play("A?roy").reloaded() if reloads else tab.play("A?roy")


def test_laid_tiles_outlast_a_turn_when_nothing_can_be_saved():
    tab = racing()

    def refuse(*_):
        raise StorageError

    tab.storage.set = refuse
    tab.compose(wrong(tab), "A1=r").tap("confirm")
    assert laid(take_board(turns(tab, "A?roy"))) == ["A1=r"]


def test_help_and_shown_cubes_are_each_players_own():
    tab = start(seated("Ann", "Ben").helping(1, shown=2, coach=True))
    assert len(tab.state.view.placed) == 2 and "hint" in actions(tab)
    tab.play("A?roy")
    assert [played.helped for played in tab.state.playing.rounds] == [True, False]
    assert not take_board(tab).state.view.placed and "hint" not in actions(tab)
    assert [played.helped for played in tab.play("A?roy").state.playing.rounds] == [True, False]


def test_a_head_start_keeps_the_turn_and_says_so():
    tab = start(seated("Ann", "Ben").helping(0, head_start=2)).play("A?roy")
    assert "The head start keeps the turn." in tab.text and "counts as −1" in tab.text
    assert "keeps the turn" not in tab.play("B?roy").text and "cell" not in actions(tab)


def test_a_move_meant_for_a_turn_that_another_tab_has_played_is_dropped():
    tab = racing().compose("A?roy")
    tab.reloaded().play("B?ogb")
    assert scores(tab.tap("confirm")) == [0, 1] and laid(tab) == []
    tab.tap("menu").tap("give-up").reloaded().play("B?ogb")
    assert not any(played.gave_up for played in tab.tap("confirm").state.playing.rounds)


@pytest.mark.parametrize("layout", ["tall", "desk"])
@pytest.mark.parametrize("elsewhere", ["B?ogb", "right"])
@pytest.mark.parametrize("begin", [racing, against, lambda **how: racing(**how).play("A?roy")])
def test_no_control_of_a_stale_tab_fails_or_spends_a_point(begin, elsewhere, layout):
    for control in dict(begin(layout=layout).controls()).items():
        tab = begin(layout=layout)
        other = tab.reloaded()
        other.play(*right(other, 1) if elsewhere == "right" else [elsewhere])
        tab.tap(*control)
        assert tab.world.reader.load(other.state.playing.id) == other.state.playing


def test_the_last_chance_and_then_the_choice_to_see_the_code():
    tab = take_board(turns(racing(), "A?roy", "A?roy")).solve()
    assert "Ben cracked it for 1\xa0point." in tab.text and attribute(tab, "winner") is None
    assert "Last chance: 9\xa0tiles with no miss" in take_board(tab).text
    assert "Last chance: 3\xa0tiles" in tab.compose(*right(tab, 6)).tap("confirm").text
    assert "see-code" not in actions(tab)
    assert "Ben wins!" in heard(tab.play(wrong(tab))) and attribute(tab, "winner") == "1"
    assert "This is for Ann." in tab.tap("see-code").text
    assert (tab.tap("confirm").screen, tab.standings) == ("game-over", ["1", ""])
    assert attribute(tab, "winner") == "1"


def test_whoever_gives_up_sees_their_code_while_the_others_go_on():
    tab = racing(*FOUR[:3]).give_up()
    assert tab.markup.count('class="ghost"') == 9 and "Ben gave up." in tab.text
    assert take_board(tab).markup.count('class="ghost"') == 0 and attribute(tab, "mover") == "2"


def test_a_longer_match_and_its_rematch_stay_races_and_reach_the_record():
    tab = start(seated("Ann", "Ben").tap("length", "2"))
    for first in "10":
        assert attribute(tab, "mover") == first
        while tab.screen == "decode":
            take_board(tab)
            tab.play("A?roy") if (attribute(tab, "mover"), scores(tab)[1]) == (
                "1",
                0,
            ) else tab.solve()
        said, match_id = tab.work().text, tab.state.playing.id
        tab.tap("confirm").hide().hide()
    assert "Ann wins the match!" in said and "Overall: Ann, 2\xa0wins. Ben, 0\xa0wins." in said
    assert tab.state.playing.race and tab.state.playing.id != match_id
    assert tab.tap("review", f"{match_id}:3").work().screen == "review"


def test_a_race_under_way_moves_by_backup():
    tab = turns(racing(*FOUR[:3], layout="tall-tablet").tap("turn-board"), "A?roy", "B2=r")
    file = tab.reloaded().tap("record").tap("export").last(Download).text.encode()
    other = Visitor(seed=5).tap("record").send(import_file, file).work().tap("home").tap("confirm")
    assert (other.state.playing, attribute(other, "mover")) == (tab.state.playing, "0")
    assert (other.state.settings.race, other.state.settings.facing) == (True, True)


def test_the_sample_of_format_4_opens_whole_and_is_what_would_be_written():
    items = json.loads(fixture("storage-4.json"))
    tab = Visitor(MemoryStorage(dict(items))).tap("confirm")
    assert (attribute(tab, "mover"), scores(tab), laid(tab)) == ("1", [1, 1], ["A1=r"])
    assert (tab.state.settings.race, tab.world.reader.unreadable()) == (True, [])
    assert save_format.write(tab.state.playing) == items[f"game:{tab.state.playing.id}"]


def test_on_a_phone_the_computer_moves_without_a_tap_or_a_change_of_board():
    tab = against().play("B?ogb")
    assert (attribute(tab, "mover"), attribute(tab, "board")) == ("1", "0")
    assert "confirm" not in actions(tab.compose("A?roy")) and scores(tab.key("confirm")) == [1, 0]
    assert not {"give-up", "coach"} & actions(tab.tap("menu"))
    assert scores(tab.tap("back").work()) == [1, 1] and laid(tab) == ["A?roy"]
    assert heard(tab) == "Computer: 1 point, 0 of 9 placed. Your turn. Score: 1 point."
    assert "Computer’s board" in tab.tap("look", "1").text


def test_with_two_boards_one_turn_of_the_computer_can_be_skipped():
    tab = against(layout="desk").play("B?ogb")
    assert next(tab.app.jobs()).delay > 0 == next(tab.tap("confirm").app.jobs()).delay
    assert next(tab.work().play("A?roy").app.jobs()).delay > 0


@pytest.mark.parametrize("layout", ["tall", "desk"])
def test_once_you_have_finished_the_computer_can_be_skipped(layout):
    tab = take_board(against(layout=layout).solve()).work(1)
    assert (attribute(tab, "winner"), "You win!" in tab.text) == ("0", True)
    assert "see-code" not in actions(tab)
    assert tab.tap("confirm").work().screen == "game-over"


def test_the_computer_races_as_it_plays_one_at_a_time():
    raced = against("normal")
    while raced.screen == "decode":
        raced.work().play("A?roy") if scores(raced)[0] < 4 else take_board(
            raced.work().solve()
        ).work()
    alone = Visitor().tap("computer").tap("level", "normal").tap("confirm").tap("confirm")
    alone.solve().tap("confirm").hide().work()
    assert raced.state.playing.rounds[1].view == alone.state.playing.rounds[1].view


def test_a_code_hidden_for_the_computer_is_not_lost_to_a_new_game():
    assert against().tap("home").tap("computer").state.front == "new-game"


@pytest.mark.parametrize("seed", range(8))
def test_no_run_of_taps_breaks_a_race_or_spends_a_point_out_of_turn(seed):
    chance = random.Random(seed)
    tab = Visitor(seed=seed, languages=[chance.choice(list(LANGUAGES))])
    tab = racing(*FOUR[: 2 + seed % 3], tab=tab) if seed % 4 else against(tab=tab)
    other, paid = tab.reloaded(seed + 100), 0
    for step in range(350):
        if step % 25 == 0:
            tab, other = other.send(refresh).resize(chance.choice(ONE + TWO)), tab
            assert tab.reloaded().state.match == tab.state.match
        if not tab.state.in_match:
            tab.send(restore, ()).tap("open", next(iter(tab.world.reader.lines())))
        controls, before, held = tab.controls(), tab.state.playing, attribute(tab, "mover")
        main = [control for control in controls if control[0] in ("confirm", "shuffle")]
        if tab.app.accepts("take-up") and step % 9 == 0 and not tab.state.get(Hand).pencil:
            tab.tap("clear").compose(*right(tab, 2)).tap("confirm")
        else:
            tab.tap(*chance.choice(main if main and chance.random() < 0.5 else controls))
        if (after := tab.state.match) and after.id == before.id and after.race:
            for index, (old, new) in enumerate(zip(before.rounds, after.rounds, strict=False)):
                assert old.view == new.view or str(before.order.decoder(index)) == held
                assert old.gave_up == new.gave_up or index == before.current
                paid += new.view.score - old.view.score
        tab.work(2)
    assert paid and tab.world.reader.unreadable() == []
