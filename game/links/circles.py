"""This device's part in a circle: its own row and scores, what it can change, and what it sends."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache

from game.core.puzzle_names import PuzzleName
from game.match.circle import (
    COST_LIMIT,
    FAULT_LIMIT,
    KINDS,
    LINK_DAYS,
    LINK_RECORDS,
    MEMBER_LIMIT,
    QUARTERS,
    RECORD_LIMIT,
    SECONDS_LIMIT,
    WEEK,
    Circle,
    DailyKind,
    Member,
    Person,
    Score,
    Try,
    days_of,
    merged,
    monday_of,
    people,
)
from game.match.dates import dated_id
from game.match.match import Match
from game.match.seats import RENAME_LIMIT
from game.match.week import Week, members_in, week_of
from game.modes.daily import DAILY_CODE
from game.modes.mode import Mode
from game.modes.puzzle import DAILY_PUZZLE
from game.storage.circles import CIRCLES, SCORES, Year, year_id, year_of
from game.storage.reader import Reader
from game.storage.settings import HIDDEN_LIMIT, Settings

DAILIES: dict[DailyKind, Mode] = {"code": DAILY_CODE, "puzzle": DAILY_PUZZLE}

_HOUR = 3600  # seconds
_EARLIEST_ZONE = 14 * _HOUR  # ahead of UTC
_GRACE = _HOUR  # after midnight, in which to finish a try that was begun before it
_LINK_LEAVERS = 10  # the latest to have left, so that an older link cannot bring them back


@dataclass(frozen=True, eq=False)
class Membership:
    """A circle as this device holds it, with the scores of the weeks that were asked for."""

    circle: Circle
    me: Person | None  # None until this player joins
    hidden: frozenset[str]  # identities
    today: date
    identity: str = ""  # under which this device's scores go

    @cached_property
    def people(self) -> list[Person]:
        """Its members today, hidden or not."""
        return members_in(self.circle, monday_of(self.today), self.today)

    @property
    def is_in(self) -> bool:
        return self.me is not None and self.me.until is None and self.me in self.people

    @property
    def has_left(self) -> bool:
        return self.me is not None and self.me.until is not None and bool(self.me.name)

    @property
    def is_full(self) -> bool:
        return len(self.people) >= MEMBER_LIMIT

    @property
    def shown(self) -> Week:
        """This week's daily code, unless only the puzzle has been played."""
        code = self.week("code")
        return code if code.players or not (puzzle := self.week("puzzle")).players else puzzle

    def week(self, kind: DailyKind, day: date | None = None) -> Week:
        """By default, this week."""
        return _week(self, kind, monday_of(day or self.today))


@lru_cache(maxsize=128)  # a year of both dailies
def _week(member: Membership, kind: DailyKind, monday: date) -> Week:
    hidden = member.hidden - (member.me.identities if member.me else frozenset())
    return week_of(member.circle, kind, monday, member.today, hidden)


def link_weeks(today: date) -> list[date]:
    """The Mondays of last week, this week and the next, which may have begun elsewhere."""
    return [monday_of(today) + step * WEEK for step in (-1, 0, 1)]


def membership(
    reader: Reader, settings: Settings, circle: Circle, today: date, mondays: Collection[date] = ()
) -> Membership:
    """A stored circle with the scores of these weeks, or else of this one. It loads no game."""
    weeks = tuple(sorted(mondays or [monday_of(today)]))
    ids = (year_id(circle.id, year) for year in sorted(set(map(year_of, weeks))))
    years = tuple(filter(None, (reader.record(SCORES, each) for each in ids)))
    own = Settings(name=settings.name, identities=settings.identities, hidden=settings.hidden)
    return _membership((circle.id, circle.name, circle.members), years, weeks, own, today)


