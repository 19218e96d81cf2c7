"""Routes: the screens and dialogs that can be opened, as typed values.

A route's fields say what its page is about. Each feature declares its own routes.
"""

import re
from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.app.data import Data

BY_NAME: dict[str, type["Route"]] = {}


class Route(Data):
    """A screen. It has an entry in the browser's history, to which a reload returns."""

    name: ClassVar[str]  # in the history: "review-move" for `ReviewMoveScreen`
    page: ClassVar[str] = ""  # the address of its `Page`, from the module that declares the route

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        words = re.sub(r"\B(Screen|Dialog)$", "", cls.__name__)
        cls.name = re.sub(r"\B([A-Z])", r"-\1", words).lower()
        BY_NAME[cls.name] = cls

    def __str__(self) -> str:
        """Its fields, as a control's `data-value` holds them."""
        return ":".join(str(getattr(self, name)) for name in self._fields if self._is_set(name))

    @property
    def about_match(self) -> str:
        """The id of the match that it is about, if any."""
        return getattr(self, "match_id", "")

    def _is_set(self, name: str) -> bool:
        return bool(getattr(self, name) != getattr(type(self), name, None))


class Dialog(Route):
    """It lies over a screen. Back closes it, and so does a reload."""


class HomeScreen(Route):
    """It lies under every trail."""


class MatchScreen(Route):
    """Its page is that of the match's stage."""

    id: str

    @property
    def about_match(self) -> str:
        return self.id


Trail = tuple[Route, ...]  # the open pages, from home to here


def entry_of(trail: Trail) -> list[list[str]]:
    """A trail as the browser's history holds it. It names a match, and never a position."""
    return [[Dialog.name, ""] if isinstance(r, Dialog) else [r.name, str(r)] for r in trail]


def trail_of(entry: Iterable[Sequence[str]]) -> Trail:
    """The screens of an entry of the history, as far as this version has them."""
    trail = []
    for name, value in entry:
        try:
            trail.append(BY_NAME[name].read(value))
        except (KeyError, TypeError, ValueError):
            break
    return tuple(route for route in trail if not isinstance(route, Dialog))
