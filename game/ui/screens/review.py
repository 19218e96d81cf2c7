"""A finished round looked back on: first in a few kind words, then move by move."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.advice import Review, Verdict
from game.core.model import CODE_COUNT, parts_of
from game.match.table import Sheet
from game.ui import codebox, phrases
from game.ui.board import Scene, board
from game.ui.charts import codes_chart
from game.ui.geometry import Geometry
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.screens.frame import Layout, tabletop
from game.ui.screens.moves import move_list
from game.ui.track import Standing
from game.ui.widgets import (
    actions,
    bar,
    button,
    card,
    confirm,
    figure,
    heading,
    icon_button,
    screen,
    thinking,
)


class Study(NamedTuple):
    """A round under review, and what has been worked out about it so far."""

    about: str  # which round
    sheet: Sheet
    name: str
    seed: int  # for master's try at the same code
    devious: bool = False  # the answers were chosen, so luck had no part in them
    match_id: str = ""  # if the result of its match is worth a link
    review: Review | None = None
    master: int | None = None  # its score on the same code
    step: int = 0  # 0 is the summary, then one for each move


def _costliest(review: Review) -> int | None:
    """The number of the move that lost most, among those that had a clearly better one."""
    flawed = [(v.loss, -number) for number, v in enumerate(review.verdicts, 1) if v.better]
    return -max(flawed)[1] if flawed else None


def _praise(t: Words, sheet: Sheet, review: Review) -> str:
    if sheet.gave_up:
        return t("review.gave-up")
    loss = sum(verdict.loss for verdict in review.verdicts)
    return t("review.superb" if loss < 1 else "review.good" if loss < 3.5 else "review.solved")


def _skill_and_luck(t: Words, review: Review, *, devious: bool) -> Child:
    """In whole points, for a child. The steps give the tenths."""
    if not review.verdicts:
        return el("p", t("moves.none"))
    loss = round(sum(verdict.loss for verdict in review.verdicts))
    luck = round(sum(verdict.luck for verdict in review.verdicts))
    kind = "lucky" if luck > 0 else "unlucky" if luck else "even"
    skill = t("review.skill", count=loss) if loss else t("review.flawless")
    chance = t("round.devious") if devious else t(f"review.{kind}", count=abs(luck))
    return el("p", f"{skill} {chance}")


def _findings(t: Words, study: Study, review: Review) -> Iterator[Markup]:
    sheet, costliest = study.sheet, _costliest(review)
    codes = [CODE_COUNT, *(verdict.codes for verdict in review.verdicts)]
    yield card(_praise(t, sheet, review), _skill_and_luck(t, review, devious=study.devious))
    lesson: Child = None
    if costliest:
        move = phrases.asked(t, sheet.view.turns[costliest - 1].move)
        label = t("review.costliest", number=costliest, move=move)
        lesson = button("step", label, value=str(costliest), look="plain.wordy")
    yield card(t("review.chart"), codes_chart(t, codes, costliest), lesson)


def _summary(t: Words, study: Study) -> Markup:
    sheet, review = study.sheet, study.review
    assert sheet.code is not None
    scores = el(
        "dl.figures",
        figure("–" if sheet.gave_up else str(sheet.view.score), study.name),
        figure("…" if study.master is None else str(study.master), t("review.master")),
    )
    top = el("div.card.verdict", codebox.opened(t, sheet.code), scores)
    start = confirm(t("review.start"), ready=bool(review and review.verdicts))
    body = _findings(t, study, review) if review else thinking(t)
    result = button("open", t("round.result"), value=study.match_id) if study.match_id else None
    column = el("div.column", top, body, result, el("div.sticky", actions(start)))
    return screen("review", bar(t, heading(t("review.title"))), column)


def comment(t: Words, verdict: Verdict, *, devious: bool) -> str:
    """What there is to say about a move besides its answer."""
    luck = round(verdict.luck, 1)
    parts = [] if verdict.better else [t("review.fine")]
    if luck and not devious:
        parts.append(t("review.lucky" if luck > 0 else "review.unlucky", count=abs(luck)))
    if verdict.better:
        move = phrases.asked(t, verdict.better.move)
        parts.append(t("review.better", move=move, count=verdict.loss))
    return " ".join(parts)


def _step(t: Words, layout: Layout, study: Study, review: Review) -> Markup:
    step, total = study.step, len(review.verdicts)
    view, verdict = study.sheet.view.before(step), review.verdicts[step - 1]
    turn = view.turns[-1]
    place, _ = parts_of(turn.move)
    scene = Scene(view, Standing(), codes=verdict.codes, lit=(place,), fresh=1)
    title = heading(t("review.title")), el("p", t("review.move", number=step, total=total))
    words = (
        el("p.say", phrases.answered(t, turn)),
        el("p.aside", comment(t, verdict, devious=study.devious)),
    )
    back = icon_button("step", "back", t("review.previous"), data_value=str(step - 1))
    on = confirm(t("review.next" if step < total else "review.done"))
    side = el("section.card.moves", el("h2", t("moves.title")), move_list(t, view))
    return tabletop(
        "review-move",
        layout,
        bar(t, title),
        board(t, Geometry(layout != "tall"), scene),
        el("div.prompt.roomy", words),
        actions(back, on),
        side=side if layout == "desk" else None,
    )


def review(t: Words, layout: Layout, study: Study) -> Markup:
    if study.step and study.review:
        return _step(t, layout, study, study.review)
    return _summary(t, study)
