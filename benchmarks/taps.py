"""From a tap to the next paint, over a whole game and a whole race on the slow phone.

One baseline is the same screens with no Python: the markup after each tap of the game is recorded
and parsed beforehand, and each tap then only has morphdom patch in the next one.
"""

import contextlib
import tempfile
from pathlib import Path

from benchmarks.baselines import build_commit, write_replay
from benchmarks.phone import slow_down
from benchmarks.report import Row, percentile, take_turns
from tests.e2e import play as do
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
# The window hears of a click last, when the game has drawn its answer.
_RECORD = """() => {
  const app = document.getElementById("app");
  window.recording = { screens: [app.outerHTML], taps: [] };
  addEventListener("click", ({ clientX, clientY }) => {
    recording.taps.push([clientX, clientY]);
    recording.screens.push(app.outerHTML);
  });
}"""
_LIMIT = 1.25  # times the same screens with no Python
_MOVES = ("A?roy", "B?ogb", "C?ybw", "1?rgw", "2?ryg", "3?obw", "A?gbw", "1?oyb", "B2=r", "C3=y")
BETWEEN_TAPS_MS = 250  # a quick player


class _Touchscreen:
    def __init__(self, page):
        self._page = page

    def tap(self, x, y):
        self._page.wait_for_timeout(BETWEEN_TAPS_MS)
        self._page.touchscreen.tap(x, y)


class Finger:
    """Stands for a page, and taps it at a person's pace with bare touches.

    Playwright's own `tap` runs hit tests inside the page, which would be timed as the game's.
    """

    def __init__(self, page):
        self.touchscreen = _Touchscreen(page)
        self.locator, self.evaluate = page.locator, page.evaluate

    def tap(self, selector):
        control = self.locator(selector)
        box = control.bounding_box()
        self.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def _game(page):
    """The second decoder has the coach on."""
    do.act(page, "pass-and-play")
    if page.locator('[data-action="handicap"]').count():
        do.act(page, "handicap", 0)
        do.act(page, "setup-coach")
        do.act(page, "confirm")
    else:  # a baseline that has the switch on setup itself
        do.act(page, "setup-coach", 0)
    for _ in range(2):
        do.go_on(page, "code")
        do.hide(page)
        do.go_on(page, "decode")
        do.play(page, *_MOVES, "B2=g")
        do.solve(page, found=["B2"])
    if page.locator('[data-screen="round-over"]').count():  # a baseline with two endings
        do.go_on(page, "game-over")


def _race(page):
    """The same moves for both players, with a tap to pass each turn."""
    do.act(page, "pass-and-play")
    do.act(page, "race")
    do.go_on(page, "code")
    for _ in range(2):
        do.hide(page)
    for move in _MOVES:
        for _ in range(2):
            do.play(page, move)
            do.act(page, "confirm")
    for _ in range(2):
        do.compose(page, *do.guesses(do.CODE))
        do.act(page, "confirm")
        do.act(page, "confirm")  # passes the turn, and then starts the rematch
    do.on_screen(page, "code")


@contextlib.contextmanager
def ready_page(phone, site, script=""):
    """A first visit, slowed once it has nothing left to do in the background."""
    with Host(site) as host, phone.page(slowdown=1) as page:
        page.add_init_script(script)
        page.goto(host.url)
        last = "snapshot" if any(site.rglob("snapshot.js")) else "offline-ready"
        page.wait_for_selector(f"html[data-{last}]", state="attached")
        slow_down(page)
        yield page


def _durations(page):
    page.wait_for_timeout(500)
    count, slow = page.evaluate("[taps, Object.values(durations)]")
    return slow + [16] * (count - len(slow))


def _taps(phone, site, game):
    with ready_page(phone, site, _OBSERVE) as page:
        game(Finger(page))
        return _durations(page)


def _record(phone, site, game):
    """Where the game is tapped, and its markup before the first tap and after each."""
    with ready_page(phone, site) as page:
        page.evaluate(_RECORD)
        game(Finger(page))
        recording = page.evaluate("recording")
    return recording["taps"], recording["screens"]


def _replayed_taps(phone, site, places):
    with Host(site) as host, phone.page(slowdown=1) as page:
        page.add_init_script(_OBSERVE)
        page.goto(host.url)
        page.wait_for_selector("html[data-ready]", state="attached")
        slow_down(page)
        for place in places:
            Finger(page).touchscreen.tap(*place)
        return _durations(page)


def run(phone, site, options):
    earlier = None if options.baseline == "stock" else build_commit(options.baseline)
    rows = _compare(phone, site, options, _game, "tap to paint", earlier)
    return rows + _compare(phone, site, options, _race, "tap to paint in a race")


def _compare(phone, site, options, game, measure, earlier=None):
    places, screens = _record(phone, site, game)
    games, replays, earlier_games = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        replay = write_replay(Path(folder), screens)
        rivals = [
            (games, lambda: _taps(phone, site, game)),
            (replays, lambda: _replayed_taps(phone, replay, places)),
        ]
        if earlier:
            rivals.append((earlier_games, lambda: _taps(phone, earlier, game)))
        for runs, play in take_turns(rivals, options.runs):
            runs.append(play())
    baselines = ("no Python", replays, _LIMIT), (options.baseline, earlier_games, 1)
    return [
        Row(
            f"{measure}, {name}",
            "ms",
            *([percentile(taps, rank) for taps in runs] for runs in (games, theirs)),
            limit,
            against=against,
        )
        for against, theirs, limit in baselines
        for name, rank in (("median", 50), ("slowest tenth", 95))
        if theirs
    ]
