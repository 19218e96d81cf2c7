"""A puzzle that is over."""

from datetime import date

from game.core.puzzle_names import PuzzleName
from game.match.table import Sheet, Table
from game.stats.figures import Streak
from game.ui import puzzle_words
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.screens.frame import match_bar
from game.ui.screens.round_over import picture
from game.ui.sending import send_buttons
from game.ui.widgets import actions, button, confirm, figure, heading, screen


def _verdict(t: Words, sheet: Sheet) -> str:
    if sheet.gave_up:
        return t("round.gave-up.you")
    if slips := sheet.view.score:
        return t("puzzle.solved", count=slips)
    return t("puzzle.solved-with-hints" if sheet.helped else "puzzle.flawless")


def _figures(t: Words, seconds: int, streak: Streak | None) -> Child:
    figures = [figure(puzzle_words.clock(seconds), t("puzzle.time"))] if seconds else []
    if streak:
        figures.append(figure(str(streak.current), t("daily.streak")))
        figures.append(figure(str(streak.best), t("daily.best")))
    return el("dl.figures", figures) if figures else None


def _note(t: Words, table: Table, name: PuzzleName, today: date) -> str:
    sheet = table.sheets[-1]
    notes = [t("puzzle.helped")] if sheet.helped and sheet.score else []
    if table.daily and not table.daily.on_time:
        notes.append(t("puzzle.not-on-the-day"))
    elif name.day == today:
        notes.append(t("puzzle.tomorrow"))
    return " ".join(notes)


def _buttons(t: Words, table: Table, name: PuzzleName, *, settling: bool) -> Child:
    review = button("review", t("puzzle.solution"), value=f"{table.id}:0")
    if name.day:
        onward = confirm(t("daily.calendar"), settling=settling, look="plain")
        share = send_buttons(t, "result", t("share.button"), look="main")
        return actions(review, onward), actions(share)
    onward = confirm(t("puzzle.next-rung"), settling=settling)
    return actions(review, send_buttons(t, "result", t("share.button"))), actions(onward)


def result(
    t: Words,
    table: Table,
    name: PuzzleName,
    today: date,
    seconds: int,
    streak: Streak | None,
    group: Child,
    *,
    settling: bool,
) -> Markup:
    sheet, note = table.sheets[-1], _note(t, table, name, today)
    feat = "solved" if sheet.helped or sheet.score != 0 else "under"
    words = (
        heading(_verdict(t, sheet), look="headline", data_score=sheet.view.score),
        el("p.note", note) if note else None,
        _figures(t, seconds, streak),
        _buttons(t, table, name, settling=settling),
        group,
    )
    stage = el("div.stage", el("div.picture", picture(t, sheet, feat)), el("div.words", words))
    top = match_bar(t, el("p", puzzle_words.title(t, name)))
    return screen("round-over", top, stage, look="pause")
