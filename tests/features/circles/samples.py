"""Circles with made-up members and scores, for tests and benchmarks."""

from datetime import timedelta
from random import Random

from game.features.circles.link import CircleLink
from game.features.circles.membership import Membership, to_send
from game.features.circles.model import (
    KINDS,
    QUARTERS,
    Circle,
    Member,
    Score,
    Status,
    Try,
    monday_of,
)
from game.features.circles.record import CIRCLES, SCORES, years_of
from game.match.seats import Player
from game.storage.ids import new_identity
from tests.links.codecs import write_link

NAMES = [
    *("Ann", "Ben", "Maximilian", "Léa", "Noor", "Christopher"),
    *("Ümit", "Sofía", "Łucja", "Наталья", "Grandpa Joe", "Mum"),
]


def any_score(kind, rng):
    quarter = rng.randrange(QUARTERS)
    if rng.random() < 0.03:
        return Score(quarter, None)
    if kind == "code":
        return Score(quarter, rng.randint(-3, 7))
    return Score(quarter, rng.randrange(3), rng.randrange(40, 900))


def circle_of(names, first, days, seed=0, *, name="Family", identity="", share=1.0):
    """Its members played `share` of the dailies from `first` on. The first may be `identity`."""
    rng = Random(seed)
    marks = [new_identity(rng.randrange) for _ in names]
    marks[0], joined = identity or marks[0], (Status(1, monday_of(first), has_row=True),)
    members = [
        Member(Player(called, identity=marks[seat], renames=1), seat, joined)
        for seat, called in enumerate(names)
    ]
    scores = {
        Try(kind, mark, first + timedelta(number)): any_score(kind, rng)
        for mark in marks
        for kind in KINDS
        for number in range(days)
        if rng.random() < share
    }
    return Circle(new_identity(rng.randrange), name, tuple(members), scores)


def link_of(circle, today, kind="code"):
    return write_link(CircleLink(to_send(Membership(circle, today)), kind))


def store_circle(repository, circle):
    repository.put(CIRCLES, circle)
    for year in years_of(circle):
        repository.put(SCORES, year)


def fill_circles(repository, years, today, identity):
    """Three circles of 12, in which everybody has played both dailies on every day."""
    days = 365 * years
    for seed, name in enumerate(("Family", "Work", "Book club")):
        first = today - timedelta(days)
        store_circle(repository, circle_of(NAMES, first, days, seed, name=name, identity=identity))