@lru_cache(maxsize=16)  # a page asks again at every tap
def _membership(
    head: tuple[str, str, tuple[Member, ...]],
    years: tuple[Year, ...],
    mondays: tuple[date, ...],
    settings: Settings,
    today: date,
) -> Membership:
    scores = {key: score for year in years for key, score in year.scores(mondays).items()}
    circle = _signed(Circle(*head, scores), settings)
    me = _own_row(circle, settings)
    identity = next((own for own in settings.identities if me and own in me.identities), "")
    rows = (row.partition(":") for row in settings.hidden)
    hidden = frozenset(other for circle_id, _, other in rows if circle_id == circle.id)
    return Membership(circle, me, hidden, today, identity)


def brought_up_to_date(reader: Reader, settings: Settings, told: Circle, today: date) -> Circle:
    """What to store of a circle: `told`, with this player's latest name and their new scores.

    Those are looked for in the weeks of `told` and of a link, and in the last week that was
    stored, since they may have played on after that.
    """
    known = merged(reader.record(CIRCLES, told.id) or told, told)
    years = (reader.record(SCORES, year_id(told.id, year_of(today) - back)) for back in (0, 1))
    last_stored = next((year.mondays[-1:] for year in years if year), [])
    mondays = {*link_weeks(today), *last_stored, *(monday_of(key.day) for key in told.scores)}
    member = membership(reader, settings, known, today, mondays)
    me, circle = member.me, member.circle
    weeks = (m for m in mondays if me and me.since <= m < (me.until or date.max))
    days = [day for monday in weeks for day in days_of(monday) if day <= today + timedelta(1)]
    tries = (Try(kind, member.identity, day) for kind in KINDS for day in days)
    own = {key: s for key in tries if key not in circle.scores and (s := _own(reader, key))}
    news = {key: s for key, s in told.scores.items() if circle.scores.get(key) != s}
    return merged(circle._replace(scores=own), Circle(told.id, scores=news))


def stored(reader: Reader) -> list[Circle]:
    """Every circle on this device, by name, without its scores."""
    found = (reader.record(CIRCLES, circle_id) for circle_id in reader.record_ids(CIRCLES))
    return sorted(filter(None, found), key=lambda circle: circle.name.casefold())


def _midnight(day: str) -> int:
    """The Unix time at which an ISO date begins in UTC."""
    return (date.fromisoformat(day) - date(1970, 1, 1)).days * 24 * _HOUR


def ended_on_its_day(match: Match) -> bool:
    """Whether it is a daily's scored try, begun on its own date and finished on it."""
    daily = match.daily
    if not (daily and daily.on_time and match.over):
        return False
    if match.puzzle and match.puzzle != PuzzleName.daily(date.fromisoformat(daily.day)):
        return False  # begun on an older generator, so it is not the puzzle of that day
    return match.round.ended + 60 * daily.utc_offset < _midnight(daily.day) + 24 * _HOUR + _GRACE


