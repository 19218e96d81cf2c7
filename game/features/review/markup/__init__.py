"""The review's summary: the costliest mistake, how the score came about, and the moves."""

from collections.abc import Callable

from game.ai.advice import Assessment
from game.ai.lessons import lesson_for
from game.features.review.markup.moves import list_moves
from game.features.review.study import Study
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.phrases import format_signed, name_luck, name_mistakes
from game.ui.widgets import (
    actions,
    bar,
    button,
    card,
    confirm,
    figure,
    heading,
    icon_button,
    progress_bar,
    screen,
)

_SUPERB, _GOOD = 0.5, 1.5  # points lost, at most


def _praise(study: Study, summary: Assessment) -> str:
    """The key of the praise that a person's own decisions have earned, if any."""
    if not study.sheet.earned or study.by_computer:
        return ""
    if summary.lost <= _SUPERB and not summary.lesson:
        return "review.superb"
    return "review.good" if summary.lost <= _GOOD and max(summary.marks) < 1 else ""


def _no_lesson(t: Words, study: Study, summary: Assessment) -> Markup:
    sheet = study.sheet
    title = _praise(study, summary) or ("review.helped" if sheet.helped else "review.solved")
    text = "review.flawless" if summary.lost <= _SUPERB else "review.scattered"
    if sheet.gave_up:
        title, text = "review.gave-up", text if sheet.view.turns else "review.unplayed"
    return el("section.card.takeaway", el("h2", t(title)), el("p", t(text)))


def _lesson(
    t: Words, study: Study, summary: Assessment, title: Callable[[Words, str], str]
) -> Markup:
    mistake, index = summary.lesson, summary.example
    if mistake is None or index is None:
        return _no_lesson(t, study, summary)
    praise, lesson = _praise(study, summary), lesson_for(mistake, study.view.before(index))
    learn = t("review.learn", title=title(t, lesson))
    return el(
        "section.card.takeaway",
        el("p.kicker", t(praise)) if praise else None,
        el("h2", t(f"mistake.{mistake}")),
        el("p", t(f"mistake.{mistake}-text")),
        button("retry", t("retry.title"), value=f"{study.about}:{index}"),
        button("lesson", learn, value=lesson, look="link") if lesson else None,
        data_lesson=mistake,
    )


def _start_and_rest(t: Words, study: Study, summary: Assessment) -> list[tuple[str, str]]:
    """What makes up a score besides mistakes: Master's average, and luck.

    The devious coder has neither. There they are Master's own round, and how the answers differed.
    """
    if not study.devious:
        expected = t("review.expected"), t.number(summary.expected)
        return [expected, name_luck(t, summary.luck)]
    start = rest = "…"
    if master := study.master:
        start = str(master.score)
        rest = format_signed(t, study.view.score - master.score - summary.lost)
    return [(t("review.master-devious"), start), (t("review.other-answers"), rest)]


def _sum(t: Words, study: Study, summary: Assessment) -> Child:
    """How the score came about."""
    rows = [name_mistakes(t, summary.lost)]
    if study.view.solved:
        start, rest = _start_and_rest(t, study, summary)
        rows = [start, *rows, rest, (t("review.score"), str(study.view.score))]
    return el("dl.sum", (el("div", el("dt", name), el("dd", value)) for name, value in rows))


def _scores(t: Words, study: Study) -> Markup:
    sheet, master = study.sheet, None
    if study.seed is not None:
        label = t("review.master-devious" if study.devious else "review.master")
        master = figure(str(study.master.score) if study.master else "…", label)
    own = figure("–" if sheet.gave_up else str(sheet.view.score), study.name)
    headed = study.findings and not study.findings.summary.lesson and not sheet.gave_up
    code = codebox.draw_open(t, sheet.code) if sheet.code else None
    return el(
        "div.card",
        el("div.scored", code, el("dl.figures", own, master)),
        el("p.note", t("review.helped")) if sheet.helped and not headed else None,
        _sum(t, study, study.findings.summary) if study.findings and sheet.view.turns else None,
        button("compare", t("review.compare"), value="1") if study.rival else None,
        button("open", t("round.result"), value=study.match_id) if study.match_id else None,
    )


def review_screen(t: Words, study: Study, lesson_title: Callable[[Words, str], str]) -> Markup:
    summary = study.findings and study.findings.summary
    has_moves = bool(summary and study.view.turns)
    waiting = el("div.card.takeaway", progress_bar(t))
    first = _lesson(t, study, summary, lesson_title) if summary else waiting
    share = (
        icon_button("ranking", "share", t("group.alone"), data_value=study.about)
        if study.shareable
        else None
    )
    moves = None
    if summary and has_moves:
        moves = card(t("moves.title"), list_moves(t, study.view, summary))
    start = actions(confirm(t("review.start"), ready=has_moves))
    column = el("div.column", el("div.findings", first, start, _scores(t, study)), moves)
    return screen("review", bar(t, heading(t("review.title")), share), column, look="sheet.review")
