"""Finds on the tests' tour how each page is opened, so that a browser can repeat it."""

import contextlib
import sys
from importlib import import_module
from typing import NamedTuple

from game.app.navigation import restore, type_text
from game.app.routes import Trail
from game.core.errors import Refusal
from game.features.friends import open_link
from game.storage.backend import MemoryStorage
from tests.tour import FEATURES
from tests.visitor import NOON, Visitor

_LONGEST_WAY = 40  # steps


class Step(NamedTuple):
    """What a visitor did, and all that a reload just before it would have found."""

    call: tuple  # a method of `Visitor`, and its arguments
    items: dict[str, str]
    now: int
    pages: Trail


def name_of(state):
    """A match's screens differ with its mode."""
    match = state.playing if state.in_match and not state.dialog else None
    kind = match and ("race" if match.race else match.mode.name)
    return f"{state.front} ({kind or 'dialog'})" if kind or state.dialog else state.front


class _Recorder(Visitor):
    """Notes in `found`, by name, the steps to the fullest form of each page that it opens."""

    def __init__(self, found, *details, **named):
        self._found, self._steps = found, []
        super().__init__(*details, **named)

    @contextlib.contextmanager
    def _noting(self, *call):
        before = name_of(self.state)
        self._steps.append(Step(call, dict(self.storage.items), self.now, self.state.pages))
        yield
        name = name_of(self.state)
        if name != before:
            self._found.setdefault(name, []).append((len(self.markup), self._steps[-_LONGEST_WAY:]))

    def press(self, action, value=""):
        with self._noting("tap", action, value):
            return super().press(action, value)

    def send(self, action, *values):
        with self._noting({type_text: "type", open_link: "open_link"}.get(action), *values):
            return super().send(action, *values)

    def work(self, most=200):
        with self._noting("work"):
            return super().work(most)


def _leads_to(name, steps):
    """Whether the last step is the first to show the page after a reload.

    The reload draws other codes and ids.
    """
    _, items, now, pages = steps[0]
    tab = Visitor(MemoryStorage(dict(items)), seed=99, now=now).send(restore, pages)
    for (method, *values), *_ in steps:
        refused = not method or (method == "tap" and not tab.app.accepts(values[0]))
        if refused or name_of(tab.state) == name:
            return False
        getattr(tab, method)(*values)
    return name_of(tab.state) == name


def by_hand(steps):
    """Without the work that follows the last of the player's own steps."""
    return steps[:-1] if steps[-1].call == ("work",) else steps


def _shortest_way(name, ways):
    for _, steps in sorted(ways, key=lambda way: -way[0]):
        own = by_hand(steps)
        if own[-1].call[0] in ("tap", "open_link"):
            for first in reversed(range(len(own))):
                with contextlib.suppress(AssertionError, LookupError, Refusal):  # no sense now
                    if _leads_to(name, steps[first:]):
                        return steps[first:]
    return None


def find_openings(items=None, now=NOON):
    """The steps to each page by its name, or None if no tap or link opens it in any browser.

    With `items`, each visitor has those in storage besides its own. A part of the tour that
    counts on being a newcomer then ends early, so its pages are tried by a newcomer's steps.
    """
    found = {}

    def visit(storage=None, **named):
        storage = storage or MemoryStorage()
        storage.items = {**(items or {}), **storage.items}
        return _Recorder(found, storage, now=now, **named)

    for feature in FEATURES:
        try:
            for _ in import_module(f"tests.tour.{feature}").stops(visit):
                pass
        except (LookupError, Refusal) as error:
            if not items:
                raise
            print(f"The tour of {feature} ends early: {error!r:.80}", file=sys.stderr)
    shortest = {name: _shortest_way(name, ways) for name, ways in found.items()}
    for name, steps in find_openings().items() if items else ():
        if steps and not shortest.get(name):
            steps = [step._replace(items=items | step.items) for step in steps]
            shortest[name] = _shortest_way(name, [(0, steps)])
    return dict(sorted(shortest.items()))
