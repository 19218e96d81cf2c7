"""The markup kept for the next visit, and the taps made on it."""

import pytest

from game.app import early
from game.app.keys import Press
from game.app.preview import Previews
from game.storage.backend import MemoryStorage, StorageError
from tests.visitor import CODE, Visitor

QUESTION = [*(Press("colour", colour) for colour in "ogb"), Press("line", "B"), Press("confirm")]
GUESS = [Press("colour", "r"), Press("cell", "B2"), Press("confirm")]


def previews(visitor):
    return Previews(visitor.world, visitor.storage)


def test_a_board_is_kept_as_a_reload_draws_it_without_the_move_in_hand():
    tab = Visitor().start_match().play("B?ogb").compose("A?roy").tap("menu")
    assert previews(tab).board(tab.state)["markup"] == tab.reloaded().markup


def test_two_codes_with_the_same_answers_leave_the_same_previews():
    def kept(code):
        tab = Visitor().start_match(code).play("B?ogb")
        return previews(tab).board(tab.state), previews(tab).home(), previews(tab).home(1)

    assert kept(CODE) == kept("wgw/ygy/oro")


def test_no_screen_that_shows_a_code_is_kept():
    tab = Visitor().tap("pass-and-play").tap("confirm")
    assert (tab.screen, previews(tab).board(tab.state)) == ("code", None)
    tab.hide().tap("confirm").give_up()
    assert (tab.screen, previews(tab).board(tab.state)) == ("round-over", None)


def test_home_is_kept_for_today_and_tomorrow_and_suits_every_layout():
    tab = Visitor().tap("daily").solve().tap("home").tap("solo").play("A?roy").tap("home")
    today, tomorrow = previews(tab).home(), previews(tab).home(1)
    assert (today["day"], tomorrow["day"]) == ("2026-12-20", "2026-12-21")
    for layout in ("tall", "wide", "desk"):
        assert today["markup"] == tab.reloaded().resize(layout).markup
    tab.now += 24 * 3600
    assert tomorrow["markup"] == tab.reloaded().markup != today["markup"]


def test_making_previews_writes_nothing():
    tab = Visitor().tap("solo").play("A?roy")
    [key] = [key for key in tab.storage.items if "game:" in key]
    tab.storage.items[key] = "damaged, which the game itself would set aside"
    before = dict(tab.storage.items)
    assert previews(tab).board(tab.state) is None
    assert previews(tab).home()
    assert tab.storage.items == before


def test_nothing_is_kept_from_a_read_that_failed():
    class Blocked(MemoryStorage):
        def get(self, key):
            raise StorageError("blocked")

        def keys(self):
            raise StorageError("blocked")

    assert Previews(Visitor().world, Blocked()).home() is None


def moves(tab):
    return [str(turn.move) for turn in tab.state.view.turns]


@pytest.mark.parametrize(("taps", "move"), [(QUESTION, "B?ogb"), (GUESS, "B2=r")])
def test_early_taps_play_one_move_however_often_it_is_confirmed(taps, move):
    tab = Visitor().start_match().reloaded()
    _, same = early.on_board(tab.app, [*taps, Press("confirm"), *taps], outdated=False)
    assert (moves(tab), same) == ([move], False)


def test_a_second_early_move_is_put_together_but_not_paid_for():
    tab = Visitor().start_match().reloaded()
    early.on_board(tab.app, GUESS + QUESTION, outdated=False)
    assert moves(tab) == ["B2=r"]
    assert moves(tab.tap("confirm")) == ["B2=r", "B?ogb"]


def test_early_taps_on_a_board_that_another_tab_has_changed_are_dropped_with_a_word():
    tab = Visitor().start_match().reloaded()
    _, same = early.on_board(tab.app, QUESTION, outdated=True)
    assert (moves(tab), same, tab.state.toast) == ([], False, tab.state.t("notice.other-tab"))


def test_early_taps_never_reach_a_screen_that_the_player_has_not_seen():
    tab = Visitor().start_match().reloaded()
    early.on_board(tab.app, [Press("menu"), Press("give-up"), *QUESTION], outdated=False)
    assert (tab.state.front, moves(tab)) == ("menu", [])
