"""A tab of the game without a browser: the real loop, screens and jobs, on a fake world."""

import random
import re
from datetime import UTC, datetime
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser

from game import Code, Move
from game.app.loop import App
from game.app.navigation import resize, restore, type_text
from game.app.world import Abilities, World
from game.core.model import CELLS, parts_of
from game.features.friends import open_link
from game.slices import finish
from game.storage.backend import MemoryStorage
from tests.repositories import open_repository

CODE = "rgb/ygr/wro"
NOON = int(datetime(2026, 12, 20, 12, tzinfo=UTC).timestamp())
URL = "https://example.org/cubes/"
_PLACES = {"data-colour": "colour", "data-line": "line", "data-cell": "cell"}


class _Tag(HTMLParser):
    element = None

    def handle_starttag(self, tag, attrs):
        self.element = {"tag": tag, **dict(attrs)}


@lru_cache(maxsize=20_000)
def _element(tag):
    """Parsing is slow, and the next screen has mostly the same tags."""
    parser = _Tag()
    parser.feed(tag)
    return parser.element


class Parsed:
    """The elements and the text of some markup."""

    def __init__(self, markup):
        parts = re.split("(<[^>]*>)", markup)
        self.elements = [element for element in map(_element, parts[1::2]) if element]
        self.texts = [unescape(text) for text in parts[::2] if text]


class Visitor:
    def __init__(self, storage=None, seed=1, languages=("en",), now=NOON):
        self.storage = storage or MemoryStorage()
        self.now, self.offset = now, 0
        self.abilities, self.in_view = Abilities(), True
        self.repository = open_repository(self.storage)
        self.world = World(
            self.repository,
            lambda: self.now,
            lambda _: self.offset,
            random.Random(seed).randrange,
            URL,
            languages,
            lambda: self.abilities,
            lambda: self.in_view,
        )
        self.app = App(self.world, self.repository)
        self.effects = []
        self._show([])

    def _show(self, effects):
        self.effects += effects
        self.markup = self.app.render()
        return self

    def _settle(self):
        self.app.guard.release()
        return self

    def press(self, action, value=""):
        """Use a control, with no time passing after it."""
        return self._show(self.app.press(action, value))

    def tap(self, action, value=""):
        """Use a control, and then wait a moment."""
        return self.press(action, value)._settle()

    def key(self, action, value=""):
        """A shortcut, which some pages ignore."""
        return self.tap(action, value) if self.app.accepts(action) else self

    def send(self, action, *values):
        """An action from the browser, and then a moment's wait."""
        return self._show(self.app.send(action, *values))._settle()

    def type(self, field, text):
        return self.send(type_text, field, text)

    def resize(self, layout):
        return self.send(resize, layout)

    def open_link(self, fragment):
        return self.send(open_link, fragment)

    def work(self, most=200):
        """Run background jobs until there are none, or `most` have run."""
        for _ in range(most):
            job = next(self.app.jobs(), None)
            if job is None:
                break
            before = self.state
            self._show(self.app.finish(job, finish(job.work())))
            if job.delay and self.state == before:  # a clock, for which no time passes here
                break
        return self._settle()

    def reloaded(self, seed=2):
        """Another tab on the same storage, at the same entry of the history."""
        other = Visitor(self.storage, seed)
        other.now = self.now
        return other.send(restore, self.state.trail)

    def compose(self, *moves):
        for move in moves:
            place, colours = parts_of(Move.parse(move))
            for colour in colours:
                self.tap("colour", colour)
            self.tap("line" if "?" in move else "cell", place)
        return self

    def play(self, *moves):
        for move in moves:
            self.compose(move).tap("confirm")
        return self

    def hide(self, code=CODE):
        for cell in CELLS:
            self.tap("colour", Code.parse(code).at(cell)).tap("cell", cell)
        return self.tap("confirm")

    def solve(self, cost=0):
        """Spend `cost` points, then place the tiles by peeking under the lid."""
        self.play(*["A?roy"] * cost)
        found = self.state.view.board.found
        rest = [f"{cell}={self.code.at(cell)}" for cell in CELLS if cell not in found]
        return self.compose(*rest).tap("confirm")

    def helping(self, seat, head_start=0, shown=0, coach=False):
        """On setup."""
        self.tap("handicap", str(seat)).tap("head-start", str(head_start)).tap("shown", str(shown))
        return (self.tap("setup-coach") if coach else self).tap("confirm")

    def start_match(self, code=CODE):
        return self.tap("pass-and-play").tap("confirm").hide(code).tap("confirm")

    def leave_round(self):
        """Tap through a round's result. The last round of a game has none."""
        return self.tap("confirm") if self.screen == "round-over" else self

    def give_up(self):
        return self.tap("menu").tap("give-up").tap("confirm")

    @property
    def state(self):
        return self.app.state

    @property
    def code(self):
        return self.state.playing.round.code

    @property
    def screen(self):
        return self.state.screen

    @property
    def text(self):
        return " ".join(Parsed(self.markup).texts)

    @property
    def link(self):
        """The one that the screen offers to send."""
        return next(each["value"] for each in Parsed(self.markup).elements if "data-link" in each)

    @property
    def standings(self):
        elements = Parsed(self.markup).elements
        return [row["data-standing"] or "" for row in elements if "data-standing" in row]

    def last(self, kind):
        """The latest effect of a kind."""
        return [effect for effect in self.effects if isinstance(effect, kind)][-1]

    def controls(self):
        """The action of each control that takes taps now."""
        markup = self.markup.partition('class="overlay"')[2] or self.markup
        return [
            (element["data-action"], element.get("data-value", ""))
            if "data-action" in element
            else next((name, element[key]) for key, name in _PLACES.items() if key in element)
            for element in Parsed(markup).elements
            if element.keys() & {"data-action", *_PLACES} and "aria-disabled" not in element
        ]
