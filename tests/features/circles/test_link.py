"""A circle's link: what it holds, how long it is, and that links merge in any order."""

import json
from collections import Counter
from datetime import date, timedelta
from functools import reduce
from random import Random

import pytest

from game.features.circles import storing
from game.features.circles.link import CircleLink
from game.features.circles.membership import link_weeks
from game.features.circles.model import KINDS, WEEK, Member, Score, Status, Try, merge, monday_of
from game.features.circles.record import CIRCLES, SCORES, years_of
from game.features.circles.week import week_of
from game.links import finding
from game.links.envelope import Envelope
from game.links.packing import ALPHABET
from game.match.seats import Player
from game.storage.backend import MemoryStorage
from game.storage.ids import new_identity
from tests.features.circles.samples import NAMES, any_score, circle_of, link_of
from tests.links.codecs import links_in, read_chat, write_link
from tests.repositories import open_repository
from tests.storage.faults import fixture, mutated_text

SITE = "https://somebody-or-other.github.io/nine-cubes/#"
MONDAY = date(2026, 12, 28)
SAMPLE = fixture("circle-link-4.txt").strip()


def opened(text):
    (link,) = links_in(read_chat(text), CircleLink)
    return link.circle


def totals(circle, monday, today):
    return [
        [row.player.name, row.total] for row in week_of(circle, "code", monday, today).standings
    ]


def test_the_sample_of_format_3_reads_as_it_was_sent():
    circle = opened(fixture("circle-link.txt"))
    expected = [["Ann", 6], ["Léa 🎲", 9], ["Ben", 10]]
    assert (circle.name, totals(circle, MONDAY, MONDAY + timedelta(2))) == ("Family", expected)


def test_claims_and_leavers_of_format_3_give_the_tables_that_they_gave():
    sample = json.loads(fixture("circle-3-claims.json"))
    today, reader = (
        date.fromisoformat(sample["today"]),
        open_repository(MemoryStorage(sample["storage"])),
    )
    (stored,), weeks = storing.list_circles(reader), link_weeks(today)
    held = storing.load_membership(reader, reader.settings(), stored, today, weeks).circle
    for circle in (held, opened(sample["link"]), opened(link_of(held, today))):
        tables = {day: totals(circle, date.fromisoformat(day), today) for day in sample["tables"]}
        assert tables == sample["tables"]


def test_the_sample_of_format_4_is_what_would_be_written():
    (link,) = links_in(read_chat(SAMPLE), CircleLink)
    assert (link.kind, link.circle.began, write_link(link)) == ("puzzle", MONDAY, SAMPLE)
    assert [name for name, _ in totals(link.circle, MONDAY, MONDAY)] == ["Ann", "Ben"]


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
    ben = circle.members[1].player.identity
    gone = circle.with_members(circle.members[1]._replace(statuses=(Status(2, MONDAY + WEEK),)))
    gone = gone._replace(
        scores={k: s for k, s in gone.scores.items() if k.identity != ben or k.day < MONDAY + WEEK}
    )
    soon, later = (opened(link_of(gone, MONDAY + timedelta(days))) for days in (10, 15))
    assert {monday_of(key.day) for key in soon.scores if key.identity == ben} == {MONDAY}
    assert [member.player.name for member in later.members] == ["Ann", ""]
    assert ben not in {key.identity for key in later.scores}
    assert [name for name, _ in totals(merge(later, circle), MONDAY + WEEK, MONDAY + WEEK)] == [
        "Ann"
    ]


def test_one_persons_many_browsers_push_nobody_out_of_a_link():
    circle = circle_of(["Ann", "Ben"], MONDAY, 1)
    ann, ben = circle.members
    claim = Status(1, MONDAY, same_as=ann.player.identity, claimed=MONDAY)
    browsers = (Member(Player(identity=f"{n:08}"), 0, (claim,)) for n in range(100))
    assert ben in opened(link_of(circle.with_members(*browsers), MONDAY)).members


def chat_of(rng):
    """The links of three weeks in which browsers in several time zones do all they can."""
    browsers = [new_identity(rng.randrange) for _ in range(6)]
    ahead = {browser: timedelta(rng.randint(-1, 1)) for browser in browsers}
    links, held = [link_of(circle_of(["Ann"], MONDAY, 0, identity=browsers[0]), MONDAY)], {}
    for step in range(80):
        me = rng.choice(browsers)
        today, circle = MONDAY + timedelta(step // 4) + ahead[me], opened(rng.choice(links[-6:]))
        circle = merge(held.get(me, circle), circle)
        if me not in held or rng.random() < 0.4:  # a count may repeat, as on two devices
            same_as, refused = rng.choice([*browsers, *[""] * 12]), tuple(rng.sample(browsers, 1))
            claim = same_as, today if same_as else date.min, refused
            status = Status(step // 9, monday_of(today), rng.random() < 0.8, *claim)
            player = Player(rng.choice(NAMES), identity=me, renames=step // 9)
            circle = circle.with_members(Member(player, len(circle.members), (status,)))
        played = {Try(kind, me, today): any_score(kind, rng) for kind in KINDS}
        held[me] = merge(circle, circle._replace(scores=played))
        links.append(link_of(held[me], today))
    return links


@pytest.mark.parametrize("seed", range(6))
def test_links_merge_to_the_same_table_in_any_order_any_number_of_times(seed):
    rng = Random(seed)
    told = list(map(opened, chat_of(rng)))
    whole = reduce(merge, told)
    for _ in range(3):
        shuffled = told + rng.choices(told, k=20)
        rng.shuffle(shuffled)
        halves = reduce(merge, shuffled[:30]), reduce(merge, shuffled[30:])
        assert merge(*halves) == merge(*halves[::-1]) == whole
    stored = {}
    for circle in shuffled[::5] + told[::-1]:
        for kind, part in ((CIRCLES, circle), *((SCORES, year) for year in years_of(circle))):
            part = kind.read(kind.write(part))
            stored[part.id] = kind.merge(stored.get(part.id, part), part)
    assert stored.pop(whole.id) == whole._replace(scores={})
    assert {k: s for y in stored.values() for k, s in y.scores(y.mondays).items()} == whole.scores
    for kind in KINDS:
        tables = (week_of(whole, kind, MONDAY + WEEK, MONDAY + timedelta(n)) for n in (14, 15, 16))
        assert len({tuple((r.player, r.place) for r in week.standings) for week in tables}) == 1


def test_the_newest_link_is_enough():
    circle, today = circle_of(NAMES, MONDAY, 18, share=0.7), MONDAY + timedelta(17)
    told = opened(link_of(circle, today))
    for kind in KINDS:
        for monday in (MONDAY + WEEK, MONDAY + 2 * WEEK):
            assert week_of(told, kind, monday, today) == week_of(circle, kind, monday, today)


def test_an_altered_link_with_a_fresh_check_is_refused_or_can_be_stored_and_sent():
    rng, outcomes = Random(2), Counter()
    for version, body in [*finding.find(SAMPLE), *finding.find(fixture("circle-link.txt"))] * 900:
        found = read_chat(str(Envelope(version, mutated_text(body, rng, ALPHABET))))
        outcomes[bool(links_in(found, CircleLink))] += 1
        for circle, _ in links_in(found, CircleLink):
            assert CIRCLES.read(CIRCLES.write(circle)).members == circle.members
            assert all(SCORES.read(SCORES.write(year)) == year for year in years_of(circle))
            assert opened(link_of(circle, MONDAY)).id == circle.id
    assert outcomes.keys() == {True, False}
