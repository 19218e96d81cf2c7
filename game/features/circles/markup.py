"""A circle's week, its earlier weeks, and the invitation to join it."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from game.features.circles import words
from game.features.circles.membership import DAILIES, Membership, link_weeks
from game.features.circles.model import (
    KINDS,
    MEMBER_LIMIT,
    Circle,
    DailyKind,
    Score,
    days_of,
    monday_of,
)
from game.features.circles.week import MOST_STARS, Standing, Week, worth
from game.features.play.markup.results import door
from game.match.table import places
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.listing import Listed, rows
from game.ui.markup import Child, Markup, classes, el
from game.ui.places import Row, table_of_places
from game.ui.puzzle_words import clock
from game.ui.sending import own_name_field, send_buttons
from game.ui.widgets import (
    actions,
    bar,
    button,
    card,
    confirm,
    dialog,
    heading,
    icon_button,
    pager,
    screen,
    waiting_bar,
)


def _tabs(t: Words, chosen: DailyKind) -> Markup:
    options = (
        button(
            "show-daily",
            words.daily(t, kind),
            value=kind,
            look="option",
            aria_pressed=kind == chosen,
        )
        for kind in KINDS
    )
    return el("div.options.two", options)


def _day(t: Words, week: Week, score: Score | None, letter: str) -> Markup:
    """What it adds to the total. A missed day is faint. One under par, or clean, stands out."""
    value, missed = worth(week.kind, score), score is None or score.cost is None
    text = words.format_signed(t, value) if week.kind == "code" else str(value)
    said = el("span.spoken", " ", t("circle.not-played")) if score is None else None
    best = value < 0 if week.kind == "code" else value == MOST_STARS
    return el(classes("span.worth", missed=missed, best=best), text, said, data_day=letter)


def _table(t: Words, week: Week, today: date) -> Markup:
    """In this week's, each name opens what can be done with its row."""
    called, names = words.names(t, week.standings), t("date.weekdays").split(",")
    totals, is_now = [row.total for row in week.standings], week.monday == monday_of(today)

    def row(standing: Standing) -> Row:
        name, days = called[standing.player], zip(standing.scores, names, week.counted, strict=True)
        tied = standing.seconds and totals.count(standing.total) > 1
        return Row(
            button("member", name, value=standing.player.identity, look="member")
            if is_now
            else name,
            standing.place if week.players else None,
            standing.total,
            [clock(standing.seconds)] * bool(tied)
            + [t("circle.sunday-to-come")] * standing.awaited,
            cells=[
                _day(t, week, score, day[0].upper()) if counts and week.players else ""
                for score, day, counts in days
            ],
            written=words.total(t, week, standing) if week.players else "–",
            current=standing.is_mine,
        )

    weekdays = [
        (
            el(classes("span.day-letter", today=day == today), name[0].upper(), aria_hidden=True),
            el("span.spoken", name),
        )
        for day, name in zip(days_of(week.monday), names, strict=True)
    ]
    shown = (row(standing) for standing in week.standings if not standing.hidden)
    table = table_of_places(t, shown, [*weekdays, t(f"circle.total-{week.kind}")])
    rule = el("p.note", t(f"circle.rule-{week.kind}"))
    return el("div.circle-week", _tabs(t, week.kind), table, rule)


def _screen(
    t: Words, name: str, member: Membership, week: Week, said: tuple[str, str], *parts: Child
) -> Markup:
    """`said` is the headline, and the line under it."""
    title, span = el("bdi", member.circle.name), words.span(t, week.monday)
    is_now = week.monday == monday_of(member.today)
    menu = icon_button("menu", "menu", t("nav.menu")) if is_now else None
    top = bar(t, (el("p", el("strong", title)), el("p", span)), menu)
    head = el("div.circle-head", heading(said[0], look="headline"), said[1] and el("p", said[1]))
    return screen(name, top, el("div.circle", head, parts))


