"""The player's choice of theme reaches every rule."""

from game.cli.build.lists import stylesheets
from game.cli.files import STATIC


def test_only_the_palette_asks_the_system_for_its_theme():
    """Others write `var(--light, a) var(--dark, b)`."""
    css = "".join((STATIC / path).read_text(encoding="utf-8") for path in stylesheets())
    assert css.count("prefers-color-scheme") == 1
