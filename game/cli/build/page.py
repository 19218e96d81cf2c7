"""Fill in index.html: the first screens in every language, the styles and the security policy."""

import base64
import hashlib
import re
from collections.abc import Mapping
from html import escape
from typing import Any

from game.cli.files import ROOT, STATIC

Pages = Mapping[str, Mapping[str, Any]]
"""By language: `home`, `rules`, `title`, `description` and the `texts` of the start-up."""

FALLBACK_LANGUAGE = "en"


def render(pages: Pages, values: Mapping[str, str]) -> str:
    """Return the page. `values` are the template's remaining slots, as plain text."""
    page = pages[FALLBACK_LANGUAGE]
    css = stylesheet()
    texts = {
        **values,
        **page["texts"],
        "language": FALLBACK_LANGUAGE,
        "title": page["title"],
        "description": page["description"],
        "style-hash": base64.b64encode(hashlib.sha256(css.encode()).digest()).decode(),
    }
    slots = {name: escape(text) for name, text in texts.items()}
    slots |= {"css": css, "home": page["home"], "screens": _screens(pages)}
    template = (ROOT / "index.html").read_text(encoding="utf-8")
    return re.sub(r"\{\{([\w-]+)\}\}", lambda slot: slots[slot[1]], template)


def stylesheet() -> str:
    """Join static/css in name order, without comments and indentation."""
    paths = sorted((STATIC / "css").glob("*.css"))
    css = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    css = re.sub(r"""("[^"\n]*"|'[^'\n]*')|/\*.*?\*/""", r"\1", css, flags=re.DOTALL)
    return "\n".join(line.strip() for line in css.splitlines() if line.strip())


def with_public_url(page: bytes, url: str) -> bytes:
    """Make the preview picture's address absolute, which most chat apps insist on."""
    attribute = b'property="og:image" content="'
    return page.replace(attribute, attribute + escape(url).encode(), 1)


def _screens(pages: Pages) -> str:
    # Grouped by screen, because neighbours that differ only in their words compress well.
    return "\n".join(
        f'<template id="boot-{screen}-{language}">{page[screen]}</template>'
        for screen in ("home", "rules")
        for language, page in pages.items()
        if (screen, language) != ("home", FALLBACK_LANGUAGE)
    )