def week_page(t: Words, member: Membership, week: Week, link: str, *, played: bool) -> Markup:
    """Any week. One that the link holds can be sent. `played` is of today's daily."""
    last, now, _ = link_weeks(member.today)
    said, doors = (words.lead(t, week), words.name_awaited(t, week)), []
    alone, left = len(member.rows) == 1 and week.monday == now, 6 - member.today.weekday()
    if week.monday == now:
        said = said[0], t("circle.days-left", count=left) if left else t("circle.last-day")
        result = words.last_week(t, member.week(week.kind, last))
        play = door(DAILIES[week.kind].button, "play", t(f"circle.play-{week.kind}"))
        doors = [*[play] * (not played), door("weeks", "crown", t("circle.earlier"), result)]
    label = t("circle.invite" if alone else "circle.send")
    send = actions(send_buttons(t, "link", label, link=link, look="main", action="confirm"))
    foot = el("div.circle-foot", send) if member.row and week.monday >= last else None
    said = (t("circle.alone"), t("circle.alone-text")) if alone else said
    return _screen(t, "circle", member, week, said, _table(t, week, member.today), doors, foot)


def invitation(
    t: Words, member: Membership, week: Week, link: str, form: tuple[str, str]
) -> Markup:
    """`form` is the name and its error. Somebody who has left can send `link` to say so."""
    about = f"{t('circle.game')} {t('circle.about')}"
    said, tell = (t("circle.join-title", name=member.circle.name), about), None
    if member.has_left:
        said = t("circle.left"), t("circle.left-text")
        tell = actions(send_buttons(t, "link", t("circle.tell"), link=link, look="main"))
    elif member.is_full:
        said = t("circle.full"), t("circle.full-text", count=MEMBER_LIMIT)
    join = actions(confirm(t("circle.join"), look="plain" if tell else "main"))
    parts = (
        None if member.is_full else (own_name_field(t, *form), join),
        None if tell else el("p.note", t("circle.already")),
        _table(t, week, member.today) if week.standings else None,
    )
    return _screen(t, "circle-invitation", member, week, said, tell, parts)


def _tally(t: Words, weeks: list[Week]) -> Markup:
    winners = [row for week in weeks if week.is_final for row in week.leaders if not row.hidden]
    wins = Counter(row.player for row in winners).most_common()
    called, mine = words.names(t, winners), {row.player for row in winners if row.is_mine}
    ranked = (
        Row(called[who], place, count, current=who in mine)
        for (who, count), place in zip(wins, places([-count for _, count in wins]), strict=True)
    )
    return table_of_places(t, ranked, [t("circle.weeks-won")])


def _list_week(t: Words, circle: Circle, week: Week) -> Listed:
    note = " · ".join(filter(None, (words.span(t, week.monday), words.name_awaited(t, week))))
    route = f"{circle.id}:{week.monday.toordinal()}"
    return Listed(icon("crown"), words.lead(t, week), note, "week", route)


def year_pager(t: Words, year: int, back: int, count: int) -> Markup:
    earlier, later = back + 1 if back + 1 < count else None, back - 1 if back else None
    return pager(t, "year", el("h2", str(year)), earlier, later, "record")


def _winners(t: Words, circle: Circle, weeks: list[Week]) -> Child:
    if not weeks:
        return el("p.note", t("circle.no-weeks"))
    listed = card(circle.name, rows([_list_week(t, circle, week) for week in weeks]))
    return _tally(t, weeks) if any(week.is_final for week in weeks) else None, listed


def earlier_weeks(
    t: Words, circle: Circle, kind: DailyKind, weeks: list[Week] | None, years: Markup | None
) -> Markup:
    """`weeks` is None while they are being worked out."""
    winners = waiting_bar(t("paste.reading")) if weeks is None else _winners(t, circle, weeks)
    parts = _tabs(t, kind), years, winners
    return screen("earlier-weeks", bar(t, heading(t("circle.earlier"))), el("div.circle", parts))


def choose_circle(t: Words, circles: Sequence[Circle], name_field: Child) -> Markup:
    """The dialog that asks whose link goes with a result."""

    def row(circle_id: str, name: str, look: str) -> Markup:
        send = button("share-with", icon("share"), el("bdi", name), value=circle_id, look=look)
        more = icon_button("more-with", "more", f"{t('send.more')}: {name}", data_value=circle_id)
        return actions(send, more)

    inside = [row(circle.id, circle.name, "main") for circle in circles]
    outside = row("", t("circle.share-outside"), "plain")
    return dialog(t, "share-with", t("circle.share-which"), inside, el("hr"), name_field, outside)
