"""Whatever loads late is in the offline copy: the server is really stopped."""

from pkgutil import walk_packages

from playwright.sync_api import expect

from game import features
from tests.e2e import play as do
from tests.e2e.harness import FAILED_REQUEST, reload, run_python, wait_offline_ready
from tests.e2e.play import act, go_on, on_screen


def with_the_computer(page):
    act(page, "computer")
    act(page, "level", "devious")
    go_on(page, "decode")
    do.play(page, "A?roy")
    act(page, "home")
    act(page, "computer")
    go_on(page, "handover")
    go_on(page, "decode")
    do.give_up(page)
    go_on(page, "code")
    do.hide(page)
    expect(page.locator("[data-score]")).not_to_have_attribute("data-score", "0")
    act(page, "home")


def with_the_coach(page):
    act(page, "daily")
    act(page, "menu")
    act(page, "coach")
    act(page, "back")
    act(page, "hint")
    expect(page.locator(".lit")).to_have_count(1)
    do.play(page, "A?roy")
    do.give_up(page)
    act(page, "review")
    expect(page.locator(".takeaway h2")).to_be_visible()
    act(page, "back")
    act(page, "home")


def by_link(page):
    act(page, "challenge")
    do.hide(page)
    act(page, "more-link")
    act(page, "qr")
    expect(page.locator(".qr path")).not_to_have_attribute("d", "")
    link = do.duel_link(page)
    page.evaluate("localStorage.clear()")  # as on the friend's device
    page.goto("about:blank")
    page.goto(link)
    on_screen(page, "handover")


def test_every_mode_plays_and_every_page_loads_with_no_server(open_page, host):
    host.cache_control = "no-store"
    open_page.allow(FAILED_REQUEST)  # the update check
    page = wait_offline_ready(open_page(service_worker=True, reduced_motion="reduce"))
    host.stop()
    reload(page)
    with_the_computer(page)
    with_the_coach(page)
    names = sorted(module.name for module in walk_packages(features.__path__, "game.features."))
    run_python(page, f"for name in {names}: __import__(name)")
    by_link(page)
