"""10,000 stored rounds, all with their skill, against none, in turn, in Chromium at full speed."""

from collections import defaultdict
from datetime import date
from statistics import mean

from benchmarks import thinking
from benchmarks.report import Row
from game.features.record.skill import cache_skills
from game.stats.skill import Skill
from game.storage.backend import MemoryStorage
from tests.e2e import play as do
from tests.e2e.harness import reload, wait_offline_ready
from tests.e2e.host import Host
from tests.repositories import open_repository
from tests.samples import everyone, fill

ROUNDS = 10_000
_STARTS = 5
_QUESTIONS = [f"{line}?{colours}" for colours in ("roy", "gbw", "ryb", "ogw") for line in "ABC123"]

OBSERVE = """
new MutationObserver(() => (window.ready ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
# The handler saves and redraws before it returns; reading a size then forces the layout.
PRESS = """action => {
  const start = performance.now();
  document.querySelector(`[data-action=${action}]`).click();
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def _visit(page, items):
    do.store(page, items)
    times = {"start": mean(reload(page).evaluate("ready") for _ in range(_STARTS))}
    wait_offline_ready(page)
    do.act(page, "solo")
    moves = []
    for question in _QUESTIONS:
        do.compose(page, question)
        moves.append(page.evaluate(PRESS, "confirm"))
    do.act(page, "home")
    (opening,) = page.evaluate("time('record', 'main.record, .empty')")
    times |= {"move": mean(moves), "open": opening}
    assert page.locator(".record-skill").count() == bool(items)
    return times


def run(phone, site, options):
    storage, samples = MemoryStorage(), defaultdict(list)
    repository = open_repository(storage)
    fill(repository, ROUNDS, seed=1, today=date.today())
    cache_skills(repository, dict.fromkeys(everyone(repository).rounds, Skill(1.5, "too-early", 7)))
    for _ in range(options.runs):
        for name, items in ("full", storage.items), ("empty", {}):
            with Host(site) as host, phone.page(slowdown=1) as page:
                page.add_init_script(OBSERVE + thinking.OBSERVE)
                page.goto(host.url)
                for key, value in _visit(wait_offline_ready(page), items).items():
                    samples[name, key].append(value)
    return [
        Row("start-up", "ms", samples["full", "start"], samples["empty", "start"], 1.1),
        Row(
            "playing and saving a move",
            "ms",
            samples["full", "move"],
            samples["empty", "move"],
            1.1,
            1,
        ),
        Row("opening the record", "ms", samples["full", "open"], limit=1000),
    ]
