"""Circles with made-up members and scores, for tests and benchmarks."""

from datetime import timedelta
from random import Random

from game.match.circle import KINDS, QUARTERS, Circle, Member, Score, Try, monday_of
from game.storage.circles import CIRCLES, SCORES, years_of
from game.storage.identities import new_identity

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
    members = [
        Member(new_identity(rng.randrange), monday_of(first), seat, name=called, renames=1)
        for seat, called in enumerate(names)
    ]
    members[0] = members[0]._replace(identity=identity or members[0].identity)
    scores = {
        Try(kind, member.identity, first + timedelta(number)): any_score(kind, rng)
        for member in members
        for kind in KINDS
        for number in range(days)
        if rng.random() < share
    }
    return Circle(new_identity(rng.randrange), name, tuple(members), scores)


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
