"""Fixtures for browser tests. Most need only `open_page`: see `harness.Visitors`."""

import pytest
from playwright.sync_api import sync_playwright

from tests.e2e.harness import Visitors, chromium_options
from tests.e2e.host import Host
from tests.e2e.still import Stills


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**chromium_options(playwright, thrifty=True))
    yield browser
    browser.close()


@pytest.fixture
def host(site):
    """This test's own server, with the built game under a sub-path at `host.url`."""
    with Host(site) as host:
        yield host


@pytest.fixture
def open_page(browser, host):
    """Opens the game. Any console error, uncaught error or outside request fails the test."""
    visitors = Visitors(browser, host.url)
    yield visitors
    assert visitors.close() == []


@pytest.fixture(scope="session")
def stills(browser):
    """Shows markup with the game's styles and no Python: see `still.Stills`."""
    return Stills(browser)
