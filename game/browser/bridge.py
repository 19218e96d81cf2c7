"""Small helpers for talking to JavaScript."""

import asyncio
import json
import traceback
from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Any

import js

_Handler = Callable[[Any], object]

_running: set[asyncio.Task[None]] = set()  # the event loop holds its tasks only weakly


class _Browser:
    """What is looked up once, since each look-up crosses into JavaScript and a tap makes dozens.

    It cannot be done on import: the snapshot is made where there is no page.
    """

    @cached_property
    def document(self) -> Any:
        return js.document

    @cached_property
    def query(self) -> Any:
        return self.document.querySelector

    @cached_property
    def set_attribute(self) -> Any:
        return js.Element.prototype.setAttribute.call

    @cached_property
    def morphdom(self) -> Any:
        from pyscript.js_modules import morphdom

        return morphdom.default

    @cached_property
    def reduced_motion(self) -> Any:
        return js.matchMedia("(prefers-reduced-motion: reduce)")

    @cached_property
    def storage(self) -> Any:
        return js.localStorage


browser = _Browser()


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
