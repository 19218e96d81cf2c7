"""Dailies from the book, beside those of the generators, and the doors to more puzzles."""

import pkgutil
from datetime import UTC, datetime

import pytest

from game.core.puzzle import view_of
from game.core.twists import parse_clue
from game.features.circles.storing import score_of
from game.features.play import explanations
from game.features.puzzles import LadderScreen, PaperScreen
from game.links.subjects import subject_of
from game.ui.i18n import words
from tests.puzzles import place_one, solve
from tests.storage.faults import fixture
from tests.twists import opened
from tests.visitor import Visitor

THURSDAY = int(datetime(2027, 1, 14, 12, tzinfo=UTC).timestamp())  # a census


def test_a_daily_is_on_the_board_at_once():
    tab = Visitor(now=THURSDAY).tap("puzzle")
    assert tab.screen == "decode" and str(tab.state.playing.puzzle) == "2027-01-14.b1"


def test_a_daily_and_its_link_wait_for_the_book_but_a_save_does_not(monkeypatch):
    link = solve(Visitor(now=THURSDAY).tap("puzzle")).link
    begun = place_one(Visitor(now=THURSDAY).tap("puzzle"))
    read = pkgutil.get_data

    def without_data(package, name):
        return read(package, name.replace("data/", "missing/"))

    monkeypatch.setattr(pkgutil, "get_data", without_data)
    tab = Visitor(now=THURSDAY).tap("puzzle")
    friend = Visitor(now=THURSDAY, seed=2).open_link(link.partition("#")[2])
    assert tab.screen == "code" and friend.state.dialog
    assert solve(begun.reloaded()).screen == "round-over"
    monkeypatch.undo()
    assert tab.work(1).screen == "decode"
    assert friend.work(1).tap("confirm").state.playing.variant == tab.state.playing.variant


def test_only_a_link_to_the_book_has_a_format_that_an_older_release_calls_newer():
    links = [solve(opened(Visitor(now=THURSDAY), f"2027-01-14.{e}")).link for e in ("v2", "b1")]
    assert [link.partition("#")[2][:6] for link in links] == ["duel3x", "duel4x"]


def test_a_sent_link_opens_its_puzzle_in_a_later_year():
    fragment = fixture("book-link.txt").strip().partition("#")[2]
    tab = Visitor(now=THURSDAY + 10**8, seed=2).open_link(fragment).work(1).tap("confirm")
    assert tab.state.playing.variant in fixture("puzzles-book.txt").splitlines()


@pytest.mark.parametrize("name", ["2027-01-14", "2027-01-14.v2"])
def test_a_date_begun_on_a_generator_stays_that_try_and_counts_in_a_circle(name):
    tab = place_one(opened(Visitor(now=THURSDAY), name))
    first = solve(tab.tap("home").tap("puzzle")).state.playing
    assert str(first.puzzle) == name and score_of(first).cost == 0

    assert "Another version" in opened(tab.tap("home"), "2027-01-14.b1").state.toast
    second = solve(tab).state.playing
    assert second.puzzle.in_book and score_of(second) is None
    assert subject_of(second, 0).id != subject_of(first, 0).id
    assert tab.tap("home").tap("puzzle").state.playing.id == first.id


def test_a_puzzles_end_offers_more_of_its_kind_and_back_returns_to_it():
    tab = solve(Visitor(now=THURSDAY).tap("puzzle"))
    for action, route in ("ladder", LadderScreen("census")), ("paper", PaperScreen("census", 3, 1)):
        assert tab.tap(action, dict(tab.controls())[action]).state.page == route
        assert tab.tap("back").screen == "round-over"


def test_only_the_puzzles_calendar_offers_them_and_home_does_not():
    def offers(tab):
        return [action for action in ("ladder", "paper") if action in dict(tab.controls())]

    assert offers(Visitor().tap("calendar", "puzzle")) == ["ladder", "paper"]
    assert offers(Visitor().tap("calendar", "daily")) == offers(Visitor()) == []


@pytest.mark.parametrize(
    ("language", "cubes"),
    [
        ("en", "2 red and 3 white"),
        ("de", "2-mal Rot und 3-mal Weiß"),
        ("fr", "2 fois le rouge et 3 fois le blanc"),
        ("nl", "2 keer rood en 3 keer wit"),
    ],
)
def test_a_census_hint_counts_its_colours(language, cubes):
    clues = "A1+b B1+b C1+b *:r2 *:w3 C3-r C3-w 3+g"
    view = view_of(tuple(map(parse_clue, clues.split())))
    assert cubes in " ".join(remark.text for remark in explanations.hint(words(language), view))
