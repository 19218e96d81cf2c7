"""The end of a round: the finished board, and how the score compares with par."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.advice import Assessment
from game.core.model import Question
from game.core.view import View
from game.features.play.result.confetti import CONFETTI
from game.match.table import Sheet, Table
from game.modes.mode import Mode
from game.stats.figures import Streak
from game.ui import codebox
from game.ui.board.scene import Scene, board
from game.ui.frame import mode_title, pause
from game.ui.geometry import Geometry
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.widgets import actions, button, confirm, figure, heading
from game.ui.words import handicap
from game.ui.words.phrases import about

_ASKED, _RIGHT, _WRONG = "❔", "✅", "❌"
_LONGEST_STRIP = 40  # moves


class Figures(NamedTuple):
    """What is shown beside a round's score."""

    has_par: bool = False
    par: int | None = None  # None while it is being worked out
    assessed: bool = False  # whether skill and luck are shown
    assessment: Assessment | None = None
    streak: Streak | None = None
    minutes_left: int | None = None  # to the next code, if this is today's
    outdated: bool = False  # there is a newer code, which has not been begun
    invited: bool = False  # this is the guided round, and an invitation waits beneath it


def strip(view: View) -> str:
    """One symbol for each move, which tells neither its colours nor its place."""
    symbols = [
        _ASKED if isinstance(move, Question) else _RIGHT if answer else _WRONG
        for move, answer in view.turns
    ]
    return "".join(symbols[:_LONGEST_STRIP]) + "…" * (len(symbols) > _LONGEST_STRIP)


def share_text(t: Words, table: Table, par: int | None) -> str:
    sheet, title = table.sheets[-1], mode_title(t, table)
    if sheet.gave_up:
        parts = [t("share.gave-up", title=title)]
    else:
        parts = [t("share.solved", title=title, count=sheet.view.score)]
    if par is not None:
        parts.append(t("score.par", count=par))
    if sheet.view.givens:
        parts.append(t("share.shown", count=len(sheet.view.givens)))
    if sheet.helped:
        parts.append(t("share.helped"))
    if sheet.knew:
        parts.append(t("share.knew"))
    if table.daily and not table.daily.on_time:
        parts.append(t("share.late"))
    return "\n".join(filter(None, (" ".join(parts), strip(sheet.view))))


def _margin(sheet: Sheet, figures: Figures) -> int | None:
    """Points over par; under it if negative."""
    return None if sheet.gave_up or figures.par is None else sheet.view.score - figures.par


def _is_own_work(table: Table) -> bool:
    sheet = table.sheets[-1]
    return sheet.earned and table.mode.role(sheet.decoder).here


def verdict(t: Words, table: Table, figures: Figures) -> str:
    sheet = table.sheets[-1]
    margin = _margin(sheet, figures)
    if margin is None:
        return ""
    numbers = t("par.numbers").split(",")
    size = numbers[abs(margin) - 1] if 0 < abs(margin) <= len(numbers) else t.number(abs(margin))
    if margin > 0:
        return t("par.over", margin=size)
    if not _is_own_work(table):
        return t("par.under", margin=size) if margin else t("par.level")
    return about(t, "par.beat" if margin else "par.matched", table, sheet.decoder, margin=size)


def _feat(table: Table, figures: Figures) -> str:
    """How much there is to celebrate. Help, or a computer's round, earns no more than a nod."""
    sheet = table.sheets[-1]
    margin = _margin(sheet, figures)
    if margin is None or margin > 0 or not _is_own_work(table):
        return "solved"
    return "under" if margin else "level"


def picture(t: Words, sheet: Sheet, feat: str) -> Child:
    if not sheet.view.solved:
        return codebox.opened(t, sheet.code, lifting=True) if sheet.code else codebox.closed()
    assert sheet.code is not None
    finished = board(t, Geometry(wide=False), Scene(sheet.view, None, reserve=False))
    label = codebox.described(t, sheet.code)
    inert = el("div", finished, aria_hidden=True, inert=True)
    shown = el(f"div.finished.{feat}", inert, role="img", aria_label=label)
    return shown, CONFETTI if feat == "under" else None


