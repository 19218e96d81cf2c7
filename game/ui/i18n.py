"""The message catalogues: i18next JSON (v4) with flat keys, one file for each language."""

from __future__ import annotations

import json
import pkgutil
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache
from typing import Any, NamedTuple


class Language(NamedTuple):
    name: str  # in the language itself
    plural: Callable[[float], str]  # the CLDR plural category of a count


def _one_is_singular(count: float) -> str:
    return "one" if count == 1 else "other"


def _french(count: float) -> str:
    if count < 2:
        return "one"
    return "many" if count % 1_000_000 == 0 else "other"


LANGUAGES = {
    "en": Language("English", _one_is_singular),
    "fr": Language("Français", _french),
    "de": Language("Deutsch", _one_is_singular),
    "nl": Language("Nederlands", _one_is_singular),
}

PLACEHOLDER = re.compile(r"\{\{(\w+)(?:, ([\w, ]+))?\}\}")
_FIRST_RIGHT_TO_LEFT = "\u0590"


def choose_language(wanted: Iterable[str]) -> str:
    """The first language that we have among tags such as "fr-BE"."""
    codes = (tag.lower().partition("-")[0] for tag in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


class Words:
    """One language. Call it for a message: `t("move.question", colours="ogb", line="B")`.

    `count` picks the plural. `colour(s)` and `line` are given as letters and put into words:
    a placeholder may name the form that its sentence needs, and "or" for a list of choices, as
    in `{{colours, some, or}}`, which reads the keys "colour.r_some" and so on.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        catalogue = pkgutil.get_data("game.ui", f"locales/{language}.json")
        self.messages: dict[str, str] = json.loads(catalogue or b"")

    def optional(self, key: str) -> str:
        """A message that only some of a kind have, such as a mode's remark. Otherwise empty."""
        return self(key) if key in self.messages else ""

    def __call__(self, key: str, /, **facts: Any) -> str:
        if key not in self.messages and "count" in facts:
            key = f"{key}_{LANGUAGES[self.language].plural(abs(round(facts['count'], 1)))}"
        template = self.messages[key]
        if "{{" not in template:
            return template
        text = PLACEHOLDER.sub(lambda m: self._fill(m[1], m[2] or "", facts[m[1]]), template)
        opens_with_word = template.startswith(("{{colour", "{{line"))
        return text[:1].upper() + text[1:] if opens_with_word else text

    def number(self, value: float) -> str:
        """A number with this language's separators, to one decimal at most."""
        whole, _, tenth = f"{round(value, 1) + 0:,.1f}".partition(".")
        whole = whole.replace(",", self.messages["number.group"]).replace("-", "−")
        return whole if tenth == "0" else whole + self.messages["number.decimal"] + tenth

    def month(self, day: date) -> str:
        return self.messages["date.months"].split(",")[day.month - 1]

    def date(self, day: date) -> str:
        number = self.messages["date.first"] if day.day == 1 else str(day.day)
        return self("date.full", day=number, month=self.month(day), year=str(day.year))

    def join(self, items: Sequence[str], joint: str = "and") -> str:
        """Write a list out as "a, b and c", or with "or"."""
        if len(items) < 2:
            return "".join(items)
        return self(f"list.{joint}", first=", ".join(items[:-1]), last=items[-1])

    def _fill(self, name: str, formats: str, value: Any) -> str:
        kind = "colour" if name == "colours" else name
        if kind in ("colour", "line"):
            wanted = formats.split(", ")
            form = "".join(f"_{word}" for word in wanted if word not in ("", "or"))
            words = [self.messages[f"{kind}.{letter}{form}"] for letter in value]
            return self.join(words, "or" if "or" in wanted else "and")
        if not isinstance(value, str):
            return self.number(value)
        if name in ("name", "rival") and max(value, default="") >= _FIRST_RIGHT_TO_LEFT:
            return f"\u2068{value}\u2069"  # isolated, so that it cannot reorder the sentence
        return value


@cache
def words(language: str) -> Words:
    return Words(language)
