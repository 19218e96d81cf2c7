"""Markup that the app made, in a page with the game's styles and no Python to start."""

from typing import NamedTuple

from game.cli.build.lists import stylesheets
from game.cli.files import STATIC
from tests.e2e.fonts import FONTS, font_script
from tests.e2e.harness import DEVICES


class Size(NamedTuple):
    width: int
    height: int
    layout: str  # the one that the game picks there: test_layout.py holds it to that
    device: str = "phone"

    @property
    def viewport(self):
        return {"width": self.width, "height": self.height}

    def __str__(self):
        return f"{self.width}x{self.height}"


NARROW = Size(320, 568, "tall")
UPRIGHT = Size(360, 640, "tall")
SIDEWAYS = Size(640, 360, "wide")
UNDER_TOOLBARS = Size(780, 280, "wide")
SMALL_UNDER_TOOLBARS = Size(592, 280, "wide")
DESK = Size(1280, 720, "desk", "laptop")
TABLET = Size(820, 1180, "tall-tablet")
TABLET_SIDEWAYS = Size(1024, 700, "wide-tablet")
SIZES = (
    NARROW,
    UPRIGHT,
    SIDEWAYS,
    UNDER_TOOLBARS,
    SMALL_UNDER_TOOLBARS,
    TABLET,
    TABLET_SIDEWAYS,
    DESK,
)

_PAGE = """<!doctype html><html lang="en" data-ready><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Nine Cubes</title><style>{css}</style><div id="app"></div>
<div id="announcer" class="spoken" role="status" aria-live="polite"></div>"""
_SHOW = """markup => {
    document.getElementById("app").innerHTML = markup;
    document.querySelector("dialog.overlay")?.showModal();
    document.activeElement.blur();
    scrollTo(0, 0);
}"""


class Stills:
    """Keeps one page for each kind of device."""

    def __init__(self, browser):
        self._browser = browser
        self._pages = {}

    def page(
        self,
        size,
        language="en",
        *,
        scheme="light",
        text="100%",
        font="narrow",
        forced_colours=False,
    ):
        if size.device not in self._pages:
            page = self._browser.new_page(**DEVICES[size.device], reduced_motion="reduce")
            sheets = [STATIC / path for path in stylesheets()]
            css = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
            page.set_content(_PAGE.format(css=css))
            page.evaluate(font_script())
            page.evaluate("Promise.all([...document.fonts].map(face => face.load()))")
            self._pages[size.device] = page
        page = self._pages[size.device]
        page.set_viewport_size(size.viewport)
        page.emulate_media(
            color_scheme=scheme, forced_colors="active" if forced_colours else "none"
        )
        page.evaluate(
            """([language, text, font]) => {
                document.documentElement.lang = language;
                document.documentElement.style.fontSize = text;
                document.documentElement.style.setProperty("--test-font", font);
            }""",
            [language, text, FONTS[font]],
        )
        return page


def show(page, markup):
    page.evaluate(_SHOW, markup)
    return page


def measure(page, markups, check):
    """What the JavaScript function `check` returns for each markup, in one trip to the page."""
    return page.evaluate(f"all => all.map(one => (({_SHOW})(one), ({check})()))", markups)
