"""A walk through every screen and dialog, for the checks that must hold on all of them.

Each file here is one feature's part. Its `stops(visit)` plays with the `Visitor`s that `visit()`
makes, and yields a name and a visitor at each screen. A name that begins "board" marks a screen
that must fit without scrolling.
"""

import pkgutil
from functools import partial
from importlib import import_module
from typing import NamedTuple

from tests.visitor import Visitor

FEATURES = [module.name for module in pkgutil.iter_modules(__path__)]
LONG_NAMES = ("Maximilian-Alexa", "Wilhelmina Marie")


class Stop(NamedTuple):
    name: str
    markup: dict[str, str]  # by layout


def tour(feature, language, layouts):
    stops = import_module(f"{__name__}.{feature}").stops(partial(Visitor, languages=[language]))
    return [
        Stop(name, {layout: _drawn(visitor, layout) for layout in layouts})
        for name, visitor in stops
    ]


def _drawn(visitor, layout):
    """As it would be if the window changed now. The visitor goes on as it was."""
    before = visitor.state, visitor.markup
    markup = visitor.resize(layout).markup
    visitor.app.state, visitor.markup = before
    return str(markup)
