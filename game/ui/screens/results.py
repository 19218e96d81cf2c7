"""The end of a round."""

from datetime import date

from game.core.model import Question
from game.match.table import Sheet, Table
from game.stats.figures import Streak
from game.ui import codebox
from game.ui.confetti import CONFETTI
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el
from game.ui.phrases import about
from game.ui.screens.calendar import streak_figures
from game.ui.screens.frame import mode_title, pause
from game.ui.sending import send_buttons
from game.ui.widgets import actions, button, confirm, figure, heading

_WAYS_ON = {"again": "round.again", "calendar": "daily.calendar", "home": "round.for-real"}


def _tally(t: Words, sheet: Sheet) -> str:
    questions = sum(isinstance(turn.move, Question) for turn in sheet.view.turns)
    misses = sheet.view.score - questions
    wrong = t("tally.misses", count=misses) if misses else t("tally.no-misses")
    return t("tally.both", questions=t("tally.questions", count=questions), misses=wrong)


def round_headline(t: Words, table: Table) -> str:
    sheet = table.sheets[-1]
    if sheet.gave_up:
        return about(t, "round.gave-up", table, sheet.decoder)
    return about(t, "round.solved", table, sheet.decoder, count=sheet.view.score)


def share_text(t: Words, table: Table, url: str) -> str:
    """A result without spoilers, in sentences, so that it also reads well aloud."""
    sheet = table.sheets[-1]
    title = mode_title(t, table)
    if sheet.gave_up:
        parts = [t("share.gave-up", title=title)]
    else:
        parts = [t("share.solved", title=title, count=sheet.view.score), _tally(t, sheet)]
    if table.to_beat is not None:
        parts.append(t("score.par", count=table.to_beat))
    if sheet.helped:
        parts.append(t("share.helped"))
    return f"{' '.join(parts)}\n{url}"


def _daily_figures(t: Words, table: Table, streak: Streak) -> Markup:
    par = "…" if table.to_beat is None else str(table.to_beat)
    return el(
        "dl.figures",
        figure(par, t("board.par")),
        streak_figures(t, streak),
    )


def _remarks(t: Words, table: Table, today: date) -> list[str]:
    sheet = table.sheets[-1]
    remarks = [] if sheet.gave_up else [_tally(t, sheet)]
    if table.mode.remark:
        remarks.append(t(table.mode.remark))
    if table.daily:
        if sheet.helped:
            remarks.append(t("share.helped"))
        if not table.daily.on_time:
            remarks.append(t("daily.late"))
        elif table.daily.day == today.isoformat():
            remarks.append(t("daily.tomorrow"))
    return remarks


def _way_on(table: Table) -> str:
    if table.mode.takes_turns:
        return "round.swap" if len(table.sheets) < len(table.players) else "round.result"
    return _WAYS_ON[table.mode.after]


def round_over(t: Words, table: Table, today: date, streak: Streak, *, settling: bool) -> Markup:
    sheet = table.sheets[-1]
    assert sheet.code is not None
    alone = not table.mode.takes_turns
    review = button("review", icon("chart"), t("review.open"), value=f"{table.id}:{sheet.number}")
    share = send_buttons(t, "result", t("share.button"))
    return pause(
        t,
        table,
        (
            codebox.opened(t, sheet.code, lifting=True),
            CONFETTI if alone and sheet.view.solved else None,
        ),
        heading(round_headline(t, table), look="headline", data_score=sheet.view.score),
        el("p", " ".join(_remarks(t, table, today))),
        _daily_figures(t, table, streak) if table.daily else None,
        actions(review, share if alone else None) if table.mode.recorded else None,
        actions(confirm(t(_way_on(table)), settling=settling)),
    )
