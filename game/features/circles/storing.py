"""A circle in storage: loading it, and adding this browser's own scores and status."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from functools import lru_cache

from game.features.circles.membership import DAILIES, Membership, link_weeks
from game.features.circles.model import (
    COST_LIMIT,
    FAULT_LIMIT,
    KINDS,
    QUARTERS,
    RECORD_LIMIT,
    SECONDS_LIMIT,
    ZONES,
    Circle,
    DailyKind,
    Member,
    Score,
    Status,
    Try,
    days_of,
    merge,
    monday_of,
)
from game.features.circles.record import CIRCLES, SCORES, Year, year_id, year_of
from game.match.dates import dated_id
from game.match.match import Match
from game.match.seats import RENAME_LIMIT, Player
from game.modes import DAILY_CODE
from game.storage.reader import Reader
from game.storage.settings import HIDDEN_LIMIT, Settings

_HOUR = 3600  # seconds


_EARLIEST_ZONE = 14 * _HOUR  # ahead of UTC


_GRACE = _HOUR  # after midnight, in which to finish a try that was begun before it


def load_membership(
    reader: Reader, settings: Settings, circle: Circle, today: date, mondays: Collection[date] = ()
) -> Membership:
    """A stored circle with the scores of these weeks, or else of this one. It loads no game."""
    weeks = tuple(sorted(mondays or [monday_of(today)]))
    ids = (year_id(circle.id, year) for year in sorted(set(map(year_of, weeks))))
    years = tuple(filter(None, (reader.record(SCORES, each) for each in ids)))
    head = circle.id, circle.name, circle.members, circle.began
    return _membership(head, years, weeks, today, settings.identities, settings.hidden)


@lru_cache(maxsize=16)  # a page asks again at every tap
def _membership(
    head: tuple[str, str, tuple[Member, ...], date],
    years: tuple[Year, ...],
    mondays: tuple[date, ...],
    today: date,
    identities: tuple[str, ...],
    hidden: tuple[str, ...],
) -> Membership:
    scores = {key: score for year in years for key, score in year.scores(mondays).items()}
    rows = (row.partition(":") for row in hidden)
    here = frozenset(identity for circle_id, _, identity in rows if circle_id == head[0])
    return Membership(Circle(*head[:3], scores, head[3]), today, identities, here)


def list_circles(reader: Reader) -> list[Circle]:
    """Every circle on this device, by name, without its scores."""
    found = (reader.record(CIRCLES, circle_id) for circle_id in reader.record_ids(CIRCLES))
    return sorted(filter(None, found), key=lambda circle: circle.name.casefold())


def year_ids(reader: Reader, circle_id: str) -> list[str]:
    return [year for year in reader.record_ids(SCORES) if year.startswith(f"{circle_id}-")]


def with_own_scores(reader: Reader, settings: Settings, told: Circle, today: date) -> Circle:
    """What to store of a circle: `told`, and this player's scores that it lacks.

    Those are looked for in the weeks of `told` and of a link, and in the last week that was
    stored, since they may have played on after that.
    """
    known = merge(reader.record(CIRCLES, told.id) or told, told)
    known = _redate(reader, Membership(known, today, settings.identities))
    last_stored = [monday_of(day) for day in _last_days(reader, told.id, today)[-1:]]
    mondays = {*link_weeks(today), *last_stored, *(monday_of(key.day) for key in told.scores)}
    before = load_membership(reader, settings, known, today, mondays).circle
    member = Membership(merge(before, told), today, settings.identities)
    days = [day for monday in mondays for day in days_of(monday) if day <= today + timedelta(1)]
    tries = (Try(kind, member.identity, day) for kind in KINDS for day in days)
    own = {key: s for key in tries if member.takes(key) and (s := _find_own_score(reader, key))}
    news = {key: s for key, s in told.scores.items() if before.scores.get(key) != s}
    return before._replace(scores=own | news)


def kind_of(daily: Match) -> DailyKind:
    return "puzzle" if daily.puzzle else "code"


def without_par(reader: Reader, member: Membership) -> Match | None:
    """A daily code of this week or the last that the circle would take, but for its par."""
    days = (day for monday in link_weeks(member.today)[:2] for day in days_of(monday))
    wanted = (
        d for d in days if d <= member.today and member.takes(Try("code", member.identity, d))
    )
    matches = filter(None, (reader.load(dated_id(DAILY_CODE, day)) for day in wanted))
    return next((m for m in matches if is_on_time(m) and not score_of(m)), None)


def _midnight(day: str) -> int:
    """The Unix time at which an ISO date begins in UTC."""
    return (date.fromisoformat(day) - date(1970, 1, 1)).days * 24 * _HOUR


def is_on_time(match: Match) -> bool:
    """Whether it is a daily's scored try, begun on its own date and finished on it."""
    daily = match.daily
    if not (daily and daily.on_time and match.over):
        return False
    return match.round.ended + 60 * daily.utc_offset < _midnight(daily.day) + 24 * _HOUR + _GRACE


