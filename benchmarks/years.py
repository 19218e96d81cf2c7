"""Ten years of both dailies in three circles of 12, against no games, in turn, at full speed."""

from collections import defaultdict
from datetime import UTC, datetime
from statistics import mean, median

from benchmarks.record import OBSERVE, PRESS
from benchmarks.report import Row
from tests.e2e import play as do
from tests.e2e.harness import at_time, reload, wait_offline_ready
from tests.e2e.host import Host
from tests.years import QUOTA, noon_of, played_for, size_of

DAYS = 3659  # up to a Sunday, so that the week on home and in the circles is full
_STARTS = 4
_RETURNS = 5  # to each page, after its first opening
_MEASURES = {
    "start": "start-up",
    "first": "Friends, first opened",
    "friends": "Friends, opened again",
    "home": "home",
}


def start_at(page, day):
    page.add_init_script(f"{{ {at_time(datetime.fromtimestamp(noon_of(day), UTC))} }}")


def _press(page, action):
    page.wait_for_selector(f"[data-action={action}]:not([aria-disabled])")
    return page.evaluate(PRESS, action)


def _visit(page, items):
    do.store(page, items)
    reload(page).wait_for_selector("html[data-snapshot]", state="attached")
    times = defaultdict(list)
    for _ in range(_STARTS):
        times["start"].append(reload(page).evaluate("ready"))
        page.wait_for_timeout(2500)  # the common pages and the previews are made meanwhile
        times["first"].append(_press(page, "friends"))
        assert page.locator("[data-action=circle]").count() == (3 if len(items) > 3 else 0)
        _press(page, "back")
    for _ in range(_RETURNS):
        times["friends"].append(_press(page, "friends"))
        times["home"].append(_press(page, "back"))
    return {name: (mean if name == "start" else median)(each) for name, each in times.items()}


def run(phone, site, options):
    full, today = played_for(DAYS, circles=True)
    empty = {key: text for key, text in full.items() if key.startswith("settings")}
    samples = defaultdict(list)
    for _ in range(options.runs):
        for name, items in ("full", full), ("empty", empty):
            with Host(site) as host, phone.page(slowdown=1) as page:
                start_at(page, today)
                page.add_init_script(OBSERVE)
                page.goto(host.url)
                for key, value in _visit(wait_offline_ready(page), items).items():
                    samples[name, key].append(value)
    return [
        Row("share of storage", "%", [100 * size_of(full) / QUOTA], limit=100),
        *(
            Row(label, "ms", samples["full", key], samples["empty", key], 1.2, 1)
            for key, label in _MEASURES.items()
        ),
    ]
