"""Time passes in an open tab. tests/app/test_time.py has what each screen then says."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.e2e.harness import FAILED_REQUEST, reload, wait_offline_ready
from tests.e2e.play import act
from tests.visitor import Visitor


def test_home_turns_to_the_new_day_at_midnight_untouched(open_page):
    page = open_page(
        stored=Visitor().tap("daily").solve().storage.items,
        timezone_id="UTC",
    )
    page.clock.install(time=datetime(2026, 12, 20, 23, tzinfo=UTC))
    daily = reload(page).locator('[data-action="daily"]')
    played = daily.text_content()
    page.clock.pause_at(datetime(2026, 12, 20, 23, 59, 58, tzinfo=UTC))
    expect(daily).to_have_text(played)
    page.clock.run_for(3000)
    expect(daily).not_to_have_text(played)


def test_the_computers_data_and_the_offline_copy_are_tried_again_without_a_reload(open_page, host):
    open_page.allow(FAILED_REQUEST)
    host.refused.add("extras-")
    page = open_page(service_worker=True)
    act(page, "solo")
    act(page, "menu")
    act(page, "coach")
    act(page, "back")
    act(page, "hint")
    expect(page.locator(".toast")).to_contain_text("could not be downloaded")
    host.refused.clear()
    expect(page.locator(".lit")).to_have_count(1)
    expect(page.locator(".toast")).to_have_count(0)
    wait_offline_ready(page)
