"""Routes are typed values, which the browser's history holds as text."""

import pytest

from game.app import routes, sharing
from game.app.feature import list_features, load
from game.app.page import Page
from game.app.routes import Dialog, HomeScreen, MatchScreen
from game.features.home import CalendarScreen, LeaveDialog
from game.features.record import RecordScreen
from game.features.review import RetryScreen, ReviewScreen
from game.modes import MODES


def test_every_route_leads_to_a_page():
    assert list_features()
    with_page = [route for route in routes.BY_NAME.values() if route.page]
    assert sharing.QrDialog in with_page  # the loop has routes of its own
    assert all(isinstance(load(route.__module__, route.page), Page) for route in with_page)
    assert {*routes.BY_NAME.values()} - {*with_page} == {Dialog, HomeScreen, MatchScreen}


@pytest.mark.parametrize("feature", list_features(), ids=lambda feature: feature.package)
def test_every_address_that_a_feature_declares_leads_somewhere(feature):
    pages = [*feature.usual_pages.values()]
    pages += [address for flow in feature.flows.values() for address in flow.pages.values()]
    assert all(isinstance(load(feature.package, address), Page) for address in pages)
    others = *feature.controls.values(), *(fill.value for fill in feature.fills)
    assert all(load(feature.package, each) for each in others if isinstance(each, str))
    assert feature.flows.keys() <= MODES.keys()


def test_no_two_features_declare_the_same_name():
    for part in ("controls", "flows", "usual_pages"):
        names = [name for feature in list_features() for name in getattr(feature, part)]
        assert len(names) == len(set(names))


def test_a_trail_returns_from_the_history_without_its_dialog():
    trail = CalendarScreen(), MatchScreen("a.b"), RetryScreen("a.b", 0, 3), LeaveDialog("a")
    assert routes.trail_of(routes.entry_of(trail)) == trail[:-1]


def test_the_history_of_a_released_tab_is_read():
    entry = [["calendar", "puzzle"], ["match", "a"], ["review", "a:1"], ["menu", ""]]
    trail = CalendarScreen("puzzle"), MatchScreen("a"), ReviewScreen("a", 1)
    assert routes.trail_of(entry) == trail


@pytest.mark.parametrize("unknown", [["later-page", ""], ["review", "a"], ["review", "a:b"]])
def test_the_history_is_followed_up_to_what_cannot_be_read(unknown):
    assert routes.trail_of([["record", ""], unknown, ["rules", ""]]) == (RecordScreen(),)
