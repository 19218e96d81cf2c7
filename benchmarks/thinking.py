"""How long the computer keeps a player waiting, in Chromium at full speed, drawing included."""

from collections import defaultdict

from benchmarks.report import Row, percentile
from tests.e2e import play as do
from tests.e2e.harness import wait_offline_ready
from tests.e2e.host import Host

_GAMES = 4
_HUMAN_OPENING = ("A?roy", "B?roy", "2?ygb", "C?rbw")

OBSERVE = """
window.longest = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => {
  longest = Math.max(longest, duration);
})).observe({ type: "longtask" });

// Presses a button, and resolves with the wait for each change of `measure` until `selector` shows.
window.time = (action, selector, measure) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(`${action} did not lead to ${selector}`)), 30000);
  const read = () => measure && document.querySelector(measure)?.outerHTML;
  let [waits, since, last] = [[], performance.now(), read()];
  const observer = new MutationObserver(() => {
    const done = document.querySelector(selector);
    if (!done && read() === last) return;
    waits.push(performance.now() - since);
    [since, last] = [performance.now(), read()];
    if (done) observer.disconnect(), resolve(waits);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  document.querySelector(`[data-action=${action}]`).click();
});
"""


def _game(page, waits):
    """Open like a person, follow the hints, review the round, then skip through master's."""

    def time(name, *arguments):
        page.keyboard.press("Shift")  # ends a bet's show, which would swallow the press
        waits[name] += page.evaluate("arguments_ => time(...arguments_)", arguments)

    do.go_on(page, "decode")
    do.play(page, *_HUMAN_OPENING)
    while page.locator('[data-screen="decode"]').count():
        time("hint", "hint", ".lit")
        do.act(page, "hint")
        do.act(page, "confirm")
    time("review", "review", ".takeaway h2")
    page.wait_for_function("() => !document.querySelector('.figures').textContent.includes('…')")
    do.act(page, "back")
    do.go_on(page, "code")
    do.act(page, "shuffle")
    do.go_on(page, "decode")
    page.wait_for_selector('[data-action="confirm"]:not([aria-disabled])')
    time("move", "confirm", '[data-screen="game-over"]', ".board")
    do.act(page, "home")


def _visit(page):
    waits = defaultdict(list)
    page.evaluate("longest = 0")
    for _ in range(_GAMES):
        do.act(page, "computer")
        do.act(page, "level", "master")
        do.act(page, "handicap", 0)
        do.act(page, "setup-coach")
        do.act(page, "confirm")
        do.go_on(page, "handover")
        _game(page, waits)
    return waits | {"task": [page.evaluate("Math.max(longest, 50)")]}


def run(phone, site, options):
    visits = []
    for _ in range(options.runs):
        with Host(site) as host, phone.page(slowdown=1) as page:
            page.add_init_script(OBSERVE)
            page.goto(host.url)
            visits.append(_visit(wait_offline_ready(page)))

    def row(name, key, rank, limit):
        return Row(name, "ms", [percentile(waits[key], rank) for waits in visits], limit=limit)

    return [
        row("master's move, 95th percentile", "move", 95, 300),
        row("hint, 95th percentile", "hint", 95, 300),
        row("review's first screen, slowest", "review", 100, 1000),
        row("longest task (50 stands for 50 or less)", "task", 100, 100),
    ]
