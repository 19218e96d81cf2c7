"""What the page shows before Python has started, made at build time by the live screens."""

from typing import Any

from game.features.home import MORE_MODES
from game.features.home.markup import home
from game.features.learn.markup import rules_screen
from game.ui.i18n import LANGUAGES, Words, words
from game.ui.widgets import page

_BOOT = "boot."


def _pages(t: Words) -> dict[str, Any]:
    boot = {key: text for key, text in t.messages.items() if key.startswith(_BOOT)}
    return {
        "home": page(t, home(t, MORE_MODES)),
        "rules": page(t, rules_screen(t)),
        "title": t("app.name"),
        "description": t("app.description"),
        "texts": {key.removeprefix(_BOOT): text for key, text in boot.items()},
    }


def pages() -> dict[str, dict[str, Any]]:
    """For each language: home, the rules, and the messages of the boot script."""
    return {language: _pages(words(language)) for language in LANGUAGES}
