"""Whole matches through the app's loop, without a browser."""

import random

import pytest

from game.app.effects import Announce
from game.app.navigation import refresh, restore
from game.core.model import CELLS
from game.features.play.hand import Hand
from game.features.table.code import OpenBox
from game.features.table.markup import SetupForm
from game.storage.backend import MemoryStorage, StorageError
from game.ui.i18n import LANGUAGES
from tests.samples import solve
from tests.visitor import CODE, Parsed, Visitor


def finish_game(tab, first_cost, second_cost):
    """From the first coder's screen to the result."""
    for cost in (first_cost, second_cost):
        tab.hide().tap("confirm").solve(cost).leave_round()
    assert tab.screen == "game-over"
    return tab


def named(*names):
    tab = Visitor().tap("pass-and-play")
    for seat, name in enumerate(names):
        tab.type(f"player-{seat}", name)
    return tab


def test_a_move_is_read_back_with_its_price_then_answered():
    tab = Visitor().start_match().compose("B?ogb")
    assert "Orange, green or blue in column B? 1 point" in tab.text
    assert tab.state.view.score == 0
    tab.tap("confirm")
    assert tab.last(Announce).text == "Column B has green. No orange or blue. Score: 1 point."
    assert 'data-line="B" data-found="g"' in tab.markup


def test_guesses_are_played_in_order_up_to_the_first_wrong_one():
    tab = Visitor().start_match().compose("C3=o", "A1=r", "B2=r", "B1=g").tap("confirm")
    assert [str(turn.move) for turn in tab.state.view.turns] == ["C3=o", "A1=r", "B2=r"]
    assert "Yes, 2 tiles are right. No, B2 is not red." in tab.text
    assert tab.tap("confirm").state.view.score == 1


@pytest.mark.parametrize(
    ("move", "warning"), [("B?ogb", "Already asked"), ("B2=r", "Already tried")]
)
def test_a_repeat_is_warned_of_and_then_costs_its_point(move, warning):
    tab = Visitor().start_match().play(move).compose(move)
    assert warning in tab.text
    assert "Play anyway" in tab.text
    assert tab.tap("confirm").state.view.score == 2


def test_a_double_tap_does_not_skip_the_handover():
    tab = Visitor().tap("pass-and-play").tap("confirm").tap("shuffle")
    assert tab.press("confirm").press("confirm").screen == "handover"
    assert tab.work().press("confirm").screen == "decode"


def test_a_match_to_two_wins_alternates_the_coder_and_ignores_draws():
    tab = named("Ann", "Bob").tap("length", "2").tap("confirm")
    assert "Ann hides" in tab.text
    assert "Ann wins" in finish_game(tab, 2, 1).text
    assert "Bob hides" in tab.tap("confirm").text
    assert "a draw" in finish_game(tab, 1, 1).text
    assert "Ann wins the match!" in finish_game(tab.tap("confirm"), 1, 0).text
    assert "Bob hides" in tab.tap("confirm").text
    assert tab.state.playing.winners == ()


def test_a_head_start_counts_in_the_score_to_beat_and_in_the_result():
    tab = named("Ann", "Bob").helping(1, head_start=3).tap("confirm")
    tab.hide().tap("confirm").solve(4).tap("confirm").hide()
    assert "Score to beat: 1" in tab.text
    assert "Bob wins" in tab.tap("confirm").solve(2).text


def test_names_are_offered_again_on_a_later_visit():
    tab = named("Ann", "Bob").tap("confirm")
    later = Visitor(tab.storage, seed=5).tap("pass-and-play")
    assert [player.name for player in later.state.get(SetupForm).players] == ["Ann", "Bob"]


def test_giving_up_asks_first_and_shows_the_code():
    tab = Visitor().start_match().tap("menu").tap("give-up")
    assert tab.tap("back").screen == "decode"
    assert "Row 1: red, green, blue." in tab.give_up().markup


def test_a_second_game_of_a_kind_asks_first_and_keeps_the_first():
    tab = Visitor().tap("solo").play("A?roy")
    first = tab.state.playing.id
    assert tab.tap("home").tap("solo").state.front == "new-game"
    assert tab.tap("resume", "solo").state.playing.id == first
    tab.tap("home").tap("solo").tap("confirm")
    assert tab.state.view.turns == ()
    assert tab.tap("open", first).state.view.score == 1


def test_two_codes_with_the_same_answers_look_and_hint_the_same():
    seen = []
    for code in (CODE, "rgw/yry/bgo"):
        tab = Visitor().tap("pass-and-play").helping(1, coach=True).tap("confirm").hide(code)
        pages = [tab.markup, tab.tap("confirm").play("B?ogb", "A1=r", "C3=w").markup]
        pages += [tab.tap("hint").work().markup, tab.tap("hint").markup, tab.tap("moves").markup]
        seen.append((pages, tab.effects))
    assert seen[0] == seen[1]


def test_leaving_the_coders_screen_covers_the_code():
    tab = Visitor().tap("pass-and-play").tap("confirm").tap("shuffle")
    trail = tab.state.trail
    assert not any(tab.reloaded().state.get(OpenBox).cubes)
    assert not any(tab.tap("back").send(restore, trail).state.get(OpenBox).cubes)


