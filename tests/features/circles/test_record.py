"""A circle's stored form."""

import json
import random
from collections import Counter
from datetime import date, timedelta

from game.features.circles import storing
from game.features.circles.membership import link_weeks
from game.features.circles.model import KINDS, Score, Try, merge
from game.features.circles.record import CIRCLES, SCORES, years_of
from game.storage import checksum
from game.storage.backend import MemoryStorage
from game.storage.fields import Unreadable
from game.storage.settings import Settings
from tests.features.circles.samples import fill_circles, link_of
from tests.links.people import decoded
from tests.repositories import open_repository
from tests.storage.faults import fixture, mutated_json

MEMBERS, YEAR = fixture("circle.txt").splitlines()
SENT = decoded(fixture("circle-link.txt"))
MEMBERS_4 = fixture("circle-4.txt").strip()
TODAY = date(2026, 12, 30)


def test_the_samples_are_the_sample_links_circles():
    year = SCORES.read(YEAR)
    assert CIRCLES.read(MEMBERS)._replace(scores=year.scores(year.mondays)) == SENT
    assert [*map(SCORES.write, years_of(SENT))] == [YEAR]
    sent = decoded(fixture("circle-link-4.txt"))._replace(scores={})
    assert (CIRCLES.read(MEMBERS_4), CIRCLES.write(sent)) == (sent, MEMBERS_4)


def test_a_year_of_three_circles_of_twelve_takes_under_100_000_characters():
    storage = MemoryStorage()
    fill_circles(open_repository(storage), 1, date(2028, 1, 4), "k3x9q2m7")
    assert sum(len(key + value) for key, value in storage.items.items()) < 100_000


def test_an_altered_line_with_a_fresh_checksum_is_refused_or_can_be_shown_and_sent():
    rng, outcomes = random.Random(4), Counter()
    for kind, line in [(CIRCLES, MEMBERS), (CIRCLES, MEMBERS_4), (SCORES, YEAR)] * 300:
        fields = {k: v for k, v in checksum.verify(line).items() if k not in ("v", "sum")}
        try:
            altered = kind.read(checksum.encode(mutated_json(fields, rng), json.loads(line)["v"]))
        except Unreadable:
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        repository = open_repository(MemoryStorage())
        repository.put(kind, altered)
        repository.put(CIRCLES, CIRCLES.read(MEMBERS))
        weeks = link_weeks(TODAY)
        for circle in storing.list_circles(repository):
            member = storing.load_membership(repository, Settings(), circle, TODAY, weeks)
            assert member.shown.monday == weeks[1]
            assert decoded(link_of(member.circle, TODAY)).id == circle.id
    assert outcomes.keys() == {"read", "refused"}


def test_two_copies_of_a_year_merge_as_their_scores_do():
    rng = random.Random(1)
    tries = [
        Try(kind, who, date(2026, 1, 1) + timedelta(offset))
        for kind in KINDS
        for who in ("k3x9q2m7", "a1b2c3d4")
        for offset in (0, 1, 2, 200, 364)
    ]

    def copy():
        chosen = rng.sample(tries, rng.randint(1, len(tries)))
        scores = {key: Score(rng.choice([0, 52]), rng.choice([None, 1, 2])) for key in chosen}
        return SENT._replace(scores=scores)

    for _ in range(50):
        first, second = copy(), copy()
        merged = SCORES.merge(*years_of(first), *years_of(second))
        assert [merged] == years_of(merge(first, second))
