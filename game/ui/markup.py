"""HTML and SVG as strings, and the differences between two of them.

Plain text is always escaped; only `Markup` goes in as it is.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

Child: TypeAlias = "str | Iterable[Child] | None"
Attribute: TypeAlias = str | float | bool | None

_VOID = frozenset({"input"})
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})

_FIELDS = ("input", "textarea")  # their values are not their attributes


class Markup(str):
    """A string that is already safe to put in the page: one element, or several in a row.

    It remembers what it is made of, so that two pages can be compared without parsing them.
    """

    tag = ""  # empty if it is not one element
    attributes: Mapping[str, str] = {}
    parts: Sequence[str] = ()  # elements and plain text: its children, or else its members


def _flatten(children: Iterable[Child], parts: list[str], texts: list[str]) -> None:
    """Collect the elements and the plain texts, and each of them as it is written."""
    for child in children:
        if type(child) is Markup:
            parts += (child,) if child.tag else child.parts
            texts.append(child)
        elif isinstance(child, str):
            parts.append(child)
            texts.append(_escape(child))
        elif child is not None:
            _flatten(child, parts, texts)


def _markup(
    tag: str, attributes: Mapping[str, str], opening: str, children: Iterable[Child]
) -> Markup:
    parts: list[str] = []
    texts = [opening]
    _flatten(children, parts, texts)
    if tag and tag not in _VOID:
        texts.append(f"</{tag}>")
    markup = Markup("".join(texts))
    markup.tag, markup.attributes, markup.parts = tag, attributes, parts
    return markup


def _start_tag(tag: str, attributes: Mapping[str, str]) -> str:
    written = "".join([f' {name}="{_escape(value)}"' for name, value in attributes.items()])
    return f"<{tag}{written}>" if tag else ""


def _escape(text: str) -> str:
    """Safe between tags and between double quotes. Most text needs no change, and no copy."""
    if "&" in text or "<" in text or ">" in text or '"' in text:
        return text.translate(_ENTITIES)
    return text


def join(*children: Child) -> Markup:
    return _markup("", {}, "", children)


def el(selector: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """An element: `el("p.note.small", "Hello", aria_hidden=True)`.

    Underscores in attribute names become dashes. None leaves an attribute out, and so does
    False, except for ARIA states, where "false" has a meaning.
    """
    tag, written, opening = _start(selector, **attributes)
    return _markup(tag, written, opening, children)


@lru_cache(maxsize=512, typed=True)  # a tap redraws the same elements around what has changed
def _start(selector: str, /, **attributes: Attribute) -> tuple[str, Mapping[str, str], str]:
    """An element's tag, its attributes as they are written, and its opening tag."""
    tag, *classes = selector.split(".")
    written = {"class": " ".join(classes)} if classes else {}
    for key, value in attributes.items():
        if value is None:
            continue
        name = key.replace("_", "-")
        if isinstance(value, str):
            written[name] = value
        elif not isinstance(value, bool):
            written[name] = str(round(value, 2))
        elif value or name.startswith("aria-"):
            written[name] = "true" if value else "false"
    return tag, written, _start_tag(tag, written)


def classes(selector: str, **flags: object) -> str:
    """`selector` with a class for each flag that is set."""
    return selector + "".join(f".{name}" for name, on in flags.items() if on)


def with_attribute(element: Markup, name: str, value: str) -> Markup:
    attributes = {**element.attributes, name: value}
    return _markup(element.tag, attributes, _start_tag(element.tag, attributes), element.parts)


@lru_cache(maxsize=256)
def without_data(markup: Markup, keep: str = "") -> Markup:
    """`markup` with no `data-` attribute but `keep`, so that nothing in it is a control."""
    if " data-" not in markup:
        return markup
    parts = [without_data(p, keep) if isinstance(p, Markup) else p for p in markup.parts]
    kept = {k: v for k, v in markup.attributes.items() if k == keep or not k.startswith("data-")}
    return _markup(markup.tag, kept, _start_tag(markup.tag, kept), parts)


def strip_attribute(markup: Markup, name: str, value: str) -> Markup:
    """`markup` with an attribute taken off every element on which it has this value."""
    if f' {name}="{value}"' not in markup:
        return markup
    parts = [strip_attribute(p, name, value) if isinstance(p, Markup) else p for p in markup.parts]
    kept = {key: text for key, text in markup.attributes.items() if (key, text) != (name, value)}
    return _markup(markup.tag, kept, _start_tag(markup.tag, kept), parts)


_ONLY_ELEMENTS = {Markup}


class Patch(NamedTuple):
    """One change to the DOM. Most taps come down to a few attributes and texts."""

    path: str  # a CSS selector of the element, in the old page
    kind: Literal["attribute", "text", "append", "element"]
    value: str | None  # the attribute's (None removes it), the text, or markup
    name: str = ""  # the attribute's


def diff(old: Markup, new: Markup, path: str) -> list[Patch]:
    """Return the patches that turn the element `old`, which lies at `path`, into `new`."""
    found: list[Patch] = []
    _compare(old, new, path, found)
    return found


def _compare(old: Markup, new: Markup, path: str, found: list[Patch]) -> None:
    before, after, was, now = old.parts, new.parts, old.attributes, new.attributes
    same = old.tag == new.tag and was.get("id") == now.get("id")
    kinds = set(map(type, after))
    only_text = Markup not in kinds
    grown = len(before) <= len(after) and kinds.union(map(type, before)) == _ONLY_ELEMENTS
    if not same or new.tag in _FIELDS or not (only_text or grown or before == after):
        found.append(Patch(path, "element", new))
        return
    if was != now:
        for name in {**was, **now}:
            if was.get(name) != now.get(name):
                found.append(Patch(path, "attribute", now.get(name), name))
    if only_text and before != after:
        found.append(Patch(path, "text", "".join(after)))
    if grown:
        for number, (child, successor) in enumerate(zip(before, after, strict=False), 1):
            if child != successor and isinstance(child, Markup) and isinstance(successor, Markup):
                _compare(child, successor, f"{path}>:nth-child({number})", found)
        if len(after) > len(before):
            found.append(Patch(path, "append", join(after[len(before) :])))
