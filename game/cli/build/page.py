"""Rewrite the checkout's index.html for a built site: the same page, with less to wait for."""

import base64
import hashlib
import re
from collections.abc import Mapping
from html import escape
from typing import Any, NamedTuple

from game.cli import CommandError
from game.cli.build.lists import stylesheets
from game.cli.files import ROOT, STATIC

Pages = Mapping[str, Mapping[str, Any]]
"""By language: `home`, `rules`, `title`, `description` and the `texts` of the start-up."""

FALLBACK_LANGUAGE = "en"
UNVERSIONED = "version-not-known-yet"

_CHECKOUT_ONLY = "static/boot/checkout.js"
_CLASSIC_SCRIPT = r'<script src="(static/[^"]+)"></script>\n'


class Addresses(NamedTuple):
    """What a built page names in place of the checkout's files."""

    first_script: str
    modules: list[str]
    entry: str
    icons: dict[str, str]
    config: str  # PyScript's, as JSON, so that neither a request nor a TOML parser is needed
    plugins: str


def source() -> str:
    return (ROOT / "index.html").read_text(encoding="utf-8")


def classic_scripts() -> list[str]:
    """The paths of the scripts that a built site joins in one."""
    return [path for path in re.findall(_CLASSIC_SCRIPT, source()) if path != _CHECKOUT_ONLY]


def render(pages: Pages, demonstration: str, to: Addresses) -> str:
    first, css = pages[FALLBACK_LANGUAGE], stylesheet()
    digest = base64.b64encode(hashlib.sha256(css.encode()).digest()).decode()
    rewrites = {
        "style-src 'self'": f"style-src 'self' 'sha256-{digest}'",
        f"({_CLASSIC_SCRIPT})+": (
            f'<meta name="ninecubes-version" content="{UNVERSIONED}">\n'
            f'<script src="{to.first_script}"></script>\n'
        ),
        '<script type="module".*': "\n".join(
            f'<link rel="modulepreload" href="{url}">' for url in to.modules
        ),
        **{re.escape(path): url for path, url in to.icons.items()},
        '<link rel="stylesheet".*': f"{_about(first)}\n<style>{css}</style>",
        '<div id="app">.*': (
            f'<div id="app">{first["home"]}</div>\n{_screens(pages)}\n'
            f"{_template('demonstration', demonstration)}"
        ),
        'src="game/browser/entry.py" config="pyscript.toml"></script>': (
            f'src="{to.entry}" config="{escape(to.config)}"></script>\n'
            # Or PyScript would fetch every plugin for MicroPython, which the page does not use.
            f"<mpy-config hidden>{escape(to.plugins)}</mpy-config>"
        ),
    }
    page = source()
    for pattern, replacement in rewrites.items():
        found = re.search(pattern, page)
        if not found:
            raise CommandError(f"index.html has nothing like {pattern} for the build to rewrite.")
        page = page[: found.start()] + replacement + page[found.end() :]
    return page


def stylesheet() -> str:
    """Join the stylesheets, without comments and indentation."""
    css = "\n".join((STATIC / path).read_text(encoding="utf-8") for path in stylesheets())
    css = re.sub(r"""("[^"\n]*"|'[^'\n]*')|/\*.*?\*/""", r"\1", css, flags=re.DOTALL)
    return "\n".join(line.strip() for line in css.splitlines() if line.strip())


def with_public_url(page: bytes, url: str) -> bytes:
    """Make the preview picture's address absolute, which most chat apps insist on."""
    attribute = b'property="og:image" content="'
    return page.replace(attribute, attribute + escape(url).encode(), 1)


def _about(page: Mapping[str, Any]) -> str:
    """For search engines, link previews and installing: only a published site needs these."""
    title, description = escape(page["title"]), escape(page["description"])
    return f"""\
<meta name="description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:image" content="preview.png">
<meta name="twitter:card" content="summary_large_image">
<link rel="manifest" href="manifest.webmanifest">
<link rel="license" href="licences.txt">"""


def _template(name: str, markup: str) -> str:
    """As a comment, of which the browser makes no elements. `Markup` escapes any "-->"."""
    return f'<template id="boot-{name}"><!--{markup}--></template>'


def _screens(pages: Pages) -> str:
    # Grouped by screen, because neighbours that differ only in their words compress well.
    return "\n".join(
        _template(f"{screen}-{language}", page[screen])
        for screen in ("home", "rules")
        for language, page in pages.items()
        if (screen, language) != ("home", FALLBACK_LANGUAGE)
    )
