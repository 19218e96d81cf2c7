"""A circle's table."""

from datetime import date, timedelta

from game.features.circles.model import (
    MEMBER_LIMIT,
    WEEK,
    Circle,
    Member,
    Score,
    Status,
    Try,
    first_try,
)
from game.features.circles.week import week_of
from game.match.seats import Player

MONDAY = date(2027, 1, 4)
MISSED = object()


def day(number):
    return MONDAY + timedelta(number)


def member(name, seat=0, revision=1, monday=MONDAY, has_row=True, **more):
    return Member(Player(name, identity=name), seat, (Status(revision, monday, has_row, **more),))


def circle(kind, **rows):
    """Each row lists a cost, or a cost and seconds, for each day."""
    members = (member(name, seat) for seat, name in enumerate(rows))
    scores = {
        Try(kind, name, day(number)): Score(50, *(cost if type(cost) is tuple else [cost]))
        for name, costs in rows.items()
        for number, cost in enumerate(costs)
        if cost is not MISSED
    }
    return Circle("family00", "Family", tuple(members), scores)


def table(played, kind, today, monday=MONDAY):
    week = week_of(played, kind, monday, today)
    return [(row.place, row.player.name, row.total) for row in week.standings]


def test_a_code_counts_its_points_over_par_and_at_most_five():
    played = circle("code", Ann=[9, -2, 0], Ben=[MISSED, None, 1], Cat=[1, 1, 1])
    assert table(played, "code", day(2)) == [(1, "Ann", 3), (1, "Cat", 3), (3, "Ben", 11)]
    assert table(played, "code", day(9))[0] == (1, "Ann", 23)


def test_a_puzzle_earns_stars_and_time_breaks_a_tie():
    played = circle("puzzle", Ann=[(0, 90), (2, 90)], Ben=[(1, 60), (1, 60)], Cat=[None, (0, 5)])
    assert table(played, "puzzle", day(1)) == [(1, "Ben", 4), (2, "Ann", 4), (3, "Cat", 3)]


def test_nobody_leads_by_not_having_played_and_the_clock_changes_no_margin():
    played = circle("code", Ann=[0, 2], Ben=[0])
    for today in (0, 1, 2):
        assert table(played, "code", day(today)) == [(1, "Ann", 2), (2, "Ben", 5)]
    assert table(played, "code", day(3)) == [(1, "Ann", 7), (2, "Ben", 10)]


def test_a_week_has_a_winner_only_if_two_have_played():
    alone, both = circle("code", Ann=[0], Ben=[]), circle("code", Ann=[0], Ben=[1])
    assert week_of(alone, "code", MONDAY, day(10)).leaders == []
    assert [row.player.name for row in week_of(both, "code", MONDAY, day(10)).leaders] == ["Ann"]


def test_joining_and_leaving_do_not_change_earlier_weeks():
    played = circle("code", Ann=[0], Ben=[1]).with_members(
        member("Ann", 0, 2, MONDAY + WEEK, has_row=False), member("Cat", 2, 1, day(7))
    )
    assert [name for _, name, _ in table(played, "code", day(8))] == ["Ann", "Ben"]
    assert [name for _, name, _ in table(played, "code", day(8), day(7))] == ["Ben", "Cat"]


def test_a_claim_of_format_3_has_no_day_and_counts_the_first_try_of_each():
    played = circle("code", Ann=[3, MISSED], Ben=[1, 1], Annie=[MISSED, 0])
    played.scores[Try("code", "Annie", MONDAY)] = Score(49, 4)
    played = played.with_members(member("Annie", 2, 2, same_as="Ann"))
    assert table(played, "code", day(1)) == [(1, "Ben", 2), (2, "Ann", 4)]
    assert first_try([Score(7, -9), Score(7, 2)]) == Score(7, 2)


def test_a_claim_counts_from_its_day_and_replaces_no_score_of_the_owners():
    played = circle("code", Ann=[MISSED, MISSED, 3], Dev=[0, 1, -9])
    played.scores[Try("code", "Dev", day(2))] = Score(1, -9)
    played = played.with_members(member("Dev", 1, 2, same_as="Ann", claimed=day(1)))
    assert table(played, "code", day(2)) == [(1, "Ann", 5 + 3 + 1)]


def test_rows_that_claim_each_other_are_one():
    claims = {"Ann": "Cat", "Ben": "Ann", "Cat": "Ben"}
    members = (member(name, same_as=other) for name, other in claims.items())
    assert len(table(Circle("family00").with_members(*members), "code", MONDAY)) == 1


def test_those_who_take_the_last_place_at_once_all_stay():
    played = circle("code", **{f"n{seat}": [0] for seat in range(MEMBER_LIMIT + 2)})
    assert len(table(played, "code", MONDAY)) == MEMBER_LIMIT + 2


def test_days_before_the_circle_began_do_not_count():
    played = circle("code", Ann=[*[MISSED] * 6, 1], Ben=[0])._replace(began=day(6))
    assert table(played, "code", day(6)) == [(1, "Ann", 1), (2, "Ben", 5)]


def test_a_week_waits_two_days_for_sunday_unless_a_later_score_shows_that_it_was_missed():
    played = circle("code", Ann=[0] * 7, Ben=[0] * 6, Cat=[*[0] * 6, MISSED, 0])
    weeks = [week_of(played, "code", MONDAY, day(number)) for number in (6, 7, 8, 9)]
    assert [week.is_final for week in weeks] == [False, False, False, True]
    assert [row.player.name for row in weeks[1].standings if row.awaited] == ["Ben"]
    assert week_of(played, "code", MONDAY, day(7), me="Ben").is_final
    laptop = played.with_members(member("Cat", 2, 2, same_as="Ben", claimed=MONDAY))
    assert not week_of(laptop, "code", MONDAY, day(7)).is_final  # Ben's phone may have it
