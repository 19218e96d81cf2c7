"""A review a move at a time: the list, the position before each, and Master's round beside it."""

from game.ai.advice import Assessment
from game.core.counts import count_codes, odds, possible, probabilities
from game.core.model import CELLS, COLOURS, Cell, Colour, Line, Question, parts_of
from game.core.view import Turn, View
from game.features.play.advice import percent, reasons
from game.features.play.markup import side_card
from game.features.play.verdicts import comment
from game.features.review.study import Findings, Study
from game.ui import phrases
from game.ui.board.scene import Scene, board
from game.ui.frame import Layout, is_upright, tabletop
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el, strip_attribute
from game.ui.phrases import format_signed, say_turn
from game.ui.tiles import chip
from game.ui.widgets import actions, bar, button, confirm, icon_button, screen, titles


def draw_tiles(turn: Turn) -> Child:
    place, colours = parts_of(turn.move)
    chips = (chip(colour, struck=colour not in turn.answer) for colour in colours)
    mark = "?" if isinstance(turn.move, Question) else ""
    return el("b.where", place, mark, translate="no"), el("span.chips", chips)


def _mark(t: Words, points: float) -> Child:
    return el(classes("span.loss", grave=points >= 1), format_signed(t, points)) if points else None


def _row(t: Words, number: int, turn: Turn, mark: float, *, is_open: bool) -> Markup:
    spoken = f"{number}. {say_turn(t, turn)} {t('review.loses', count=mark) if mark else ''}"
    shown = el("small", str(number)), draw_tiles(turn), _mark(t, mark)
    opener = button(
        "step",
        el("span.shown", shown, aria_hidden=True),
        el("span.spoken", spoken.strip()),
        value=str(number),
        look="turn",
        aria_current="step" if is_open else None,
        data_loss=mark or None,
    )
    return el("li", opener)


def list_moves(t: Words, view: View, summary: Assessment, open_step: int = 0) -> Child:
    """The marks, with the small losses after them, add up to the summary's figure."""
    rows = (
        _row(t, number, turn, mark, is_open=number == open_step)
        for number, (turn, mark) in enumerate(zip(view.turns, summary.marks, strict=True), 1)
    )
    rest = summary.lost - sum(summary.marks)
    small = el("p.small-losses", t("review.small"), " ", _mark(t, rest), data_loss=rest)
    return el("ol.turns", rows), small if rest else None


def _chances(view: View, place: Cell | Line) -> list[tuple[Colour, float]]:
    """The colours that are possible there, the likeliest first."""
    if place in CELLS:
        chances = probabilities(view)[place]
    else:
        chances = {}
        for colours in (COLOURS[:3], COLOURS[3:]):
            answers = odds(view, Question(place, colours))
            for colour in colours:
                if codes := sum(count for answer, count in answers.items() if colour in answer):
                    chances[colour] = codes / sum(answers.values())
    return sorted(chances.items(), key=lambda item: -item[1])


def _odds_title(t: Words, place: Cell | Line, *, devious: bool) -> str:
    if devious:
        return t("odds.possible", place=place if place in CELLS else t(f"line.{place}"))
    return t("odds.cell", cell=place) if place in CELLS else t("odds.line", line=place)


def _figure(t: Words, chance: float, *, devious: bool) -> str:
    """Against the devious coder nothing is left to chance."""
    return "" if devious else t("odds.percent", percent=percent(chance))


def say_odds(t: Words, view: View, place: Cell | Line, *, devious: bool) -> str:
    each = (
        f"{t(f'colour.{colour}')} {_figure(t, chance, devious=devious)}".strip()
        for colour, chance in _chances(view, place)
    )
    return f"{_odds_title(t, place, devious=devious)}. {', '.join(each)}."


def odds_strip(t: Words, view: View, place: Cell | Line, *, devious: bool) -> Markup:
    each = (
        el("span.chance", chip(colour), _figure(t, chance, devious=devious))
        for colour, chance in _chances(view, place)
    )
    title = el("p.note", el("b", _odds_title(t, place, devious=devious)), ". ", t("odds.tap"))
    shown = el("div", title, el("div.chances", each), aria_hidden=True)
    return el("div.odds", shown, el("p.spoken", say_odds(t, view, place, devious=devious)))


def comment_on_move(t: Words, study: Study, findings: Findings) -> tuple[str, str]:
    """What there is to say of the open move, and of the better one if there was one."""
    index = study.step - 1
    view, verdict = study.view.before(index), findings.verdicts[index]
    said = comment(t, view, study.view.turns[index], verdict, devious=study.devious)
    better = verdict.better
    return said, f"{phrases.say_move(t, better.move)} {reasons(t, better)}" if better else ""


def step_buttons(t: Words, step: int, total: int, *more: Child) -> Markup:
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


def move_screen(t: Words, layout: Layout, study: Study, findings: Findings) -> Markup:
    step, total, scene = study.step, len(findings.verdicts), _scene(study, findings)
    turn, (said, better) = study.view.turns[step - 1], comment_on_move(t, study, findings)
    played = el("span.played", draw_tiles(turn), aria_hidden=True)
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
    title = titles(t("review.title"), t("review.before", number=step, total=total))
    listed = el("div.turn-list", list_moves(t, study.view, findings.summary, step))
    return tabletop(
        "review-move",
        layout,
        bar(t, title),
        board(t, scene, wide=not is_upright(layout)),
        words,
        step_buttons(t, step, total, retry),
        side=side_card(t("moves.title"), listed) if layout == "desk" else None,
    )


def count_steps(study: Study, master: View) -> int:
    return max(len(study.view.turns), len(master.turns))


def say_move_number(t: Words, view: View, step: int) -> str:
    """What a round's move of that number found."""
    if step <= len(view.turns):
        return phrases.say_turn(t, view.turns[step - 1])
    return t("review.finished" if view.solved else "review.stopped")


def _half(t: Words, name: str, whole: View, step: int) -> Markup:
    view = whole.before(step)
    lit = parts_of(view.turns[-1].move)[:1] if step <= len(whole.turns) else ()
    drawn = board(t, Scene(view, None, lit=lit, reserve=False))
    picture = strip_attribute(strip_attribute(drawn, "role", "button"), "tabindex", "-1")
    title = el("h2", el("span", name), " · ", el("span.spent", t("points", count=view.score)))
    caption = el("div.told", title, el("p", say_move_number(t, whole, step)))
    return el("section.half", el("div.board-room", picture, aria_hidden=True), caption)


def comparison_screen(t: Words, layout: Layout, study: Study, master: View) -> Markup:
    step, total = study.step, count_steps(study, master)
    title = titles(t("review.title"), t("review.move", number=step, total=total))
    halves = _half(t, study.name, study.view, step), _half(t, t("level.master"), master, step)
    parts = bar(t, title), el("div.halves", halves), step_buttons(t, step, total)
    return screen("review-master", parts, look="comparison", data_shape=layout)
