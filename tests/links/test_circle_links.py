"""A circle's link: what it holds, how long it is, and that links merge in any order."""

from collections import Counter
from datetime import date, timedelta
from functools import reduce
from random import Random

import pytest

from game.links import chat, circles, codec, finding
from game.links.circles import Membership
from game.links.envelope import Envelope
from game.links.packing import ALPHABET
from game.match.circle import KINDS, WEEK, Circle, Score, Try, merged, monday_of, people
from game.match.week import week_of
from game.slices import finish
from game.storage.circles import CIRCLES, SCORES, years_of
from game.storage.identities import new_identity
from game.storage.settings import Settings
from tests.circles import NAMES, any_score, circle_of
from tests.storage.faults import fixture, mutated_text

SITE = "https://somebody-or-other.github.io/nine-cubes/#"
MONDAY = date(2026, 12, 28)
SAMPLE = fixture("circle-link.txt").strip()


def link_of(circle, today):
    return codec.write(circles.to_send(Membership(circle, None, frozenset(), today)))


def opened(text):
    (circle,) = finish(chat.read(text)).circles
    return circle


def test_the_sample_reads_as_it_was_sent():
    circle = opened(SAMPLE)
    week = week_of(circle, "code", MONDAY, MONDAY + timedelta(2))
    assert (circle.name, codec.write(circle)) == ("Family", SAMPLE)
    assert [(row.person.name, row.total) for row in week.standings] == [
        ("Ann", 6),
        ("Léa 🎲", 9),
        ("Ben", 10),
    ]


@pytest.mark.parametrize("names", [NAMES, *([letter * 16] * 12 for letter in "aЖ語🎲")])
def test_twelve_members_and_two_full_weeks_fit(names):
    circle = circle_of(names, MONDAY, 14, name=(names[0] * 24)[:24])
    slow = {key: Score(203, 2, 3599 * (key.kind == "puzzle")) for key in circle.scores}
    link = link_of(circle._replace(scores=slow), MONDAY + timedelta(13))
    assert len(SITE + link) < 1900
    assert opened(link) == circle._replace(scores=slow)


def test_a_link_holds_last_week_this_week_and_what_has_begun_elsewhere():
    circle, sunday = circle_of(NAMES[:2], MONDAY, 40), MONDAY + timedelta(20)
    days = {key.day for key in opened(link_of(circle, sunday)).scores}
    assert (min(days), max(days), len(days)) == (MONDAY + WEEK, sunday + timedelta(2), 16)


def test_somebody_who_left_is_in_no_link_once_their_last_week_is_out_of_it():
    circle = circle_of(["Ann", "Ben"], MONDAY, 21)
    ben = circle.members[1].identity
    gone = circles.left(circle, Settings(identities=(ben,)), MONDAY + timedelta(9))
    soon, later = (opened(link_of(gone, MONDAY + timedelta(days))) for days in (10, 15))
    assert {monday_of(key.day) for key in soon.scores if key.identity == ben} == {MONDAY}
    assert [member.name for member in later.members] == ["Ann", ""]
    assert ben not in {key.identity for key in later.scores}
    assert people(merged(later, circle))[1].until == MONDAY + WEEK


def chat_of(rng):
    """The links of three weeks in which browsers in several time zones do all they can."""
    browsers = [Settings(identities=(new_identity(rng.randrange),)) for _ in range(6)]
    ahead = {browser: timedelta(rng.randint(-1, 1)) for browser in browsers}
    first = circles.joined(Circle("family00", "Family"), browsers[0], "Ann", MONDAY)
    links, held = [link_of(first, MONDAY)], {}
    for step in range(80):
        me = rng.choice(browsers)
        today, identity = MONDAY + timedelta(step // 4) + ahead[me], me.identities[0]
        circle = opened(rng.choice(links[-6:]))
        circle = merged(held.get(me, circle), circle)
        change = rng.randrange(12) if me in held else 0
        if change == 0:
            circle = circles.joined(circle, me, rng.choice(NAMES), today)
        elif change == 1:
            circle = circles.left(circle, me, today)
        elif change == 2:
            circle = circles.claimed(circle, me, rng.choice(circle.members).identity, today)
        elif change == 3:
            circle = circles.separated(circle, me)
        elif change == 4:
            circle = circles.renamed(circle, me, rng.choice(NAMES))
        played = {Try(kind, identity, today): any_score(kind, rng) for kind in KINDS}
        held[me] = merged(circle, circle._replace(scores=played))
        links.append(link_of(held[me], today))
    return links


@pytest.mark.parametrize("seed", range(6))
def test_links_merge_to_the_same_table_in_any_order_any_number_of_times(seed):
    rng = Random(seed)
    told = list(map(opened, chat_of(rng)))
    whole = reduce(merged, told)
    for _ in range(3):
        shuffled = told + rng.choices(told, k=20)
        rng.shuffle(shuffled)
        halves = reduce(merged, shuffled[:30]), reduce(merged, shuffled[30:])
        assert merged(*halves) == merged(*halves[::-1]) == whole
    stored = {}
    for circle in shuffled[::5] + told[::-1]:
        for kind, part in ((CIRCLES, circle), *((SCORES, year) for year in years_of(circle))):
            part = kind.read(kind.write(part))
            stored[part.id] = kind.merge(stored.get(part.id, part), part)
    assert stored.pop(whole.id) == whole._replace(scores={})
    assert {k: s for y in stored.values() for k, s in y.scores(y.mondays).items()} == whole.scores
    for kind in KINDS:
        tables = (week_of(whole, kind, MONDAY + WEEK, MONDAY + timedelta(n)) for n in (8, 9, 10))
        assert len({tuple((r.person, r.place) for r in week.standings) for week in tables}) == 1


def test_the_newest_link_is_enough():
    circle, today = circle_of(NAMES, MONDAY, 18, share=0.7), MONDAY + timedelta(17)
    told = opened(link_of(circle, today))
    for kind in KINDS:
        for monday in (MONDAY + WEEK, MONDAY + 2 * WEEK):
            assert week_of(told, kind, monday, today) == week_of(circle, kind, monday, today)


def test_an_altered_link_with_a_fresh_check_is_refused_or_can_be_stored_and_sent():
    rng, outcomes, (whole,) = Random(2), Counter(), finding.find(SAMPLE)
    for _ in range(1500):
        found = finish(chat.read(str(Envelope(3, mutated_text(whole.body, rng, ALPHABET)))))
        outcomes[bool(found.circles)] += 1
        for circle in found.circles:
            assert CIRCLES.read(CIRCLES.write(circle)).members == circle.members
            assert all(SCORES.read(SCORES.write(year)) == year for year in years_of(circle))
            assert opened(link_of(circle, MONDAY)).id == circle.id
    assert outcomes.keys() == {True, False}
