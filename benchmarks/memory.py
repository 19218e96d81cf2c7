"""The memory of the page's process over many reloads with ten years stored. Linux only."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.report import Row
from benchmarks.years import DAYS, start_at
from tests.e2e import play as do
from tests.e2e.harness import reload
from tests.e2e.host import Host
from tests.years import played_for

_RELOADS = 18
_STRETCH = 6  # reloads whose median stands for the start, and for the end


def _megabytes(page, field):
    """Of the largest renderer: "VmRSS" now, or "VmHWM" at its peak."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (each["id"] for each in processes if each["type"] == "renderer")
    texts = (Path(f"/proc/{number}/status").read_text() for number in renderers)
    return max(int(re.search(rf"{field}:\s*(\d+)", text)[1]) for text in texts) / 1000


def _visit(page, items):
    """After each reload it opens the record, which reads every save."""
    page.wait_for_selector("html[data-snapshot]", state="attached")
    first, sizes = _megabytes(page, "VmHWM"), []
    do.store(page, items)
    for _ in range(_RELOADS):
        do.act(reload(page), "record")
        page.wait_for_selector("main.record")
        sizes.append(_megabytes(page, "VmRSS"))
        do.act(page, "back")
        page.wait_for_function("() => !history.state")
    print(*map(round, sizes))
    early, late = median(sizes[:_STRETCH]), median(sizes[-_STRETCH:])
    return {"first": first, "early": early, "late": late, "peak": _megabytes(page, "VmHWM")}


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
        Row(f"peak after {_RELOADS} reloads", "MB", samples["peak"]),
        Row("the last reloads", "MB", samples["late"], samples["early"], 1.1, against="the first"),
    ]
