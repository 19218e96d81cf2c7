"""Runs the app's background jobs, giving the browser a turn after every slice."""

import asyncio
import time
from collections.abc import Callable, Hashable, Iterable

import js
from pyodide.ffi import JsException

from game.app.actions import Bound, Send, bind
from game.app.jobs import Job
from game.app.notices import report_data_missing
from game.browser import dom
from game.browser.bridge import browser, spawn
from game.slices import Sliced

_TURN = 0.015  # seconds of work before the browser gets to paint and take taps
# Without a real pause, Chromium puts off painting for 0.1 s at a time. It slows a hidden tab's
# timers to one a second, so there the turns follow each other at once.
_REST = 0.004  # seconds
_RETRY = 3  # seconds


class Runner:
    def __init__(self, send: Send, finish: Callable[[Job, Bound], None]) -> None:
        self._send, self._finish = send, finish
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}

    def keep_to(self, jobs: Iterable[Job]) -> None:
        """Start the jobs that are new, and cancel those no longer wanted."""
        wanted: dict[Hashable, Job] = {job.key: job for job in jobs}
        for key in self._tasks.keys() - wanted.keys():
            self._tasks.pop(key).cancel()
        for key in wanted.keys() - self._tasks.keys():
            self._tasks[key] = spawn(self._run(key, wanted[key]))

    async def _run(self, key: Hashable, job: Job) -> None:
        due = time.monotonic() + job.delay
        try:
            result = await _in_slices(job.work())
        except FileNotFoundError:
            await self._load_data()
            result = await _in_slices(job.work())
        await asyncio.sleep(max(due - time.monotonic(), 0))
        del self._tasks[key]
        self._finish(job, result)

    async def _load_data(self) -> None:
        """Wait for the data files, which are downloaded after the first screen."""
        told = False
        while True:
            try:
                await js.nineCubes.extras()
                break
            except JsException:
                if not told:
                    self._send(bind(report_data_missing, True))
                told = True
                await asyncio.sleep(_RETRY)
        if told:
            self._send(bind(report_data_missing, False))


async def _in_slices(work: Sliced[Bound]) -> Bound:
    await asyncio.sleep(0)
    while True:
        until = time.monotonic() + _TURN
        try:
            progress = next(work)
            while time.monotonic() < until:
                progress = next(work)
        except StopIteration as done:
            result: Bound = done.value
            return result
        dom.show_progress(progress)
        await asyncio.sleep(0 if browser.document.hidden else _REST)
