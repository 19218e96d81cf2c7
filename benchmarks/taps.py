"""From a tap or a drag to the next paint, over a whole game on the slow phone."""

from benchmarks.report import Row, percentile
from tests.e2e import play as do
from tests.e2e.harness import wait_offline_ready
from tests.e2e.host import Host

# The browser reports no interaction under 16 ms, so the taps that it leaves out count as 16.
_OBSERVE = """
window.taps = 0;
window.durations = {};
addEventListener("click", () => taps++, true);
new PerformanceObserver((list) => list.getEntries().forEach(({ interactionId: id, duration }) => {
  if (id) durations[id] = Math.max(durations[id] ?? 0, duration);
})).observe({ type: "event", durationThreshold: 16 });
"""
# Nor does it report pointer moves. A message sent from an animation frame arrives after its paint.
_OBSERVE_DRAGS = """() => {
  window.drags = { pointermove: [], pointerup: [] };
  for (const kind in drags) addEventListener(kind, (event) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => drags[kind].push(performance.now() - event.timeStamp);
    port2.postMessage(0);
  }), true);
}"""
_MOVES = ("A?roy", "B?ogb", "C?ybw", "1?rgw", "2?ryg", "3?obw", "A?gbw", "1?oyb", "B2=r", "C3=y")
_BETWEEN_TAPS_MS = 250  # a quick player


class _Finger:
    """Stands for a page, and taps it at a person's pace with bare touches.

    Playwright's own `tap` runs hit tests inside the page, which would be timed as the game's.
    """

    def __init__(self, page):
        self._page = page
        self.locator, self.evaluate = page.locator, page.evaluate

    def tap(self, selector):
        control = self.locator(selector)
        box = control.bounding_box()
        self._page.wait_for_timeout(_BETWEEN_TAPS_MS)
        self._page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def _game(page):
    """The second decoder has the coach on."""
    do.act(page, "pass-and-play")
    do.act(page, "setup-coach", 0)
    for _ in range(2):
        do.go_on(page, "code")
        do.hide(page)
        do.go_on(page, "decode")
        do.play(page, *_MOVES, "B2=g")
        do.solve(page, found=["B2"])
    do.go_on(page, "game-over")


def _drags(page):
    """Two questions and nine guesses, in a new round."""
    do.act(_Finger(page), "home")
    do.act(_Finger(page), "solo")
    page.evaluate(_OBSERVE_DRAGS)
    guesses = [(guess[-1], guess[:2]) for guess in do.guesses(do.CODE)]
    for source, target in (*zip("roygbw", "AAA222", strict=True), *guesses):
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
        do.drag(page, source, target, steps=8)
    page.wait_for_timeout(500)
    return page.evaluate("drags")


def run(phone, site, runs):
    games, drags = [], []
    for _ in range(runs):
        with Host(site) as host, phone.page() as page:
            page.add_init_script(_OBSERVE)
            page.goto(host.url)
            _game(_Finger(wait_offline_ready(page)))
            page.wait_for_timeout(500)
            count, slow = page.evaluate("[taps, Object.values(durations)]")
            games.append(slow + [16] * (count - len(slow)))
            drags.append(_drags(page))
    timed = {
        "tap": games,
        "drag": [times["pointermove"] for times in drags],
        "drop": [times["pointerup"] for times in drags],
    }
    return [
        Row("tap to paint, median", "ms", [percentile(taps, 50) for taps in games]),
        *(
            Row(
                f"{name} to paint, 95th percentile",
                "ms",
                [percentile(times, 95) for times in each_run],
                limit=100,
            )
            for name, each_run in timed.items()
        ),
    ]