def _tally(t: Words, view: View) -> str:
    questions = sum(isinstance(turn.move, Question) for turn in view.turns)
    misses = view.score - questions
    wrong = t("tally.misses", count=misses) if misses else t("tally.no-misses")
    return t("tally.both", questions=t("tally.questions", count=questions), misses=wrong)


def _remarks(t: Words, table: Table, figures: Figures) -> Iterator[str]:
    sheet = table.sheets[-1]
    if not sheet.gave_up:
        yield _tally(t, sheet.view)
    elif sheet.code is None:
        yield t("box.lift")
    if evened := handicap.explained(t, table, sheet):
        yield evened
    if sheet.helped:
        yield t("share.helped")
    if sheet.knew:
        yield t("share.knew")
    if remark := t.optional(f"mode.{table.mode.name}-remark"):
        yield remark
    if figures.has_par:
        yield t("par.note" if figures.assessed else "par.stated", par=_or_dots(t, figures.par))
    if table.daily and not table.daily.on_time:
        yield t("daily.late")


def _or_dots(t: Words, value: float | None) -> str:
    return "…" if value is None else t.number(value)


def _figures(t: Words, sheet: Sheet, figures: Figures) -> Iterator[Markup]:
    found = figures.assessment
    if figures.assessed:
        yield figure(_or_dots(t, figures.par), t("board.par"))
    if figures.assessed and sheet.earned:
        yield figure(_or_dots(t, found.lost if found else None), t("figure.lost"))
        luck = "figure.bad-luck" if found and found.luck < 0 else "figure.good-luck"
        yield figure(_or_dots(t, abs(found.luck) if found else None), t(luck))
    if figures.streak is not None:
        yield figure(str(figures.streak.current), t("daily.streak"))


def _next_code(t: Words, table: Table, figures: Figures) -> Child:
    if figures.outdated:
        return button(table.mode.button, t("daily.ready"), look="link")
    if figures.minutes_left is None:
        return None
    hours, minutes = divmod(figures.minutes_left, 60)
    key = "daily.next-in" if hours else "daily.next-soon"
    return el("p.note", t(key, hours=hours, minutes=minutes))


def _way_on(mode: Mode) -> str:
    if mode.dated:
        return "daily.calendar"
    if mode.from_link:
        return "group.results"
    return "round.again" if mode.recorded else "round.for-real"


def _buttons(t: Words, table: Table, figures: Figures, share: Child) -> Child:
    """A dated round, or a friend's code, is there to be shared. Any other leads on to the next."""
    sheet, mode = table.sheets[-1], table.mode
    way_on = "invite.back" if figures.invited else _way_on(mode)
    to_share = mode.dated or mode.from_link
    if mode.takes_turns:
        way_on = "round.swap" if len(table.players) == 2 else "round.next"
        way_on = way_on if len(table.sheets) < len(table.players) else "round.result"
    on = confirm(t(way_on), look="plain" if to_share else "main")
    if not mode.recorded:
        return actions(on)
    review = button("review", icon("chart"), t("review.open"), value=f"{table.id}:{sheet.number}")
    if to_share:
        return actions(review, on), actions(share)
    if not mode.holds_code:
        correct = button("moves", icon("pencil"), t("entry.correct"))
        return actions(review, None if sheet.gave_up else correct), actions(on)
    shareable = mode.role(sheet.decoder).here and not mode.by_link  # a duel sends its own links
    return actions(review, share if shareable else None), actions(on)


def round_over(
    t: Words, table: Table, figures: Figures, share: Child, *, more: Child = None
) -> Markup:
    sheet, feat = table.sheets[-1], _feat(table, figures)
    key = "round.gave-up" if sheet.gave_up else "round.solved"
    headline = about(t, key, table, sheet.decoder, count=sheet.view.score)
    numbers = list(_figures(t, sheet, figures))
    judged = figures.has_par and not sheet.gave_up
    return pause(
        t,
        table,
        picture(t, sheet, feat),
        heading(headline, look="headline", data_score=sheet.view.score),
        el(f"p.feat.{feat}", verdict(t, table, figures)) if judged else None,
        el("dl.figures", numbers) if numbers else None,
        el("p.note", " ".join(_remarks(t, table, figures))),
        _next_code(t, table, figures),
        _buttons(t, table, figures, share),
        more,
    )
