"""First and return visits to the game, to a baseline and to plain HTML, taken in turn."""

import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.baselines import build_commit, write_plain, write_stock
from benchmarks.phone import SlowHost
from benchmarks.report import Row, take_turns
from tests.e2e import play as do
from tests.e2e.host import Host

_OBSERVE = """
window.seen = { shift: 0 };
const watch = (type, note) =>
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
watch("layout-shift", (entry) => (seen.shift += entry.value));
watch("paint", ({ name, startTime }) => name.includes("contentful") && (seen.paint = startTime));
new MutationObserver(() => console.debug("ready", (seen.ready ??= performance.now())))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
addEventListener("DOMContentLoaded", () => {
  seen.own = Boolean(document.querySelector('[data-action="confirm"]'));
  seen.board = Boolean(document.querySelector('[data-screen="decode"]'));
});
"""

_SETTLED = {
    "plain": "seen.paint",
    "stock": "seen.paint && seen.ready",
    "game": "seen.paint && document.documentElement.hasAttribute('data-offline-ready')",
}

# Long enough for stragglers, such as the update check, and for the browser to cache compiled code.
_LINGER_MS = {"first": 4000, "second": 1500, "third": 0}

# The most that `data-ready` may take, as a share of the baseline's: first visit, return visit.
_LIMITS = {"stock": (0.45, 0.35), "game": (1, 0.7)}


def run(phone, site, options):
    samples = defaultdict(list)
    kind = "stock" if options.baseline == "stock" else "game"
    with tempfile.TemporaryDirectory() as scratch:
        stock = write_stock(Path(scratch, "stock"))
        pages = {
            "game": ("game", site),
            "baseline": (kind, stock if kind == "stock" else build_commit(options.baseline)),
            "plain": ("plain", write_plain(Path(scratch, "plain"))),
        }
        samples["stock first bytes"].append(_stock_bytes(phone, stock))
        for name, page in take_turns(pages.items(), options.runs):
            for key, value in _visits(phone, *page).items():
                samples[f"{name} {key}"].append(value)
    assert all(samples["game second own"] + samples["game third own"]), "home was a newcomer's"
    assert all(samples["game reload board"]), "the board had no preview"
    samples["no preview reload paint"] = samples["game reload ready"]  # Python would draw it then
    return _rows(samples, options.baseline, *_LIMITS[kind])


def _stock_bytes(phone, folder):
    """They are the same at every visit, and at any speed."""
    with Host(folder) as host, phone.page(slowdown=1) as page:
        _open(page, host, "stock")
        return sum(sent.size for sent in host.log)


def _open(page, host, kind):
    """Playwright waits by running a script in the page, so it is kept out until that is ready."""
    page.add_init_script(_OBSERVE)
    with page.expect_event("load") if kind == "plain" else _says_ready(page):
        page.goto(host.url, wait_until="commit")
    page.wait_for_function(f"() => window.seen && {_SETTLED[kind]}", polling=250)


def _says_ready(page):
    return page.expect_console_message(lambda message: message.text.startswith("ready"))


def _visits(phone, kind, folder):
    """Visit with a new profile and begin a round, then return, restarting the browser each time."""
    results = {}
    with tempfile.TemporaryDirectory() as profile, SlowHost(folder) as host:
        host.compress_ahead()
        for visit in ("first", "second") if kind == "plain" else _LINGER_MS:
            host.log.clear()
            with phone.page(profile) as page:
                _open(page, host, kind)
                seen = page.evaluate("seen")
                if (kind, visit) == ("game", "first"):
                    do.act(page, "solo")
                    page.wait_for_selector("html[data-snapshot]", state="attached")
                if kind != "plain":
                    page.wait_for_timeout(_LINGER_MS[visit])
                if (kind, visit) == ("game", "third"):
                    results |= _reload_board(page)
            seen["bytes"] = sum(sent.size for sent in host.log)
            seen["repeats"] = sum(count - 1 for count in Counter(host.downloads()).values())
            results |= {f"{visit} {key}": value for key, value in seen.items()}
    return results


def _reload_board(page):
    do.act(page, "confirm")
    page.wait_for_timeout(_LINGER_MS["second"])
    page.reload(wait_until="commit")
    page.wait_for_function("() => window.seen && seen.paint && seen.ready", polling=250)
    return {f"reload {key}": value for key, value in page.evaluate("seen").items()}


def _rows(samples, baseline, first_limit, return_limit):
    def row(name, key, unit, *, against=None, limit=None, per=1, digits=0):
        game, other = (
            [value / per for value in samples.get(f"{page} {key}", ())]
            for page in ("game", against)
        )
        label = baseline if against == "baseline" else against
        return Row(name, unit, game, other, limit, digits, against=label or "")

    paint = {"unit": "ms", "against": "plain", "limit": 2}
    ready = {"unit": "s", "against": "baseline", "per": 1e3, "digits": 2}
    megabytes = {"unit": "MB", "per": 1e6, "digits": 3}
    return [
        row("home drawn, first visit", "first paint", **paint),
        row("the player's own home drawn, second visit", "second paint", **paint),
        row("the same", "second paint", "ms", against="baseline", limit=1),
        row("the board drawn after a reload", "reload paint", "ms", against="no preview"),
        row("ready, first visit", "first ready", limit=first_limit, **ready),
        row("ready, second visit", "second ready", limit=return_limit, **ready),
        row("ready, third visit", "third ready", limit=return_limit, **ready),
        row("sent, first visit", "first bytes", against="stock", limit=0.8, **megabytes),
        row("sent, first visit", "first bytes", against="baseline", limit=1, **megabytes),
        row("files sent twice", "first repeats", "", limit=0),
        row("sent, second visit", "second bytes", "KB", limit=30, per=1e3, digits=1),
        row("layout shift, first visit", "first shift", "", limit=0, digits=4),
        row("layout shift, second visit", "second shift", "", limit=0, digits=4),
    ]
