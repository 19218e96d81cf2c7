"""A circle's table."""

from datetime import date, timedelta

from game.match.circle import MEMBER_LIMIT, WEEK, Circle, Member, Score, Try, first_try, people
from game.match.week import week_of

MONDAY = date(2027, 1, 4)
MISSED = object()


def day(number):
    return MONDAY + timedelta(number)


def circle(kind, **rows):
    """Each row lists a cost, or a cost and seconds, for each day."""
    members = (Member(name, MONDAY, seat, name=name) for seat, name in enumerate(rows))
    scores = {
        Try(kind, name, day(number)): Score(50, *(cost if type(cost) is tuple else [cost]))
        for name, costs in rows.items()
        for number, cost in enumerate(costs)
        if cost is not MISSED
    }
    return Circle("family00", "Family", tuple(members), scores)


def table(played, kind, today, monday=MONDAY, hidden=()):
    week = week_of(played, kind, monday, today, hidden)
    return [(row.place, row.person.name, row.total) for row in week.standings]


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
    assert week_of(alone, "code", MONDAY, day(8)).winners == []
    assert [row.person.name for row in week_of(both, "code", MONDAY, day(8)).winners] == ["Ann"]


def test_joining_and_leaving_do_not_change_earlier_weeks():
    played = circle("code", Ann=[0], Ben=[1]).with_members(
        Member("Ann", MONDAY, until=MONDAY + WEEK, revision=1), Member("Cat", day(7), 2, name="Cat")
    )
    assert [name for _, name, _ in table(played, "code", day(8))] == ["Ann", "Ben"]
    assert [name for _, name, _ in table(played, "code", day(8), day(7))] == ["Ben", "Cat"]


def test_two_browsers_of_one_person_are_one_row_with_the_first_try_of_each_day():
    played = circle("code", Ann=[3, MISSED], Ben=[1, 1], Annie=[MISSED, 0])
    played.scores[Try("code", "Annie", MONDAY)] = Score(51, -9)
    played = played.with_members(played.members[2]._replace(same_as="Ann", revision=1))
    assert table(played, "code", day(1)) == [(1, "Ben", 2), (2, "Ann", 3)]
    assert first_try([Score(7, -9), Score(7, 2)]) == Score(7, 2)


def test_rows_that_claim_each_other_are_one():
    ann, ben, cat = circle("code", Ann=[], Ben=[], Cat=[]).members
    members = ann._replace(same_as="Cat"), ben._replace(same_as="Ann"), cat._replace(same_as="Ben")
    assert [person.name for person in people(Circle("family00", "", members))] == ["Ann"]


def test_hidden_rows_and_latecomers_to_a_full_circle_are_left_out():
    played = circle("code", **{f"n{seat}": [-seat % 5] for seat in range(MEMBER_LIMIT + 2)})
    names = {name for _, name, _ in table(played, "code", MONDAY, hidden={"n3"})}
    assert names == {f"n{seat}" for seat in range(MEMBER_LIMIT)} - {"n3"}
