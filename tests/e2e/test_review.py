"""From a review to a second try, to Master's round and to a lesson."""

from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.harness import reload
from tests.e2e.play import act, go_on, on_screen
from tests.visitor import Visitor


def test_a_review_teaches_its_lesson(open_page):
    played = Visitor().tap("solo").play(*["B?ogb"] * 9).solve()
    page = open_page(stored=played.storage.items)
    act(page, "record")
    expect(page.locator(".fault")).to_be_visible()  # its card moves the rounds down as it arrives
    act(page, "review")
    expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", "already-known")

    act(page, "retry")
    expect(page.locator(".task")).to_contain_text("Tries are free")
    do.compose(page, "B?ogb")
    act(page, "confirm")
    expect(page.locator(".prompt")).to_contain_text("no better")
    do.compose(page, "A?ryw")
    act(page, "confirm")
    expect(page.locator(".task")).to_contain_text("as good as Master")
    expect(page.locator('[data-action="confirm"]')).to_be_focused()
    page.go_back()

    act(page, "compare", "1")
    go_on(page, "review-master")
    expect(page.locator(".bar")).to_contain_text("Move 2 of")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".bar")).to_contain_text("Move 3 of")
    act(page, "back")

    act(page, "step", "2")
    do.tap(page, '[data-cell="C3"]')
    expect(page.locator(".odds")).to_contain_text("Chances in C3")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    reload(page)
    on_screen(page, "review")

    act(page, "lesson")
    do.compose(page, "B1=r")
    act(page, "confirm")
    expect(page.locator(".task")).to_contain_text("Yes!")
    expect(page.locator('[data-action="confirm"]')).to_be_focused()
    go_on(page, "lesson")
    expect(page.locator(".bar")).to_contain_text("Exercise 2 of 3")