def test_a_tap_meant_for_a_position_that_another_tab_has_left_is_not_played():
    first = Visitor().start_match()
    second = first.reloaded().compose("A?roy")
    first.play("B?ogb")
    assert "another tab" in second.tap("confirm").text
    second.play("C?roy")
    assert [str(t.move) for t in first.send(refresh).state.view.turns] == ["B?ogb", "C?roy"]


def test_a_game_abandoned_in_another_tab_leads_home():
    first = Visitor().start_match()
    second = first.reloaded()
    first.tap("home").tap("ask-leave", second.state.playing.id).tap("confirm")
    assert second.tap("colour", "r").screen == "home"


class Blocked(MemoryStorage):
    def _refuse(self, *_):
        raise StorageError

    get = set = remove = keys = _refuse


def test_the_game_plays_without_storage_and_says_so():
    tab = Visitor(Blocked()).tap("pass-and-play").tap("confirm")
    assert "cannot save" in finish_game(tab, 1, 2).text
    assert "cannot save" not in tab.tap("dismiss", "unsaved").text


@pytest.mark.parametrize("name", ["<b>x</b>", '"><img src=x>', "{{name}} & co", "שרה", "👩‍👧"])
def test_names_stay_text(name):
    tab = named(name, name + "2").tap("confirm")
    assert name in tab.text
    assert name in finish_game(tab, 0, 1).text
    assert name in tab.tap("home").tap("record").text
    assert not any(element["tag"] == "img" for element in Parsed(tab.markup).elements)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Write a question like"),
        ("D?roy", "“D” is not a line"),
        ("A?rox", "“x” is not a colour"),
        ("A?rro", "three different colours"),
        ("A1=r", "A1 is already found"),
        ("A?roy B2=g", "Type one question"),
        ("B2=g B2=r", "different cells"),
    ],
)
def test_a_bad_typed_move_is_explained_and_costs_nothing(text, message):
    tab = Visitor().start_match().play("A1=r").tap("moves").type("move", text)
    assert message in tab.tap("play-typed").text
    assert len(tab.state.view.turns) == 1
    assert tab.state.typed["move"] == text


def test_typed_moves_are_played_and_a_repeat_needs_a_second_enter():
    tab = Visitor().start_match()
    for text, score in (" b?GOB ", 1), ("B?ogb", 1), ("B?ogb", 2), ("a1=r b1=g", 2):
        assert tab.type("move", text).tap("play-typed").state.view.score == score
    assert tab.state.view.board.found == {"A1": "r", "B1": "g"}


def test_pencil_marks_are_saved_and_are_not_help():
    tab = Visitor().tap("solo").tap("pencil").tap("colour", "b").compose("A1=r").tap("cell", "C3")
    leg = tab.tap("cell", "C3").reloaded().state.playing.rounds[0]
    assert dict(zip(CELLS, leg.marks, strict=True)) == dict.fromkeys(CELLS, "") | {"A1": "rb"}
    assert not leg.helped
    assert leg.view.turns == ()


@pytest.mark.parametrize("seed", range(6))
def test_no_run_of_taps_breaks_the_game_or_loses_it(seed):
    chance = random.Random(seed)
    tab = Visitor(seed=seed, languages=[chance.choice(list(LANGUAGES))]).send(refresh)
    other = Visitor(tab.storage, seed + 100).send(refresh)
    for step in range(400):
        controls = tab.controls()
        main = [control for control in controls if control[0] in ("confirm", "shuffle")]
        tab.tap(*chance.choice(main if main and chance.random() < 0.4 else controls)).work(2)
        if tab.app.accepts("pencil") and step % 7 == 0:
            tab.give_up() if tab.state.get(Hand).pencil else tab.tap("clear").solve()
        if step % 20 == 0:
            tab.resize(chance.choice(["tall", "wide", "desk"]))
            assert tab.reloaded().state.match == tab.state.match
            tab, other = other, tab
    assert tab.world.reader.unreadable() == []


def test_a_game_can_be_resumed_until_its_result_is_seen_and_reopened_after():
    tab = Visitor().start_match().solve().tap("confirm").hide().tap("confirm")
    tab.repository.save(solve(tab.state.playing, 1))  # as a release with two endings left it
    later = Visitor(tab.storage, seed=7)
    assert "Resume" in later.text
    assert "Player 2 wins" in later.tap("confirm").text
    match_id = later.state.playing.id
    assert "Resume" not in later.tap("home").text
    assert ("open", match_id) in later.tap("record").tap("review", f"{match_id}:1").controls()
    assert later.tap("open", match_id).screen == "game-over"


def test_a_game_survives_storage_being_cleared_under_it():
    tab = Visitor().tap("solo").play("A?roy")
    tab.storage.items.clear()
    assert tab.play("B?roy").reloaded().state.view.score == 2


def test_games_that_were_never_touched_do_not_pile_up():
    tab = Visitor()
    for _ in range(3):
        tab.tap("solo").tap("home").tap("challenge").tap("home")
    assert len(tab.world.reader.summaries()) == 2


def test_a_double_tap_does_not_pay_for_a_typed_repeat():
    tab = Visitor().start_match().play("B?ogb").type("move", "B?ogb")
    assert tab.press("play-typed").press("play-typed").state.view.score == 1
