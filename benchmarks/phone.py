"""The slow phone: a CPU four times slower than this one, on 9 Mbit/s with 60 ms of latency."""

import contextlib
import tempfile
import threading
import time

from tests.e2e.harness import IPHONE, PHONE, chromium_options
from tests.e2e.host import Host
from tests.e2e.play import devtools

CPU_SLOWDOWN = 4
BYTES_PER_SECOND = 9_000_000 / 8
LATENCY = 0.060
TIMEOUT_MS = 300_000


class SlowHost(Host):
    """One link shared by all requests. DevTools would not slow those of the service worker."""

    def __init__(self, site):
        super().__init__(site)
        self._link = threading.Lock()
        self._free_at = 0.0

    def before_response(self):
        time.sleep(LATENCY)

    def before_chunk(self, size):
        with self._link:
            # The slack keeps a late wake-up from counting as time in which the link was idle.
            start = max(self._free_at, time.monotonic() - 0.005)
            self._free_at = done = start + size / BYTES_PER_SECOND
        time.sleep(max(0, done - time.monotonic()))


def slow_down(page, rate=CPU_SLOWDOWN):
    devtools(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


class SlowPhone:
    def __init__(self, playwright, *, iphone=False):
        self._playwright = playwright
        self._device = PHONE | {"locale": "en-GB", "user_agent": IPHONE if iphone else None}

    @contextlib.contextmanager
    def page(self, profile=None, slowdown=CPU_SLOWDOWN):
        """Start the browser and yield a blank page. `profile` is a folder that outlives it."""
        with tempfile.TemporaryDirectory() as fresh:
            context = self._playwright.chromium.launch_persistent_context(
                profile or fresh, **self._device, **chromium_options(self._playwright)
            )
            try:
                context.set_default_timeout(TIMEOUT_MS)
                page = context.pages[0]
                page.wait_for_timeout(1000)  # the browser's own start-up is not the page's
                if slowdown > 1:
                    slow_down(page, slowdown)
                yield page
            finally:
                context.close()
