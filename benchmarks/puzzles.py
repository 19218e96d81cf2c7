"""How long a daily puzzle takes to reach the screen beside a solo round, at full speed."""

from datetime import timedelta

from benchmarks.report import Row, percentile
from benchmarks.thinking import OBSERVE
from game.core.puzzle_names import BOOK_BEGINS
from tests.e2e.harness import reload, wait_offline_ready
from tests.e2e.host import Host

_DAYS = 28  # in one run. Each run has dates of its own.
_SET_DAY = """day => {
  const [now, start] = [Date.now.bind(Date), Date.now()];
  Date.now = () => Date.parse(`${day}T12:00`) + now() - start;
}"""


def _open(page, action, day):
    """On a page that has just loaded, so that any imports are counted."""
    reload(page)
    page.wait_for_timeout(500)  # a player looks at home first
    page.evaluate(_SET_DAY, day.isoformat())
    (wait,) = page.evaluate(f"time('{action}', '[data-screen=decode]')")
    page.locator('[data-action="home"]').first.evaluate("button => button.click()")
    page.wait_for_selector('[data-screen="home"]')
    page.evaluate("localStorage.clear()")
    return wait


def run(phone, site, options):
    waits = {"puzzle": [], "solo": []}
    for number in range(options.runs):
        days = [BOOK_BEGINS + timedelta(number * _DAYS + offset) for offset in range(_DAYS)]
        with Host(site) as host, phone.page(slowdown=1) as page:
            page.add_init_script(OBSERVE)
            page.goto(host.url)
            wait_offline_ready(page).wait_for_selector("html[data-snapshot]")
            pairs = [[_open(page, action, day) for action in waits] for day in days]
        for runs, times in zip(waits.values(), zip(*pairs, strict=True), strict=True):
            runs.append(times)

    def row(name, rank):
        puzzle, solo = ([percentile(run, rank) for run in runs] for runs in waits.values())
        return Row(name, "ms", puzzle, solo, limit=1, against="a solo round")

    return [row("daily puzzle on screen, median", 50), row("the same, 95th percentile", 95)]
