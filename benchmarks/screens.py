"""The first opening of every screen and dialog on the slow phone, beside a plain tap on the board.

Each is opened just after a return visit has started, on the tour's own store and on ten years.
"""

import json
import sys
from collections import defaultdict
from statistics import median

from benchmarks.openings import Step, by_hand, find_openings
from benchmarks.phone import slow_down
from benchmarks.report import Row, take_turns
from benchmarks.years import DAYS
from game.app.routes import entry_of
from tests.e2e import play as do
from tests.e2e.harness import reload, run_python
from tests.e2e.host import Host
from tests.visitor import NOON
from tests.years import noon_of, played_for

_LIMIT = 3  # times a plain tap
_TAP, _TAP_EVERY = "a tap", 12  # pages, since the machine's speed drifts
_LOOK_MS = 600  # a player looks at a screen before tapping it
_PLAIN_TAPS = [("tap", "solo", ""), *(("tap", "colour", colour) for colour in "rgb")]
# The dialogs that the browser's answer to a share opens, each with what it sends the game.
_ANSWERS = {
    "copy (dialog)": "sharing.copy_by_hand, 'a link ' * 50, None",
    "was-it-sent (dialog)": "sharing.ask_if_sent, go_home",
}
_BIND_ANSWER = """import gc, js, pyodide.ffi
from game.app import sharing
from game.app.navigation import go_home
from game.browser.tab import Tab
gc.unfreeze()
tab = next(each for each in gc.get_objects() if type(each) is Tab)
gc.freeze()
js.answer = pyodide.ffi.create_proxy(lambda: tab.send({}))
"""

# From a touch or a link's arrival to the end of the next frame, and to the end of any progress bar.
_OBSERVE = """
const [now, start] = [Date.now, Date.now()];
Date.now = () => (Number(window.name) || start) + now() - start;
const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = resolve;
  port2.postMessage(0);
}));
async function time(since) {
  await afterFrame();
  const [paint, waits] = [performance.now() - since, () => document.querySelector("#app progress")];
  const showsProgress = Boolean(waits());
  while (waits()) await new Promise((resolve) => setTimeout(resolve, 20));
  return [paint, showsProgress ? performance.now() - since : 0];
}
let touched;
addEventListener("answer", (event) => (answer(), (window.timing = time(event.timeStamp))));
addEventListener("pointerdown", (event) => (touched = event.timeStamp), true);
addEventListener("click", () => (window.timing = time(touched)), true);
addEventListener("popstate", (event) => location.hash && (window.timing = time(event.timeStamp)));
"""
_PREPARE = """([items, now, entry]) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(JSON.parse(items)))
    localStorage.setItem(`ninecubes:${nineCubes.base}:${key}`, text);
  window.name = now * 1000;
  for (let depth = 0; depth <= entry.length; depth++)
    history.pushState(JSON.stringify(entry.slice(0, depth)), "", nineCubes.base);
}"""
_FRONT = "document.getElementById('app').innerHTML"
_TYPE = """([field, value]) => {
  const input = Object.assign(document.createElement("input"), { value });
  input.dataset.field = field;
  document.body.appendChild(input).dispatchEvent(new Event("input", { bubbles: true }));
  input.remove();
}"""
_STAND_IN = """([action, value]) => {
  const button = Object.assign(document.createElement("button"), { popover: "manual" });
  Object.assign(button.dataset, { action, value });
  (document.querySelector(":modal") ?? document.body).appendChild(button).showPopover();
  button.onclick = () => button.remove();
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def _aim(page, action, value):
    """The middle of a control. The tour also uses some that are elsewhere: those get a stand-in."""
    page.wait_for_function("() => !document.querySelector('[data-held], progress:not(.thinking)')")
    named = f'[data-action="{action}"]' + f"[data-value={json.dumps(value)}]" * bool(value)
    selector = do.place(value) if action in ("colour", "line", "cell") else named
    control = page.locator(
        f":is({selector}):not([aria-disabled], body:has(:modal) .page *):visible"
    )
    if not control.count():
        return page.evaluate(_STAND_IN, [action, value])
    control.last.scroll_into_view_if_needed()
    box = control.last.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _take(page, call, *, timed=False):
    method, *values = call
    place = method == "tap" and _aim(page, *values)
    if method == "answer":
        run_python(page, _BIND_ANSWER.format(*values))
    if timed:
        slow_down(page)
        page.wait_for_timeout(_LOOK_MS)
    if method == "tap":
        page.touchscreen.tap(*place)
    elif method == "open_link":
        page.evaluate("fragment => { location.hash = fragment }", *values)
    elif method == "answer":
        page.evaluate("dispatchEvent(new Event('answer'))")
    elif method == "type":
        page.evaluate(_TYPE, values)
    page.wait_for_timeout(_LOOK_MS if timed or method == "work" else 0)
    times = page.evaluate("window.timing")
    slow_down(page, 1)
    return times


def _open(page, steps):
    """The times of the player's last step, and of any work that it starts."""
    *earlier, last = by_hand(steps)
    _, items, now, pages = steps[0]
    page.evaluate(_PREPARE, [json.dumps(items), now, entry_of(pages)])
    assert reload(page).locator("html[data-snapshot=used]").count()
    for step in earlier:
        _take(page, step.call)
    before = page.evaluate(_FRONT)
    times = _take(page, last.call, timed=True)
    assert page.evaluate(_FRONT) != before, f"{last.call} did nothing"
    assert last is steps[-1] or times[1], f"{last.call} started work that showed no progress"
    return times