def score_of(match: Match) -> Score | None:
    """What a daily adds to a circle, if anything."""
    if match.daily is None or not ended_on_its_day(match):
        return None
    daily, played, midnight = match.daily, match.round, _midnight(match.daily.day)
    quarter = max(0, min(int(played.ended - midnight + _EARLIEST_ZONE) // 900, QUARTERS - 1))
    if played.score is None:
        return Score(quarter, None)
    if match.mode is DAILY_PUZZLE:
        faults = played.score + played.hints
        seconds = min(played.seconds or SECONDS_LIMIT, SECONDS_LIMIT)
        return Score(quarter, min(faults, FAULT_LIMIT), seconds)
    if played.helped:
        return Score(quarter, None)
    if daily.par is None:  # it is still being worked out
        return None
    over_par = max(played.score - daily.par, -COST_LIMIT)
    return Score(quarter, over_par if over_par <= COST_LIMIT else None)


def to_send(member: Membership) -> Circle:
    """Its members, with their scores of this week and the last.

    Somebody who has left is in it by name only while those weeks have a row for them.
    """
    circle, first = member.circle, link_weeks(member.today)[0]
    everybody = people(circle)
    named = [person for person in everybody if person.until is None or person.until > first]
    gone = sorted((p for p in everybody if p not in named), key=lambda p: p.until or first)
    records = [record for person in named for record in person.records]
    records += [
        record._replace(name="", usual_name=False, renames=0)
        for person in gone[-_LINK_LEAVERS:]
        for record in person.records
    ]
    records = records[:LINK_RECORDS]
    ends = {r.identity: person.until or date.max for person in named for r in person.records}
    scores = {
        key: score
        for key, score in circle.scores.items()
        if 0 <= (key.day - first).days < LINK_DAYS and key.day < ends.get(key.identity, date.min)
    }
    carried = {record.identity for record in records}
    scores = {key: score for key, score in scores.items() if key.identity in carried}
    return Circle(circle.id, circle.name, scores=scores).with_members(*records)


def joined(circle: Circle, settings: Settings, name: str, today: date) -> Circle:
    """With this player in it under `name`, whether new or back after leaving."""
    me = _own_row(circle, settings)
    if me is None:
        circle = circle.with_members(_newcomer(circle, settings, today))
    else:
        circle = circle.with_members(*(_revised(r._replace(until=None)) for r in me.records))
    return renamed(circle, settings, name)


def renamed(circle: Circle, settings: Settings, name: str) -> Circle:
    me = _own_row(circle, settings)
    if me is None:
        return circle
    usual = name == settings.name and me.identity in settings.identities
    return circle.with_members(_named(me.records[0], name, usual_name=usual))


def left(circle: Circle, settings: Settings, today: date) -> Circle:
    me = _own_row(circle, settings)
    records = me.records if me else ()
    return circle.with_members(*(_revised(r._replace(until=monday_of(today))) for r in records))


def claimed(circle: Circle, settings: Settings, identity: str, today: date) -> Circle:
    """After "that row is me": this player's row, if any, and that of `identity` are one."""
    me = _own_row(circle, settings)
    if me and identity in me.identities:
        return circle
    records = me.records if me else (_newcomer(circle, settings, today),)
    free = next((record for record in records if not record.same_as), records[0])
    return circle.with_members(_revised(free._replace(same_as=identity, until=None)))


def separated(circle: Circle, settings: Settings) -> Circle:
    """Undoes `claimed`, from either side. A browser that never had a row of its own is out."""
    me = _own_row(circle, settings)
    claims = (record for record in (me.records if me else ()) if record.same_as)
    return circle.with_members(
        *(_revised(r._replace(same_as="", until=r.until if r.name else r.since)) for r in claims)
    )


def with_hidden(settings: Settings, circle_id: str, identities: Iterable[str]) -> Settings:
    """With just these rows of a circle hidden. That is this player's choice, and is never sent."""
    others = (row for row in settings.hidden if not row.startswith(f"{circle_id}:"))
    rows = (*others, *(f"{circle_id}:{identity}" for identity in sorted(identities)))
    return settings._replace(hidden=rows[-HIDDEN_LIMIT:])


def _own_row(circle: Circle, settings: Settings) -> Person | None:
    own = (p for p in people(circle) if not p.identities.isdisjoint(settings.identities))
    return next(own, None)


def _own(reader: Reader, key: Try) -> Score | None:
    match = reader.load(dated_id(DAILIES[key.kind], key.day))
    return score_of(match) if match else None


def _signed(circle: Circle, settings: Settings) -> Circle:
    """With this player's latest name, and as one row all the identities that backups brought."""
    own = [member for member in circle.members if member.identity in settings.identities]
    outdated = [m for m in own if m.usual_name and settings.name not in ("", m.name)]
    changes = [_named(member, settings.name, usual_name=True) for member in outdated]
    changes += [_revised(m._replace(same_as=own[0].identity)) for m in own[1:] if not m.same_as]
    return circle.with_members(*changes) if changes else circle


def _newcomer(circle: Circle, settings: Settings, today: date) -> Member:
    seat = max((member.seat + 1 for member in circle.members), default=0)
    return Member(settings.identities[0], monday_of(today), min(seat, RECORD_LIMIT))


def _revised(member: Member) -> Member:
    return member._replace(revision=min(member.revision + 1, RENAME_LIMIT))


def _named(member: Member, name: str, *, usual_name: bool) -> Member:
    renames = min(member.renames + 1, RENAME_LIMIT)
    return member._replace(name=name, usual_name=usual_name, renames=renames)
