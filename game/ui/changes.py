"""What differs between two pages. Most taps come down to a few attributes and texts."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.ui.markup import Markup, join

_FIELDS = ("input", "textarea")  # their values are not their attributes
_ONLY_ELEMENTS = {Markup}


class Change(NamedTuple):
    path: str  # a CSS selector of the element, in the old page
    kind: Literal["attribute", "text", "append", "element"]
    value: str | None  # the attribute's (None removes it), the text, or markup
    name: str = ""  # the attribute's


@lru_cache(maxsize=2)  # the next page may have been compared ahead: see `App.rehearse`
def changes(old: Markup, new: Markup, path: str) -> list[Change]:
    """What turns the element `old`, which lies at `path`, into `new`."""
    found: list[Change] = []
    _compare(old, new, path, found)
    return found


def _compare(old: Markup, new: Markup, path: str, found: list[Change]) -> None:
    before, after, was, now = old.parts, new.parts, old.attributes, new.attributes
    same = old.tag == new.tag and was.get("id") == now.get("id")
    kinds = set(map(type, after))
    only_text = Markup not in kinds
    grown = len(before) <= len(after) and kinds.union(map(type, before)) == _ONLY_ELEMENTS
    if not same or new.tag in _FIELDS or not (only_text or grown or before == after):
        found.append(Change(path, "element", new))
        return
    if was != now:
        for name in {**was, **now}:
            if was.get(name) != now.get(name):
                found.append(Change(path, "attribute", now.get(name), name))
    if only_text and before != after:
        found.append(Change(path, "text", "".join(after)))
    if grown:
        for number, (child, successor) in enumerate(zip(before, after, strict=False), 1):
            if child != successor and isinstance(child, Markup) and isinstance(successor, Markup):
                _compare(child, successor, f"{path}>:nth-child({number})", found)
        if len(after) > len(before):
            found.append(Change(path, "append", join(after[len(before) :])))
