"""Small helpers for talking to JavaScript."""

import asyncio
import json
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

import js

_Handler = Callable[[Any], object]

_running: set[asyncio.Task[None]] = set()  # the event loop holds its tasks only weakly


def plain(value: object) -> Any:
    """Plain data as a JavaScript value, leaving no proxy to be destroyed."""
    return js.JSON.parse(json.dumps(value))


def apologise() -> None:
    """Show the exception being handled. Tracebacks hold no values, so no code can leak."""
    js.nineCubes.crash(traceback.format_exc())


def on(event: str, target: Any, **options: bool) -> Callable[[_Handler], _Handler]:
    """Make a function PyScript's handler of an event. An exception in it shows the apology."""
    from pyscript import when

    def listen(handle: _Handler) -> _Handler:
        @when(event, target, **options)
        def handle_or_apologise(event: Any) -> None:
            try:
                handle(event)
            except Exception:
                apologise()

        return handle

    return listen


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run a coroutine in the background. An exception in it shows the apology."""

    def on_done(task: asyncio.Task[None]) -> None:
        _running.discard(task)
        try:
            task.cancelled() or task.result()
        except Exception:
            apologise()

    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(on_done)
    return task
