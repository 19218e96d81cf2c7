"""One move of a review: the position before it, and what was better."""

from game.core.counts import count_codes, possible
from game.core.model import COLOURS, parts_of
from game.features.play.advice import reasons
from game.features.play.verdicts import comment
from game.features.review.marked_moves import marked_moves, tiles_of
from game.features.review.odds import odds_strip
from game.features.review.study import Findings, Study
from game.ui import phrases
from game.ui.board.scene import Scene, board
from game.ui.frame import Layout, tabletop
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.widgets import actions, bar, button, confirm, heading, icon_button


def remarks(t: Words, study: Study, findings: Findings) -> tuple[str, str]:
    """What there is to say of the open move, and of the better one if there was one."""
    index = study.step - 1
    view, verdict = study.view.before(index), findings.verdicts[index]
    said = comment(t, view, study.view.turns[index], verdict, devious=study.devious)
    better = verdict.better
    return said, f"{phrases.say_move(t, better.move)} {reasons(t, better)}" if better else ""


def stepper(t: Words, step: int, total: int, *more: Child) -> Markup:
    back = icon_button("previous", "back", t("review.previous"), aria_disabled=step == 1 or None)
    return actions(back, more, confirm(t("review.next" if step < total else "review.done")))


def _scene(study: Study, findings: Findings) -> Scene:
    view, better = study.view.before(study.step - 1), findings.verdicts[study.step - 1].better
    played = study.view.turns[study.step - 1].move
    notes = {cell: "" if left == COLOURS else left for cell, left in possible(view).items()}
    return Scene(
        view,
        None,
        possible=notes,
        codes=count_codes(view),
        lit=(study.place or parts_of(played)[0],),
        evidence=better.evidence if better else (),
        suggested=(better.move if better else played,),
        live=True,
        reserve=False,
    )


def review_move(t: Words, layout: Layout, study: Study, findings: Findings) -> Markup:
    step, total, scene = study.step, len(findings.verdicts), _scene(study, findings)
    turn, (said, better) = study.view.turns[step - 1], remarks(t, study, findings)
    played = el("span.played", tiles_of(turn), aria_hidden=True)
    spoken = el("span.spoken", phrases.say_turn(t, turn))
    words = el(
        "div.commentary",
        el(classes("p.remark", poor=better), el("b", t("review.played")), played, spoken, said),
        el("p.remark.better", el("b", t("review.better")), " ", better) if better else None,
        odds_strip(t, scene.view, scene.lit[0], devious=study.devious),
        tabindex=0,
        role="group",
        aria_label=t("review.move", number=step, total=total),
    )
    retry = el("span.plain-room")  # so that a run of taps on Next never meets another button
    if better:
        retry = button("retry", t("retry.title"), value=f"{study.about}:{step - 1}")
    title = heading(t("review.title")), el("p", t("review.before", number=step, total=total))
    listed = el("div.turn-list", marked_moves(t, study.view, findings.summary, step))
    return tabletop(
        "review-move",
        layout,
        bar(t, title),
        board(t, scene, wide=layout != "tall"),
        words,
        stepper(t, step, total, retry),
        side=el("section.card.moves", el("h2", t("moves.title")), listed)
        if layout == "desk"
        else None,
    )
