"""People with a browser each, who play by link."""

from dataclasses import replace
from random import Random
from zlib import crc32

from game.app.effects import Share
from game.app.sharing import finish_sending
from game.core.round import Round
from game.features.circles.link import CircleLink
from game.features.duels.link import DuelLink
from game.features.groups.model import Group, entry_of
from game.links.subjects import Subject
from game.match.seats import Player
from game.modes import GROUP
from game.storage.ids import new_identity
from tests.links.codecs import links_in, read_chat
from tests.samples import NOW, SHEET, moves_for
from tests.visitor import CODE, Parsed, Visitor

OTHER = "wwb/oyo/grr"
SUBJECT = Subject(GROUP, "k3x9q2m7ab", SHEET)


class Person(Visitor):
    def __init__(self, name="", seed=None, **more):
        super().__init__(seed=crc32(name.encode()) if seed is None else seed, **more)
        if name:
            self.tap("settings").type("name", name).tap("back")

    @property
    def link(self):
        return [field["value"] for field in Parsed(self.markup).elements if "data-link" in field][
            -1
        ]

    @property
    def points(self):
        """The table's rows."""
        return [
            row["data-standing"] for row in Parsed(self.markup).elements if "data-standing" in row
        ]

    @property
    def actions(self):
        return {action for action, _ in self.controls()}

    def open(self, link):
        return self.open_link(link.rpartition("#")[2]).read()

    def paste(self, text):
        return self.tap("ask-link").type("pasted", text).tap("confirm").read()

    def read(self):
        return self.work(1)._settle() if self.state.front == "reading" else self

    def post(self, action="confirm"):
        """Send what the screen offers, and have it go out."""
        share = self.tap(action).last(Share)
        self.send(finish_sending, share.then)
        return share.text

    def crack(self, cost):
        """Solve the open round, a minute later."""
        self.now += 60
        if self.screen != "decode":
            self.tap("confirm")
        return self.solve(cost)

    def challenge(self, code=CODE):
        return self.tap("home").tap("challenge").hide(code).post()

    def reply(self, challenge, cost=3, code=OTHER):
        return self.open(challenge).crack(cost).tap("confirm").hide(code).post()

    def result(self, reply, cost=2):
        return self.open(reply).crack(cost).post("share-link")

    def beat(self, link, cost):
        return self.open(link).crack(cost).post("share-result")

    def duels(self):
        """The record: each finished duel's rival, this player's points, and the rival's."""
        return sorted(
            (match.players[1].name, *(r.score for r in sorted(match.rounds, key=lambda r: r.seat)))
            for match in self.world.reader.summaries()
            if match.mode.by_link and len(match.rounds) == 2
        )


def decoded(text):
    """The one link in a text."""
    found = read_chat(text)
    (link,) = (
        *links_in(found, DuelLink, Group),
        *(link.circle for link in links_in(found, CircleLink)),
    )
    return link


def entry(name, score, seed=0, subject=SUBJECT):
    rng = Random(f"{name}{seed}")
    played = Round.of(subject.code, moves_for(subject.code, rng, score))
    player = Player(name, identity=new_identity(rng.randrange), renames=len(name))
    return entry_of(subject, player, replace(played, ended=NOW + rng.randrange(86400)))


def group_of(names, scores=range(8, 15), subject=SUBJECT):
    entries = (entry(name, scores[at % len(scores)], at, subject) for at, name in enumerate(names))
    return Group(subject).with_entries(*entries)
