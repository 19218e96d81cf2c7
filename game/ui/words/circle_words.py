"""Sentences about a circle's week."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from game.match.circle import Person, Score
from game.match.seats import Player
from game.match.week import Standing, Week, worth
from game.ui.i18n import Words
from game.ui.words import link_phrases
from game.ui.words.puzzle_words import clock

_LISTED = 3  # names in a sentence
_LINES = 6  # rows of the table in a message, besides its sender's

_Result = tuple[float, float]  # a cost and a time: lower is better


def names(t: Words, people: Sequence[Person]) -> dict[str, str]:
    """By the identity of each row."""
    return link_phrases.told_apart(t, [Player(p.name, identity=p.identity) for p in people])


def _names(t: Words, week: Week) -> dict[str, str]:
    return names(t, [row.person for row in week.standings])


def daily(t: Words, kind: str) -> str:
    return t("mode.daily" if kind == "code" else "mode.puzzle")


def span(t: Words, monday: date) -> str:
    """A week's dates, such as "4 to 10 January"."""
    sunday = monday + timedelta(days=6)

    def day(of: date) -> str:
        return t("date.first") if of.day == 1 else str(of.day)

    key = "circle.span" if monday.month == sunday.month else "circle.span-months"
    months = {"month": t.month(monday), "next": t.month(sunday)}
    return t(key, day=day(monday), last=day(sunday), **months)


def signed(t: Words, number: int) -> str:
    return f"+{number}" if number > 0 else t.number(number)


def total(t: Words, week: Week, row: Standing) -> str:
    return signed(t, row.total) if week.kind == "code" else str(row.total)


def _margin(t: Words, week: Week, points: int, seconds: int) -> str:
    if not points:
        return clock(abs(seconds))
    return t("points" if week.kind == "code" else "circle.stars", count=abs(points))


def lead(t: Words, week: Week, me: Person | None, *, over: bool) -> str:
    """Who leads, or has won, and by how much."""
    best, verb = (week.winners, "won") if over else (week.leaders, "leads")
    if not best or len(week.standings) < 2:
        return t("circle.no-winner" if over else "circle.nobody-yet")
    called = _names(t, week)
    if len(best) > _LISTED:
        return t(f"circle.{verb}-many", count=len(best))
    if len(best) > 1:
        return t(f"circle.{verb}-shared", name=t.listed([called[r.person.identity] for r in best]))
    first, second = week.standings[:2]
    margin = _margin(t, week, first.total - second.total, first.seconds - second.seconds)
    if first.person == me:
        return t(f"circle.{verb}-you", margin=margin)
    return t(f"circle.{verb}", name=called[first.person.identity], margin=margin)


def place(t: Words, week: Week, me: Person | None) -> str:
    """A few words that follow a circle's name, such as "you are 2nd"."""
    mine = week.row_of(me)
    if mine is None or len(week.standings) == 1:
        return t("circle.place-alone" if mine else "circle.place-none")
    if not week.players:
        return t("circle.place-new")
    if mine.place == 1:
        return t("circle.place-1" if len(week.leaders) == 1 else "circle.place-level")
    return t.optional(f"circle.place-{mine.place}") or t("circle.place-n", place=mine.place)


def compared(t: Words, own: _Result, rival: _Result, name: str, margin: str) -> str:
    key = "circle.level" if own == rival else "circle.beat" if own < rival else "circle.beaten"
    return t(key, name=name, margin=margin)


def day_verdict(t: Words, weeks: Sequence[tuple[Week, Person | None]], day: date) -> str:
    """How a day's own score compares with the best of the others', in all of these circles."""
    week, me = weeks[0]
    own = next(row.scores[day.weekday()] for row in week.standings if row.person == me)
    others: dict[str, tuple[Person, Score | None]] = {
        row.person.identity: (row.person, row.scores[day.weekday()])
        for week, me in weeks
        for row in week.standings
        if row.person != me
    }
    called = names(t, [person for person, _ in others.values()])
    played = [
        (score.cost, score.seconds, called[identity])
        for identity, (_, score) in others.items()
        if score and score.cost is not None
    ]
    said = []
    if own and own.cost is None:
        said.append(t(f"circle.counts-{week.kind}", worth=signed(t, worth(week.kind, own))))
    elif own and own.cost is not None and played:
        cost, seconds, name = min(played)
        margin = _margin(t, week, cost - own.cost, seconds - own.seconds)
        said.append(compared(t, (own.cost, own.seconds), (cost, seconds), name, margin) + ".")
    waiting = [called[identity] for identity, (_, score) in others.items() if score is None]
    if len(waiting) > _LISTED:
        said.append(t("circle.waiting-many", count=len(waiting)))
    elif waiting:
        said.append(t("circle.waiting", name=t.listed(waiting, "or")))
    return " ".join(said)


def as_text(t: Words, name: str, week: Week, me: Person | None, shown: Collection[Person]) -> str:
    """The top of the table and its sender's row, for a chat. Hidden rows keep their places."""
    called, stars = _names(t, week), "★" * (week.kind == "puzzle")
    rows = (
        t(
            "circle.line",
            place=row.place,
            name=called[row.person.identity],
            total=total(t, week, row) + stars,
        )
        for at, row in enumerate(week.standings)
        if (at < _LINES and row.person in shown) or row.person == me
    )
    title = " · ".join((name, daily(t, week.kind), span(t, week.monday)))
    return "\n".join((title, *rows))
