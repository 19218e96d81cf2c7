"""How long a puzzle takes to reach the screen, in Chromium at full speed, drawing included."""

from datetime import timedelta

from benchmarks.report import Row, percentile
from benchmarks.thinking import OBSERVE
from game.core.puzzle_names import TWISTS_BEGIN
from tests.e2e.harness import reload, wait_offline_ready
from tests.e2e.host import Host

_DAYS = 28  # in one run. Each run has dates of its own.
_SET_DAY = """day => {
  const [now, start] = [Date.now.bind(Date), Date.now()];
  Date.now = () => Date.parse(`${day}T12:00`) + now() - start;
}"""


def _busy(devtools):
    """The main thread's CPU time so far, which other programs disturb less than they do a wait."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(1000 * each["value"] for each in metrics if each["name"] == "ThreadTime")


def _visit(page, days):
    """Each day's puzzle on a page that has just loaded, so that its imports are counted."""
    waits, busy, longest = [], [], 50
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    for day in days:
        reload(page)
        page.wait_for_timeout(500)  # a player looks at home first
        page.evaluate(_SET_DAY, day.isoformat())
        page.evaluate("longest = 0")
        before = _busy(devtools)
        waits += page.evaluate("time('puzzle', '[data-screen=decode]')")
        busy.append(_busy(devtools) - before)
        page.evaluate("new Promise(requestAnimationFrame)")  # long tasks are reported late
        longest = max(longest, page.evaluate("longest"))
        page.locator('[data-action="home"]').first.evaluate("button => button.click()")
        page.wait_for_selector('[data-screen="home"]')
        page.evaluate("localStorage.clear()")
    return waits, busy, longest


def run(phone, site, options):
    visits = []
    for number in range(options.runs):
        days = [TWISTS_BEGIN + timedelta(number * _DAYS + offset) for offset in range(_DAYS)]
        with Host(site) as host, phone.page(slowdown=1) as page:
            page.add_init_script(OBSERVE)
            page.goto(host.url)
            visits.append(_visit(wait_offline_ready(page), days))
    waits, busy, longest = zip(*visits, strict=True)
    return [
        Row("daily puzzle on screen, median", "ms", [percentile(run, 50) for run in waits]),
        Row("the same, 95th percentile", "ms", [percentile(run, 95) for run in waits], limit=500),
        Row("its CPU time, 95th percentile", "ms", [percentile(run, 95) for run in busy]),
        Row("longest task (50 stands for 50 or less)", "ms", longest, limit=100),
    ]
