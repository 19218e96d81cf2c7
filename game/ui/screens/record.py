"""Your record: every finished round, and what they add up to."""

from collections.abc import Callable, Iterator
from datetime import date

from game.match.past import PastRound
from game.modes.mode import Mode
from game.stats.figures import Record, Rivalry
from game.ui.charts import distribution_chart, trend_chart
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Markup, el
from game.ui.phrases import name_of
from game.ui.screens.calendar import streak_figures
from game.ui.screens.settings import backup_card
from game.ui.widgets import actions, bar, button, card, figure, heading, icon_button, screen

PAGE = 10  # rounds
_RIVALRIES = 12


def _name(t: Words, mode: Mode, seat: int, name: str) -> str:
    if mode.role(seat).computer:
        return t("computer.named", level=t(f"level.{name}"))
    return name_of(t, mode, seat, name)


def _rivalry(t: Words, rivalry: Rivalry) -> Markup:
    names = [_name(t, rivalry.mode, seat, name) for seat, name in enumerate(rivalry.names)]
    first, second = rivalry.wins
    total = first + second + rivalry.draws
    shares = el(
        "svg.shares",
        el("rect.drawn", width=total, height=1),
        el("rect.first", width=first, height=1),
        el("rect.second", x=total - second, width=second, height=1),
        viewBox=f"0 0 {total} 1",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
    line = el("p", el("bdi", names[0]), el("b", f" {first} – {second} "), el("bdi", names[1]))
    draws = el("small", t("record.draws", count=rivalry.draws)) if rivalry.draws else None
    return el("li", line, shares, draws)


def _round(t: Words, past: PastRound, day: date) -> Markup:
    notes = [t(f"mode.{past.mode.name}"), t.date(day)]
    if past.helped and past.mode.marks_help:
        notes.append(t("record.helped"))
    name = el("strong", el("bdi", _name(t, past.mode, past.seat, past.name)))
    words = el("span.words", name, " ", el("small", " · ".join(notes)), " ")
    score = t("game.gave-up") if past.score is None else t("points", count=past.score)
    value = f"{past.match_id}:{past.number}"
    return el(
        "li", button("review", mode_icon(past.mode), words, el("b", score), value=value, look="row")
    )


def _rounds(t: Words, record: Record, page: int, day_of: Callable[[int], date]) -> Markup:
    pages = -(-len(record.rounds) // PAGE)
    shown = record.rounds[page * PAGE : (page + 1) * PAGE]

    def turn(picture: str, to: int) -> Markup:
        off = not 0 <= to < pages or None
        label = t(f"record.{picture}")
        return icon_button("page", picture, label, data_value=str(to), aria_disabled=off)

    where = el("p", t("record.page", number=page + 1, total=pages))
    pager = el("div.pager", turn("back", page - 1), where, turn("next", page + 1))
    rows = el("ul.rows", (_round(t, past, day_of(past.ended)) for past in shown))
    return card(t("record.history"), rows, pager if pages > 1 else None)


def _sections(
    t: Words, record: Record, page: int, day_of: Callable[[int], date]
) -> Iterator[Markup]:
    yield el(
        "dl.figures",
        figure(t.number(len(record.rounds)), t("record.played")),
        figure("–" if record.mean is None else t.number(record.mean), t("record.mean")),
        streak_figures(t, record.streak),
    )
    if record.distribution:
        yield card(t("record.distribution"), distribution_chart(t, record.distribution))
        note = el("p.note", t("record.trend-note"))
        yield card(t("record.trend"), trend_chart(t, record.trend), note)
    if record.rivalries:
        rivalries = (_rivalry(t, rivalry) for rivalry in record.rivalries[:_RIVALRIES])
        yield card(t("record.rivalries"), el("ul.rivalries", rivalries))
    yield _rounds(t, record, page, day_of)


def record(
    t: Words, record: Record, page: int, day_of: Callable[[int], date], *, importing: bool
) -> Markup:
    """`day_of` gives the local date of a Unix time."""
    body = _sections(t, record, page, day_of) if record.rounds else el("p.empty", t("record.empty"))
    days = actions(button("calendar", icon("calendar"), t("daily.calendar")))
    column = el("div.column", body, days, backup_card(t, importing=importing))
    return screen("record", bar(t, heading(t("record.title"))), column)
