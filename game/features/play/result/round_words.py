"""A finished round in words: its score against par, its remarks, and the text that is shared."""

from collections.abc import Iterator

from game.core.model import Question
from game.core.view import View
from game.match.table import Table
from game.ui.frame import mode_title
from game.ui.i18n import Words
from game.ui.words import handicap
from game.ui.words.phrases import about

_ASKED, _RIGHT, _WRONG = "❔", "✅", "❌"
_LONGEST_STRIP = 40  # moves


def _strip(view: View) -> str:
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
    return "\n".join(filter(None, (" ".join(parts), _strip(sheet.view))))


def outcome(t: Words, table: Table) -> str:
    """Such as "Ann cracked it for 7 points"."""
    sheet = table.sheets[-1]
    key = "round.gave-up" if sheet.gave_up else "round.solved"
    return about(t, key, table, sheet.decoder, count=sheet.view.score)


def against_par(t: Words, table: Table, par: int | None) -> str:
    """Such as "7 points, 1 under par". Empty without both a score and a par."""
    score = table.sheets[-1].score
    if score is None or par is None:
        return ""
    margin = abs(score - par)
    key = "par.over" if score > par else "par.under" if margin else "par.level"
    return t(key, score=t("points", count=score), margin=t.number(margin))


def feat(table: Table, par: int | None) -> str:
    """How much there is to celebrate. Help, or a computer's round, earns nothing."""
    sheet = table.sheets[-1]
    if par is None or not (sheet.earned and table.mode.role(sheet.decoder).here):
        return ""
    return "under" if sheet.view.score < par else "level" if sheet.view.score == par else ""


def tally(t: Words, view: View) -> str:
    questions = sum(isinstance(turn.move, Question) for turn in view.turns)
    misses = view.score - questions
    asked = t("tally.questions", count=questions)
    return f"{asked}, {t('tally.misses', count=misses)}" if misses else asked


def remarks(t: Words, table: Table) -> Iterator[str]:
    """What else a reader needs to understand the score."""
    sheet = table.sheets[-1]
    if sheet.gave_up and sheet.code is None:
        yield t("box.lift")
    yield handicap.explained(t, table, sheet)
    if sheet.helped:
        yield t("share.helped")
    if sheet.knew:
        yield t("share.knew")
    yield t.optional(f"mode.{table.mode.name}-remark")
