"""A tab of the game without a browser: the real loop, screens and jobs, on a fake world."""

import random
from datetime import UTC, datetime
from html.parser import HTMLParser

from game import Code, Move
from game.app.jobs import jobs
from game.app.loop import first_state, update
from game.app.render import render
from game.app.state import Action
from game.app.world import World
from game.core.model import CELLS, parts_of
from game.referee.library import Library
from game.referee.storage import MemoryStorage
from game.thinking import finish

CODE = "rgb/ygr/wro"
NOON = int(datetime(2026, 12, 20, 12, tzinfo=UTC).timestamp())
URL = "https://example.org/cubes/"
_PLACES = {"data-colour": "colour", "data-line": "line", "data-cell": "cell"}


class Parsed(HTMLParser):
    """The elements and the text of some markup."""

    def __init__(self, markup):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.texts.append(data)


class Visitor:
    def __init__(self, storage=None, seed=1, languages=("en",)):
        self.storage = storage or MemoryStorage()
        self.now, self.offset = NOON, 0
        self.world = World(
            Library(self.storage),
            lambda: self.now,
            lambda _: self.offset,
            random.Random(seed).randrange,
            URL,
            languages,
        )
        self.state = first_state(self.world)
        self.effects = []

    def send(self, name, value=""):
        """One action, with no time passing after it."""
        self.state = update(self.state, self.world, Action(name, value))
        self.effects += self.state.effects
        self.markup = render(self.state, self.world)
        return self

    def tap(self, name, value=""):
        """An action, and then a short wait."""
        self.send(name, value)
        return self.send("settled") if self.state.settling else self

    def work(self, most=200):
        """Run background jobs until there are none, or `most` have run."""
        for _ in range(most):
            job = next(jobs(self.state, self.world), None)
            if job is None:
                break
            self.send(job.action, finish(job.work()) if job.work else "")
        return self

    def reloaded(self, seed=2):
        """Another tab on the same storage, at the same entry of the history."""
        other = Visitor(self.storage, seed)
        other.now = self.now
        return other.tap("restore", [list(route) for route in self.state.trail])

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

    def start_match(self, code=CODE):
        return self.tap("pass-and-play").tap("confirm").hide(code).tap("confirm")

    def give_up(self):
        return self.tap("menu").tap("give-up").tap("confirm")

    @property
    def code(self):
        return self.state.playing.legs[-1].round.code

    @property
    def screen(self):
        return self.state.screen

    @property
    def text(self):
        return " ".join(Parsed(self.markup).texts)

    def last(self, effect):
        return [value for name, value in self.effects if name == effect][-1]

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
