"""The fonts in which tests draw the game, so that no result depends on the machine's own.

They come from the npm packages that package.json pins. The game itself uses the device's font.
"""

import json
from base64 import b64encode
from functools import cache

from game.cli.build.node import install_packages
from game.cli.files import MODULES

# Roboto is Android's. DejaVu Sans is among the widest in use, and has many scripts and symbols.
FONTS = {
    "narrow": '"Pinned Roboto", "Pinned DejaVu", "Pinned Emoji"',
    "wide": '"Pinned DejaVu", "Pinned Emoji"',
}
_FACES = (
    ("Roboto", "100 900", "@fontsource-variable/roboto/files/roboto-latin-wght-normal.woff2"),
    ("DejaVu", "400", "@fontsource/dejavu-sans/files/dejavu-sans-latin-400-normal.woff2"),
    ("DejaVu", "700", "@fontsource/dejavu-sans/files/dejavu-sans-latin-700-normal.woff2"),
    ("Emoji", "100 900", "@fontsource/noto-emoji/files/noto-emoji-emoji-400-normal.woff2"),
)


@cache
def font_script():
    """JavaScript that sets a page's text in the narrow font, or in `--test-font` if that is set."""
    install_packages(dev=True)
    rules = [
        f"""@font-face {{ font-family: "Pinned {family}"; font-weight: {weight};
        src: url(data:font/woff2;base64,{b64encode((MODULES / path).read_bytes()).decode()}) }}"""
        for family, weight, path in _FACES
    ]
    rules.append(
        f"""* {{ font-family: var(--test-font, {FONTS["narrow"]}) !important;
        text-rendering: geometricPrecision }}"""  # or Linux rounds each letter's width
    )
    return f"""{{
        const sheet = new CSSStyleSheet();
        sheet.replaceSync({json.dumps("".join(rules))});
        document.adoptedStyleSheets.push(sheet);
        document.fonts.load('1em "Pinned Roboto"'); // before any text, or it would shift
    }}"""


def machine_fonts(page, text):
    """The names of the machine's fonts that `text` needs, for want of a letter in ours."""
    page.evaluate("text => document.getElementById('app').textContent = text", text)
    page.evaluate("document.body.offsetWidth")
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": "#app"})
    used = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    devtools.detach()
    return [font["familyName"] for font in used if not font["isCustomFont"]]
