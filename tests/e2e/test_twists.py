"""A twist and the printed sheet in the real page."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.harness import at_time

TUESDAY = datetime(2026, 12, 29, 12, tzinfo=UTC)


def test_a_twist_reads_itself_out_to_a_finger_and_to_a_key(open_page):
    page = open_page(init_script=at_time(TUESDAY))
    do.act(page, "puzzle")
    clue, said = page.locator('[data-clue="B2=C2"]'), "B2 and C2 are the same colour."
    clue.click()
    expect(page.locator(".prompt")).to_contain_text(said)
    page.locator('[data-cell="A1"]').click()
    expect(page.locator(".prompt")).not_to_contain_text(said)
    clue.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".prompt")).to_contain_text(said)


def test_a_sheet_prints_on_two_pages(open_page):
    page = open_page(init_script="window.print = () => { window.printed = true; }")
    # The ladder lies at the end of the lessons, and its action works on any page.
    page.locator('[data-action="puzzle"]').evaluate("button => button.dataset.action = 'ladder'")
    do.act(page, "ladder")
    do.act(page, "paper")
    expect(page.locator(".paper")).to_have_count(2)
    do.act(page, "confirm")
    page.wait_for_function("() => window.printed")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2
