"""Sentences about a circle's week."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from game.features.circles.week import Standing, Week, worth
from game.match.seats import Player
from game.ui.i18n import Words
from game.ui.phrases import compare_results, tell_apart
from game.ui.puzzle_words import clock

_LISTED = 3  # names in a sentence
_LINES = 6  # rows of the table in a message, besides its sender's


def names(t: Words, rows: Sequence[Standing]) -> dict[Player, str]:
    called = tell_apart(t, [row.player for row in rows if not row.hidden])
    return called | {row.player: t("circle.somebody") for row in rows if row.hidden}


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


def format_signed(t: Words, number: int) -> str:
    return f"+{number}" if number > 0 else t.number(number)


def total(t: Words, week: Week, row: Standing) -> str:
    return format_signed(t, row.total) if week.kind == "code" else str(row.total)


def _margin(t: Words, week: Week, points: int, seconds: int) -> str:
    if not points:
        return clock(abs(seconds))
    return t("points" if week.kind == "code" else "circle.stars", count=abs(points))


def lead(t: Words, week: Week, *, for_others: bool = False) -> str:
    """Who leads, or has won, and by how much."""
    best, verb, called = week.leaders, "won" if week.is_final else "leads", names(t, week.standings)
    if not best:
        return t("circle.no-winner" if week.is_final else "circle.nobody-yet")
    if len(best) > _LISTED:
        return t(f"circle.{verb}-many", count=len(best))
    if len(best) > 1:
        return t(f"circle.{verb}-shared", name=t.join([called[row.player] for row in best]))
    first, second = week.standings[:2]
    margin = _margin(t, week, first.total - second.total, first.seconds - second.seconds)
    key = f"circle.{verb}-you" if first.is_mine and not for_others else f"circle.{verb}"
    return t(key, name=called[first.player], margin=margin)


def _name_missing(t: Words, key: str, called: list[str]) -> str:
    if len(called) > _LISTED:
        return t(f"{key}-many", count=len(called))
    return t(key, name=t.join(called, "or")) if called else ""


def name_awaited(t: Words, week: Week) -> str:
    """Whose scores may yet change a week that is over. Empty once it is final."""
    called = names(t, week.standings)
    return _name_missing(
        t, "circle.awaited", [called[r.player] for r in week.standings if r.awaited]
    )


def last_week(t: Words, week: Week, *, for_others: bool = False) -> str:
    said = t("circle.last-week", result=lead(t, week, for_others=for_others))
    return f"{said} {name_awaited(t, week)}".strip() if week.leaders else ""


def place(t: Words, week: Week) -> str:
    """A few words that follow a circle's name, such as "you are 2nd"."""
    mine = week.mine
    if mine is None or len(week.standings) == 1:
        return t("circle.place-alone" if mine else "circle.place-none")
    if not week.players:
        return t("circle.place-new")
    if mine.place == 1:
        return t("circle.place-1" if len(week.leaders) == 1 else "circle.place-level")
    return t.optional(f"circle.place-{mine.place}") or t("circle.place-n", place=mine.place)


def day_verdict(t: Words, weeks: Sequence[Week], day: date) -> str:
    """How a day's own score compares with the best of the others', in all of these circles."""
    week, at = weeks[0], day.weekday()
    rivals = (row for week in weeks for row in week.standings if not (row.is_mine or row.hidden))
    others = list({row.player.identity: row for row in rivals}.values())
    own, called, said = week.mine and week.mine.scores[at], names(t, others), ""
    scores = {called[row.player]: row.scores[at] for row in others}
    played = [(s.cost, s.seconds, name) for name, s in scores.items() if s and s.cost is not None]
    if own and own.cost is None:
        said = t(f"circle.counts-{week.kind}", worth=format_signed(t, worth(week.kind, own)))
    elif own and own.cost is not None and played:
        cost, seconds, name = min(played)
        margin = _margin(t, week, cost - own.cost, seconds - own.seconds)
        said = compare_results(t, (own.cost, own.seconds), (cost, seconds), name, margin) + "."
    waiting = [name for name, score in scores.items() if score is None]
    return f"{said} {_name_missing(t, 'circle.waiting', waiting)}".strip()


def as_text(t: Words, name: str, week: Week) -> str:
    """The top of the table and its sender's row, for a chat. Hidden rows keep their places."""
    called, stars = names(t, week.standings), "★" * (week.kind == "puzzle")
    rows = (
        t("circle.line", place=r.place, name=called[r.player], total=total(t, week, r) + stars)
        for at, r in enumerate(week.standings)
        if (at < _LINES and not r.hidden) or r.is_mine
    )
    return "\n".join((" · ".join((name, daily(t, week.kind), span(t, week.monday))), *rows))


def report_import(t: Words, records: Mapping[str, set[str]]) -> str:
    years = records.get("circle-year", ())  # each id is "<circle's id>-<year>"
    circles = {*records.get("circle", ()), *(year.partition("-")[0] for year in years)}
    return t("backup.circles", count=len(circles)) if circles else ""