def score_of(match: Match) -> Score | None:
    """What a daily adds to a circle, if anything."""
    if match.daily is None or not is_on_time(match):
        return None
    daily, played, midnight = match.daily, match.round, _midnight(match.daily.day)
    quarter = max(0, min(int(played.ended - midnight + _EARLIEST_ZONE) // 900, QUARTERS - 1))
    if played.score is None:
        return Score(quarter, None)
    if match.puzzle:
        faults = played.score + played.hints
        seconds = min(played.seconds or SECONDS_LIMIT, SECONDS_LIMIT)
        return Score(quarter, min(faults, FAULT_LIMIT), seconds)
    if played.helped:
        return Score(quarter, None)
    if daily.par is None:  # it is still being worked out
        return None
    over_par = max(played.score - daily.par, -COST_LIMIT)
    return Score(quarter, over_par if over_par <= COST_LIMIT else None)


def with_status(reader: Reader, member: Membership, status: Status) -> Circle:
    """The circle in which this browser has said that of itself, from this week on."""
    circle, revision = member.circle, min(member.status.revision + 1, RENAME_LIMIT)
    status = status._replace(revision=revision, monday=monday_of(_surely_today(reader, member)))
    seat = min(max((other.seat + 1 for other in circle.members), default=0), RECORD_LIMIT)
    me = member.me or Member(Player(identity=member.identities[0]), seat, ())
    return circle.with_members(me._replace(statuses=(status,)))


def with_hidden(settings: Settings, circle_id: str, identities: Iterable[str]) -> Settings:
    """With just these rows of a circle hidden. That is this player's choice, and is never sent."""
    others = (row for row in settings.hidden if not row.startswith(f"{circle_id}:"))
    rows = (*others, *(f"{circle_id}:{identity}" for identity in sorted(identities)))
    return settings._replace(hidden=rows[-HIDDEN_LIMIT:])


def _find_own_score(reader: Reader, key: Try) -> Score | None:
    match = reader.load(dated_id(DAILIES[key.kind], key.day))
    return score_of(match) if match else None


def _last_days(reader: Reader, circle_id: str, today: date) -> list[date]:
    """The last day on which each browser has played, from last year on, in order."""
    ids = (id_ for id_ in year_ids(reader, circle_id) if int(id_[-4:]) >= year_of(today) - 1)
    years = filter(None, (reader.record(SCORES, id_) for id_ in ids))
    last = {who: day for year in years for day, who in sorted(year.last_days)}
    return sorted(last.values())


def _surely_today(reader: Reader, member: Membership) -> date:
    """A clock that is behind must not reopen a finished week. Two browsers' scores outvote it."""
    second_latest = _last_days(reader, member.circle.id, member.today)[-2:-1]
    return max([member.today, *(day - ZONES for day in second_latest)])


def _redate(reader: Reader, member: Membership) -> Circle:
    """What this browser said while its clock was ahead, it says again as of today.

    The others have been counting every day, so a circle that it founded then has no first one.
    """
    circle, status, today = member.circle, member.status, _surely_today(reader, member)
    if max(status.monday, status.claimed) > today + ZONES:
        circle = with_status(reader, member, status._replace(claimed=min(status.claimed, today)))
    founder = member.me == member.circle.members[0]
    return circle._replace(began=date.min) if founder and circle.began > today + ZONES else circle
