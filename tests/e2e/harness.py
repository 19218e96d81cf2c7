"""Open the built game in Chromium, and notice everything that goes wrong in the page."""

import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from game.cli.build.node import install_packages
from game.cli.files import MODULES
from tests.chromium import on_path
from tests.e2e.fonts import font_script

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
DEVICES = {"phone": PHONE, "laptop": LAPTOP}

PATIENCE_MS = 90_000  # for Python to start on a busy machine
STEP_MS = 20_000  # for anything else

FAILED_REQUEST = "Failed to load resource|when fetching the script|net::ERR_"
"""What Chromium logs for a request that fails: for tests that make one fail on purpose."""

NO_SHARING = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"

# Drawing it is a tenth of the work of a start. A test that looks at the wait still gets it.
_STILL_DEMONSTRATION = """addEventListener("DOMContentLoaded", () => setTimeout(() => document
    .querySelector(".demonstration")?.getAnimations({subtree: true}).forEach(each => each.pause())))
"""
_QUICK_MOTION = {"playbackRate": 20}  # every animation runs, in few frames

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# For tests, never for measuring: these cut the processor time of opening a page.
_THRIFTY = [
    "--disable-gpu",
    # Each profile would load the address bar's own pages. This replaces Playwright's list, so
    # the last five are repeated from it.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,DestroyProfileOnBrowserClose",
    # Optimising the interpreter costs more than it saves in pages that live for seconds.
    "--js-flags=--liftoff-only --wasm-lazy-validation --single-threaded-gc",
]


def chromium_options(playwright, *, thrifty=False):
    """Launch options for Playwright's own Chromium, or else one on PATH."""
    shell = thrifty and shutil.which("chromium-headless-shell")  # no windows, so quicker to open
    for candidate in (shell, playwright.chromium.executable_path, on_path()):
        if candidate and Path(candidate).exists():
            return {"executable_path": candidate, "args": _QUIET + _THRIFTY * thrifty}
    raise RuntimeError(
        "No Chromium was found. Put one on PATH, or run `playwright install chromium`."
    )


def wait_ready(page):
    """Wait until Python handles input. Fails at once, with the reason, if it never will."""
    page.wait_for_selector(
        "html[data-ready], #boot-crash, #boot-failure", state="attached", timeout=PATIENCE_MS
    )
    trouble = page.evaluate(
        """() => document.querySelector("#boot-details")?.value
            ?? document.querySelector("#boot-failure")?.textContent"""
    )
    assert trouble is None, trouble
    return page


def wait_offline_ready(page):
    page.wait_for_selector("html[data-offline-ready]", state="attached", timeout=PATIENCE_MS)
    return page


def reload(page):
    page.reload()
    return wait_ready(page)


def at_time(moment):
    """A script that sets the page's clock, which the test may then move through `window.ahead`."""
    return f"""const start = Date.now(), now = Date.now;
        window.ahead = 0;
        Date.now = () => now() - start + {moment.timestamp() * 1000} + ahead"""


def run_python(page, code):
    """Run code in the page's own interpreter, and return its last expression: plain data only."""
    return page.evaluate(
        """async (code) => {
            const pyscript = await import(nineCubes.base + nineCubes.boot.files.pyscript[0]);
            const { interpreter } = await pyscript.whenDefined("py");
            const result = await interpreter.runPythonAsync(code);
            return result?.toJs?.({ dict_converter: Object.fromEntries }) ?? result;
        }""",
        code,
    )


def axe_violations(page):
    """Run axe-core on the page as it stands, and return a line for each finding."""
    if not page.evaluate("'axe' in window"):
        install_packages(dev=True)
        page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate(
        """axe.run({rules: {"target-size": {enabled: true}}, resultTypes: ["violations"]})
            .then(results => results.violations)"""
    )
    return [
        f"{violation['id']}: {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]


def _storage_state(url, items):
    scheme, host, path, *_ = urlsplit(url)
    named = [{"name": f"ninecubes:{path}:{key}", "value": text} for key, text in items.items()]
    return {"cookies": [], "origins": [{"origin": f"{scheme}://{host}", "localStorage": named}]}


class Visitors:
    """Opens pages, each in a new profile unless told otherwise, and collects their faults."""

    def __init__(self, browser, url):
        self._browser = browser
        self._url = url
        self._contexts = []
        self._faults = []
        self._allowed = []
        expect.set_options(timeout=STEP_MS)

    def __call__(
        self,
        device="phone",
        *,
        url=None,
        suffix="",
        beside=None,
        init_script=None,
        stored=None,
        service_worker=False,
        ready=True,
        **options,
    ):
        """Open the game and return the page.

        device          "phone" (360x640, touch) or "laptop" (1280x720, mouse)
        url, suffix     another address, and what to append to it, such as "#fragment"
        beside          a page whose profile to share: a second tab
        init_script     JavaScript to run before the page's own, on every load
        stored          what the game finds in storage, such as a Visitor's `storage.items`
        service_worker  whether to allow one
        ready           whether to wait for `data-ready`
        options         for Playwright's `new_context`: locale, timezone_id, color_scheme,
                        viewport, reduced_motion, forced_colors, permissions...
        """
        url = url or self._url
        if beside:
            context = beside.context
        else:
            workers = "allow" if service_worker else "block"
            defaults = {"locale": "en-GB", "service_workers": workers, **DEVICES[device]}
            if stored:
                defaults["storage_state"] = _storage_state(url, stored)
            context = self._new_context(url, defaults | options)
        if init_script:
            context.add_init_script(f"if (location.protocol !== 'about:') {{\n{init_script}\n}}")
        page = context.new_page()
        if ready:
            page.add_init_script(_STILL_DEMONSTRATION)
            context.new_cdp_session(page).send("Animation.setPlaybackRate", _QUICK_MOTION)
        page.goto(url + suffix, wait_until="domcontentloaded")
        return wait_ready(page) if ready else page

    def allow(self, pattern):
        """Let this test pass despite errors that match the regular expression."""
        self._allowed.append(pattern)

    def close(self):
        """Close every profile, and return the faults that were not allowed."""
        for context in self._contexts:
            context.close()
        return [
            fault
            for fault in self._faults
            if not any(re.search(pattern, fault) for pattern in self._allowed)
        ]

    def _new_context(self, url, options):
        context = self._browser.new_context(**options)
        context.set_default_timeout(STEP_MS)
        context.add_init_script(font_script())
        own = ("/".join(url.split("/")[:3]) + "/", "blob:", "data:", "about:")

        def on_console(message):
            if message.type == "error":
                self._faults.append(f"console: {message.text} ({message.location['url']})")

        def on_request(request):
            if not request.url.startswith(own):
                self._faults.append(f"left the origin: {request.url}")

        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: self._faults.append(f"uncaught: {event.error}"))
        self._contexts.append(context)
        return context
