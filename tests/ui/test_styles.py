"""A class that is renamed in the markup alone loses its styles without a sign."""

import re

from game.cli.files import STATIC


def read(pattern):
    return " ".join(path.read_text(encoding="utf-8") for path in STATIC.parent.glob(pattern))


def test_every_styled_class_is_in_the_markup():
    source = " ".join(map(read, ("game/**/*.py", "static/**/*.js", "index.html")))
    words = set(re.findall(r"[\w-]+", source.replace("_", "-")))
    prefixes = tuple(re.findall(r"([a-z]+-)\{", source))  # as in f"icon-{name}"
    css = re.sub(
        r"/\*.*?\*/", "", read("static/css/*.css") + read("game/features/*/*.css"), flags=re.DOTALL
    )
    styled = set(re.findall(r"\.([a-z][\w-]*)", " ".join(re.findall(r"([^{};]*)\{", css))))
    assert len(styled) > 100
    assert {name for name in styled - words if not name.startswith(prefixes)} == set()
