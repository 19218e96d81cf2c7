"""A circle's week, and the invitation to join it."""

from datetime import date

from game.match.circle import KINDS, MEMBER_LIMIT, DailyKind, Person, Score, days_of
from game.match.seats import NAME_LIMIT
from game.match.week import MOST_STARS, Standing, Week, worth
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classed, el
from game.ui.places import Row, table_of_places
from game.ui.sending import send_buttons
from game.ui.widgets import actions, bar, button, confirm, field, heading, icon_button, screen
from game.ui.words import circle_words
from game.ui.words.puzzle_words import clock


def own_name_field(t: Words, text: str, error: str, enter: str | None = "confirm") -> Markup:
    return field("name", t("link.name"), text, error=error, maxlength=NAME_LIMIT, data_enter=enter)


def tabs(t: Words, chosen: DailyKind) -> Markup:
    options = (
        button(
            "show-daily",
            circle_words.daily(t, kind),
            value=kind,
            look="option",
            aria_pressed=kind == chosen,
        )
        for kind in KINDS
    )
    return el("div.options.two", options)


def _day(t: Words, week: Week, score: Score | None, letter: str, *, counted: bool) -> Child:
    """What it adds to the total. A missed day is faint. One under par, or clean, stands out."""
    if not counted:
        return ""
    value, missed = worth(week.kind, score), score is None or score.cost is None
    text = circle_words.signed(t, value) if week.kind == "code" else str(value)
    said = el("span.spoken", " ", t("circle.not-played")) if score is None else None
    return el(
        classed(
            "span.worth",
            missed=missed,
            best=value < 0 if week.kind == "code" else value == MOST_STARS,
        ),
        text,
        said,
        data_day=letter,
    )


def _table(t: Words, week: Week, me: Person | None, today: date | None) -> Markup:
    """With `today`, it is this week's, and each name opens what can be done with its row."""
    called = circle_words.names(t, [row.person for row in week.standings])
    counted = week.counted if week.players else 0
    names = t("date.weekdays").split(",")
    totals = [row.total for row in week.standings]

    def row(standing: Standing) -> Row:
        identity = standing.person.identity
        name = called[identity]
        tied = standing.seconds and totals.count(standing.total) > 1
        return Row(
            button("member", name, value=identity, look="member") if today else name,
            standing.place if week.players else None,
            standing.total,
            [clock(standing.seconds)] if tied else [],
            cells=[
                _day(t, week, score, names[at][0].upper(), counted=at < counted)
                for at, score in enumerate(standing.scores)
            ],
            written=circle_words.total(t, week, standing) if week.players else "–",
            current=standing.person == me,
        )

    weekdays = [
        (
            el(classed("span.day-letter", today=day == today), name[0].upper(), aria_hidden=True),
            el("span.spoken", name),
        )
        for day, name in zip(days_of(week.monday), names, strict=True)
    ]
    table = table_of_places(
        t, map(row, week.standings), [*weekdays, t(f"circle.total-{week.kind}")]
    )
    return el(
        "div.circle-week", tabs(t, week.kind), table, el("p.note", t(f"circle.rule-{week.kind}"))
    )


def _screen(
    t: Words, name: str, title: str, week: Week, *parts: Child, menu: bool = True
) -> Markup:
    top = el("p", el("strong", el("bdi", title))), el("p", circle_words.span(t, week.monday))
    tools = icon_button("menu", "menu", t("nav.menu")) if menu else None
    return screen(name, bar(t, top, tools), el("div.circle", parts))


def this_week(
    t: Words,
    name: str,
    week: Week,
    last: Week,
    me: Person | None,
    today: date,
    link: str,
    play: str,
) -> Markup:
    """`play` is the action that opens today's daily, if that has yet to be finished."""
    alone, left = len(week.standings) == 1, 6 - today.weekday()
    if alone:
        headline, note = t("circle.alone"), t("circle.alone-text")
    else:
        headline = circle_words.lead(t, week, me, over=False)
        note = t("circle.days-left", count=left) if left else t("circle.last-day")
    won = t("circle.last-week", result=circle_words.lead(t, last, me, over=True))
    words = el(
        "span.words",
        el("strong", t("circle.earlier")),
        " ",
        el("small", won) if last.winners else None,
    )
    label = t("circle.invite" if alone else "circle.send")
    return _screen(
        t,
        "circle",
        name,
        week,
        el("div.circle-head", heading(headline, look="headline"), el("p", note)),
        _table(t, week, me, today),
        button(
            play,
            icon("play"),
            el("span.words", el("strong", t(f"circle.play-{week.kind}"))),
            look="row.plain",
        )
        if play
        else None,
        button("weeks", icon("crown"), words, icon("next"), look="row.plain"),
        el(
            "div.circle-foot",
            actions(send_buttons(t, "link", label, link=link, look="main", action="confirm")),
        ),
    )


def earlier_week(t: Words, name: str, week: Week, me: Person | None) -> Markup:
    headline = heading(circle_words.lead(t, week, me, over=True), look="headline")
    parts = el("div.circle-head", headline), _table(t, week, me, None)
    return _screen(t, "circle", name, week, parts, menu=False)


def invitation(
    t: Words, name: str, week: Week, today: date, form: tuple[str, str] | None, farewell: str
) -> Markup:
    """`form` is the name and its error, unless the circle is full.

    `farewell` is the link that tells the others, for somebody who has left.
    """
    tell = None
    if farewell:
        headline, note = t("circle.left"), t("circle.left-text")
        tell = actions(send_buttons(t, "link", t("circle.tell"), link=farewell, look="main"))
    elif form:
        headline, note = (
            t("circle.join-title", name=name),
            f"{t('circle.game')} {t('circle.about')}",
        )
    else:
        headline, note = t("circle.full"), t("circle.full-text", count=MEMBER_LIMIT)
    join = confirm(t("circle.join"), look="plain" if farewell else "main")
    return _screen(
        t,
        "circle-invitation",
        name,
        week,
        el("div.circle-head", heading(headline, look="headline"), el("p", note)),
        tell,
        (own_name_field(t, *form), actions(join)) if form else None,
        None if farewell else el("p.note", t("circle.already")),
        _table(t, week, None, today) if week.standings else None,
    )
