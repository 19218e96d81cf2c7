"""The end of a round, and the end of a game."""

from datetime import date

from game.core.model import COLOURS, Question
from game.match.table import Sheet, Table
from game.stats.figures import Streak
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classed, el
from game.ui.phrases import about, player
from game.ui.screens.calendar import streak_figures
from game.ui.screens.frame import mode_title, pause
from game.ui.sending import send_buttons
from game.ui.tiles import chip
from game.ui.widgets import actions, button, confirm, figure, heading

_WAYS_ON = {"again": "round.again", "calendar": "daily.calendar", "home": "round.for-real"}
_CONFETTI = el("div.confetti", (el("i", chip(colour)) for colour in COLOURS * 3), aria_hidden=True)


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
            _CONFETTI if alone and sheet.view.solved else None,
        ),
        heading(round_headline(t, table), look="headline", data_score=sheet.view.score),
        el("p", " ".join(_remarks(t, table, today))),
        _daily_figures(t, table, streak) if table.daily else None,
        actions(review, share if alone else None) if table.mode.recorded else None,
        actions(confirm(t(_way_on(table)), settling=settling)),
    )


def game_headline(t: Words, table: Table) -> str:
    winner = table.winners[-1]
    if winner is None:
        return t("game.draw")
    whole_match = table.over and table.wins_needed > 1
    return about(t, "game.match-won" if whole_match else "game.won", table, winner)


def _score_card(t: Words, table: Table, sheet: Sheet) -> Markup:
    seat, score = sheet.decoder, sheet.view.score
    name, head_start = player(t, table, seat), table.players[seat].head_start
    notes = [t("game.gave-up") if sheet.gave_up else t("board.points", count=score - head_start)]
    if head_start and not sheet.gave_up:
        notes.append(t("game.head-start", score=score, count=head_start))
    if sheet.helped and table.mode.marks_help and table.mode.by_link:
        notes.append(t("record.helped"))
    wins = None
    if table.wins_needed > 1:
        count = table.winners.count(seat)
        pips = (el(classed("i", won=index < count)) for index in range(table.wins_needed))
        label = t("game.wins", count=count, needed=table.wins_needed)
        wins = el("p.pips", pips, role="img", aria_label=label)
    review, won = t("review.open"), seat == table.winners[-1]
    return el(
        classed("div.score-card", winner=won),
        el("p.crown", icon("crown") if won else None),
        el("p.name", el("bdi", name)),
        el("p.total", "–" if sheet.gave_up else t.number(score - head_start)),
        el("div", (el("p.note", note) for note in notes)),
        wins,
        button(
            "review",
            review,
            value=f"{table.id}:{sheet.number}",
            look="link",
            aria_label=f"{review}, {name}",
        ),
    )


def game_over(
    t: Words,
    table: Table,
    *,
    settling: bool,
    rematched: bool = False,
    link: Child = None,
    owed: bool = False,
) -> Markup:
    """`link` sends the result of a duel, and
    stands out more than the rematch while it is still `owed`.
    """
    winner = table.winners[-1]
    cheer = winner is not None and table.mode.role(winner).here
    rounds = sorted(table.sheets, key=lambda sheet: sheet.decoder)
    cards = el("div.score-cards", (_score_card(t, table, sheet) for sheet in rounds))
    way_on = "game.next" if not table.over else "game.to-rematch" if rematched else "game.rematch"
    return pause(
        t,
        table,
        (cards, _CONFETTI if cheer else None),
        heading(game_headline(t, table), look="headline"),
        link or el("p", t("game.lower-wins")),
        actions(confirm(t(way_on), settling=settling, look="plain" if owed else "main")),
    )
