"""From a drag or a drop to the next paint, on the slow phone."""

from benchmarks.report import Row, percentile
from benchmarks.taps import BETWEEN_TAPS_MS, Finger, ready_page
from tests.e2e import play as do

# The browser times no pointer move. A message from an animation frame arrives after its paint.
_OBSERVE = """() => {
  window.drags = { pointermove: [], pointerup: [] };
  for (const kind in drags) addEventListener(kind, (event) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => drags[kind].push(performance.now() - event.timeStamp);
    port2.postMessage(0);
  }), true);
}"""


def _drags(page):
    """Two questions and nine guesses, in a new round."""
    do.act(Finger(page), "solo")
    page.evaluate(_OBSERVE)
    guesses = [(guess[-1], guess[:2]) for guess in do.guesses(do.CODE)]
    for source, target in (*zip("roygbw", "AAA222", strict=True), *guesses):
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        do.drag(page, source, target, steps=8)
    page.wait_for_timeout(500)
    return page.evaluate("drags")


def run(phone, site, options):
    rounds = []
    for _ in range(options.runs):
        with ready_page(phone, site) as page:
            rounds.append(_drags(page))
    return [
        Row(
            f"{name} to paint, 95th percentile",
            "ms",
            [percentile(times[kind], 95) for times in rounds],
        )
        for name, kind in (("drag", "pointermove"), ("drop", "pointerup"))
    ]
