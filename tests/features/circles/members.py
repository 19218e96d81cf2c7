"""People with a browser each, who are in circles."""

from game.app.effects import Download
from game.features.backup.files import import_file
from tests.links.people import Person
from tests.samples import DAY
from tests.visitor import NOON, Parsed

MONDAY = NOON + DAY
PAR = 8


class Member(Person):
    """A browser with no name yet, on a Monday."""

    def __init__(self, seed, now=MONDAY, **more):
        super().__init__(seed=seed, **more)
        self.now = now

    def start(self, circle, name):
        self.tap("friends").tap("new-circle").type("circle", circle).type("name", name)
        return self.tap("confirm")

    def join(self, link, name):
        return self.open(link).type("name", name).tap("confirm")

    def daily(self, over_par):
        self.tap("home").tap("daily").play("A?roy")
        match = self.state.playing
        self.repository.save(match._replace(daily=match.daily._replace(par=PAR)), match)
        return self.tap("rules").tap("back").crack(PAR + over_par - 1)

    def circle(self, name="Family"):
        ids = [value for action, value in self.tap("friends").controls() if action == "circle"]
        return next(
            tab for each in ids if name in (tab := self.tap("friends").tap("circle", each)).text
        )

    def row(self, name):
        """Open the dialog of a row."""
        rows = (value for action, value in self.controls() if action == "member")
        return self.tap("member", dict(zip(self.names, rows, strict=True))[name])

    def claim(self, name):
        return self.row(name).tap("claim", self.state.dialog.identity).tap("confirm")

    def hide_row(self, name):
        return self.row(name).tap("hide", self.state.dialog.identity)

    def leave(self):
        return self.circle().tap("menu").tap("leave").tap("confirm")

    def take_backup(self, other):
        text = other.tap("export").last(Download).text
        other.tap("back")
        return self.tap("settings").send(import_file, text.encode()).work()

    @property
    def names(self):
        return [
            Parsed("<" + part).texts[0] for part in self.markup.split('<button class="member"')[1:]
        ]

    @property
    def table(self):
        return dict(zip(self.names, self.standings, strict=True))
