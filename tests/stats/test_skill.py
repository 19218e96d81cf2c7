from typing import get_args

import pytest

from game.ai.advice import Mistake
from game.features.record.skill import cache_skills, load_skills
from game.match.table import PastRound
from game.modes import SOLO
from game.stats.skill import RECENT, Skill, form, key_of
from game.storage import checksum
from tests.repositories import open_repository
from tests.samples import DAY, NOW, solo
from tests.storage.faults import FaultyStorage


def rounds(count):
    """Newest first."""
    return [PastRound(f"m{n}", 0, SOLO, 0, "", NOW - n * DAY, 9, None, False) for n in range(count)]


def form_of(*skills, waiting=0):
    counted = rounds(len(skills) + waiting)
    return form(counted, dict(zip(map(key_of, counted), skills, strict=False)))


def losing(*points, waiting=0):
    return form_of(*map(Skill, points), waiting=waiting)


@pytest.mark.parametrize(
    ("lost", "title"), [(0, "legend"), (1, "ace"), (2, "detective"), (2.5, "sleuth"), (9, "rookie")]
)
def test_a_title_takes_five_rounds(lost, title):
    assert (losing(*[lost] * 4).title, losing(*[lost] * 5).title) == ("", title)


def test_no_title_is_given_while_recent_rounds_are_still_to_be_worked_out():
    assert losing(waiting=3) is None
    assert (losing(*[0] * 6, waiting=1).title, losing(*[0] * RECENT, waiting=1).title) == (
        "",
        "legend",
    )


def test_only_recent_rounds_make_the_headline_and_all_make_the_trend():
    found = losing(*[1] * RECENT, *[3] * 70)
    assert (found.rounds, found.lost, found.before, found.change) == (RECENT, 1, 3, "better")
    assert (len(found.trend), found.trend[0], found.trend[-1]) == (30, 3, 1)


def test_a_change_within_chance_is_not_called_one():
    assert losing(*[0, 4] * 10, *[0.5, 4.5] * 10).change == "steady"
    assert losing(*[2, 2.5] * 10, *[1.5, 2] * 10).change == "worse"
    assert losing(*[1] * (RECENT + 4)).before is None


def test_the_commonest_mistake_comes_with_its_latest_examples():
    early, weak = Skill(1, "too-early", 4), Skill(3, "weak-bet", 7)
    found = form_of(weak, None, early, Skill(0), *[early] * 3)
    assert (found.mistake, found.mistakes, found.rounds) == ("too-early", 4, 6)
    assert [(past.match_id, turn) for past, turn in found.drills] == [
        ("m2", 4),
        ("m4", 4),
        ("m5", 4),
    ]


def test_what_an_earlier_review_worked_out_is_not_believed():
    repository, (past,) = open_repository(FaultyStorage()), rounds(1)
    released = {"lessons": ["", *get_args(Mistake)], "of": {key_of(past): "3 2 3"}}
    repository.cache("skill:1", checksum.encode(released))
    assert repository.caches("skill:") and load_skills(repository) == {}


def test_skills_are_kept_and_give_way_when_a_move_needs_their_room():
    storage, skills = FaultyStorage(), dict.fromkeys(rounds(70), Skill(1.5, "ruled-out", 3))
    repository = open_repository(storage)
    for past, skill in skills.items():
        cache_skills(repository, {past: skill})
    assert load_skills(open_repository(storage)) == {key_of(p): s for p, s in skills.items()}
    storage.room = storage.size
    repository.save(solo())
    assert (repository.can_save, load_skills(repository)) == (True, {})
