"""The markup kept for the next visit."""

from game.app.preview import Previews
from game.storage.backend import MemoryStorage, StorageError
from tests.visitor import CODE, Visitor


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
