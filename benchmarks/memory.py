"""The memory of the page's process over many reloads with ten years stored. Linux only."""

import re
from collections import defaultdict
from pathlib import Path

from benchmarks.report import Row
from benchmarks.years import DAYS, start_at
from tests.e2e import play as do
from tests.e2e.harness import reload
from tests.e2e.host import Host
from tests.years import played_for

_RELOADS = 12


def _megabytes(page, field):
    """Of the largest renderer: "VmRSS" now, or "VmHWM" at its peak."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (each["id"] for each in processes if each["type"] == "renderer")
    texts = (Path(f"/proc/{number}/status").read_text() for number in renderers)
    return max(int(re.search(rf"{field}:\s*(\d+)", text)[1]) for text in texts) / 1000


def _in_use(page):
    """Without the closed pages, which Chromium would collect after some seconds of quiet."""
    for _ in range(2):
        do.devtools(page).send("HeapProfiler.collectGarbage")
    page.wait_for_timeout(1000)  # another thread gives the memory back
    return _megabytes(page, "VmRSS")


def _reload(page, times):
    """After each it opens the record, which reads every save."""
    for _ in range(times):
        do.act(reload(page), "record")
        page.wait_for_selector("main.record")
        do.act(page, "back")
        page.wait_for_function("() => !history.state")


def _visit(page, items):
    page.wait_for_selector("html[data-snapshot]", state="attached")
    first = _megabytes(page, "VmHWM")
    do.store(page, items)
    _reload(page, 2)
    early = _in_use(page)
    _reload(page, _RELOADS)
    return {
        "first": first,
        "early": early,
        "late": _in_use(page),
        "peak": _megabytes(page, "VmHWM"),
    }


def run(phone, site, options):
    items, today = played_for(DAYS, circles=True)
    samples = defaultdict(list)
    for _ in range(options.runs):
        with Host(site) as host, phone.page(slowdown=1) as page:
            start_at(page, today)
            page.goto(host.url)
            for key, value in _visit(page, items).items():
                samples[key].append(value)
    return [
        Row("peak of a first visit, which makes the snapshot", "MB", samples["first"]),
        Row(f"peak of {_RELOADS} reloads with no pause", "MB", samples["peak"]),
        Row("in use after them", "MB", samples["late"], samples["early"], 1.1, against="before"),
    ]
