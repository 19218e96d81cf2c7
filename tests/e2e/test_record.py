"""The record and a really full localStorage."""

from playwright.sync_api import expect

from game.storage.backend import MemoryStorage
from tests.e2e import play as do
from tests.e2e.harness import reload
from tests.e2e.play import act, go_on, on_screen
from tests.repositories import open_repository
from tests.samples import fill, solo, solve

# Takes what room there is, to the last character.
FILL_UP = """() => {
    let ballast = "";
    for (let step = 1 << 22; step; step >>= 1) {
        try {
            localStorage.setItem("ballast", ballast + "x".repeat(step));
            ballast += "x".repeat(step);
        } catch {}
    }
}"""


def test_skill_is_worked_out_in_the_background_and_a_drill_opens(open_page):
    storage = MemoryStorage()
    open_repository(storage).save(solve(solo(), 12))
    page = open_page(stored=storage.items)
    act(page, "record")
    expect(page.locator(".record-skill")).to_contain_text("points a round")
    act(page, "ask-rename")
    page.fill("#field-new-name", "Zoé")
    page.press("#field-new-name", "Enter")
    expect(reload(page).locator(".filters")).to_have_text("Zoé")
    page.locator("[data-action=retry]").click()
    expect(page.locator("h1")).to_have_text("Find a better move")


def test_with_storage_full_deleting_makes_room_for_the_move_that_waited(open_page):
    storage = MemoryStorage()
    fill(open_repository(storage), 40, seed=1)
    page = open_page(stored=storage.items)
    act(page, "solo")
    page.evaluate(FILL_UP)
    do.play(page, "A?roy")
    act(page, "delete")
    page.locator("[data-action=delete-oldest]").first.click()
    go_on(page, "delete")
    expect(page.locator(".banner")).to_have_count(0)
    act(page, "back")
    on_screen(page, "decode")
    assert do.score(reload(page)) == 1
