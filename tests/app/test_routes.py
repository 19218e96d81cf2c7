"""Routes are typed values, which the browser's history holds as text."""

import pytest

from game.app import routes
from game.app.flows import FLOWS, addresses
from game.app.page import Page
from game.modes import MODES


@pytest.mark.parametrize("address", sorted(addresses()))
def test_every_address_leads_to_a_page(address):
    assert isinstance(routes.load(address), Page)


def test_every_flow_is_that_of_a_mode():
    assert FLOWS.keys() <= MODES.keys()


def test_a_trail_returns_from_the_history_without_its_dialog():
    trail = routes.Calendar(), routes.Match("a.b"), routes.Retry("a.b", 0, 3), routes.Leave("a")
    assert routes.trail_of(routes.entry_of(trail)) == trail[:-1]


def test_the_history_of_a_released_tab_is_read():
    entry = [["calendar", "puzzle"], ["match", "a"], ["review", "a:1"], ["menu", ""]]
    trail = routes.Calendar("puzzle"), routes.Match("a"), routes.Review("a", 1)
    assert routes.trail_of(entry) == trail


@pytest.mark.parametrize("unknown", [["later-page", ""], ["review", "a"], ["review", "a:b"]])
def test_the_history_is_followed_up_to_what_cannot_be_read(unknown):
    assert routes.trail_of([["record", ""], unknown, ["rules", ""]]) == (routes.Record(),)