def _time_store(page, store, items, now, runs):
    found = find_openings(items, now)
    found |= {name: [Step(("answer", sent), items, now, ())] for name, sent in _ANSWERS.items()}
    ways = {name: steps for name, steps in found.items() if steps}
    print(f"{store}: no tap opens {', '.join(sorted(found.keys() - ways))}", file=sys.stderr)
    plain = [Step(call, items, now, ()) for call in _PLAIN_TAPS]
    rivals = list(ways.items())
    for count, place in enumerate(range(len(rivals), 0, -_TAP_EVERY)):
        rivals.insert(place, (_TAP, plain[: 2 + count % 3]))
    paints, waits = defaultdict(list), defaultdict(list)
    for name, steps in take_turns(rivals, runs):
        paint, wait = _open(page, steps)
        paints[name].append(paint)
        waits[name].append(wait)
        print(f"{paint:5.0f} ms {name}", f"and {wait:.0f} ms" * bool(wait), file=sys.stderr)
    taps, longest = paints.pop(_TAP), max(waits, key=lambda name: median(waits[name]))
    at_once = {name: median(times) for name, times in paints.items() if not median(waits[name])}
    slowest_first = sorted(at_once, key=at_once.get, reverse=True)
    rows = [Row(f"{store}: {name}", "ms", paints[name], taps, _LIMIT) for name in slowest_first]
    missed, typical = [row for row in rows if not row.met], [median(at_once.values())]
    return [
        Row(f"{store}: the median of {len(rows)}", "ms", typical, taps, _LIMIT, against="a tap"),
        Row(f"{store}: how many miss", "", [len(missed)], limit=0),
        *missed,
        Row(f"{store}: the longest with progress, {longest}", "ms", waits[longest]),
    ]


def run(phone, site, options):
    years, today = played_for(DAYS, circles=True)
    with Host(site) as host, phone.page(slowdown=1) as page:
        page.add_init_script(f"{{ {_OBSERVE} }}")
        page.goto(host.url)
        page.wait_for_selector("html[data-snapshot]", state="attached")
        page.set_default_timeout(30_000)
        return [
            *_time_store(page, "new", {}, NOON, options.runs),
            *_time_store(page, "ten years", years, noon_of(today), options.runs),
        ]
