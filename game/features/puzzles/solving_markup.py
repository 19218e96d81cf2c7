"""A puzzle being solved: its screen, its menu and its rules."""

from typing import NamedTuple

from game.core.puzzle_names import PuzzleName
from game.features.play import panel
from game.features.play.decode_markup import at_board
from game.features.play.moves import move_list
from game.match.table import Table
from game.ui.board.scene import Scene
from game.ui.frame import Layout, match_bar
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, el
from game.ui.sending import send_buttons
from game.ui.tiles import chip
from game.ui.widgets import (
    actions,
    bar,
    button,
    confirm,
    dialog,
    heading,
    icon_button,
    screen,
    switch,
    thinking,
)
from game.ui.words import phrases, puzzle_words


class Reading(NamedTuple):
    """One sentence of an explanation."""

    text: str
    number: int  # from 1
    total: int
    onward: str  # the label of the main button


def making(t: Words, name: PuzzleName) -> Markup:
    return screen("making", bar(t, _titles(t, name), leave="home"), el("div.making", thinking(t)))


def _titles(t: Words, name: PuzzleName, time: str = "") -> Child:
    level = puzzle_words.level(t, name.grade)
    if name.day:
        weekday = t("date.weekdays").split(",")[name.day.weekday()]
        title, parts = t("mode.puzzle"), [f"{weekday} {name.day.day}", level]
    else:
        title, parts = level, [puzzle_words.rung(t, name)]
    if time:
        return heading(title), el("p", parts[-1], " · ", el("span.clock", time, role="timer"))
    return heading(title), el("p", " · ".join(parts))


def has_slipped(scene: Scene) -> bool:
    """Whether the last move was a slip."""
    slips = scene.view.slips
    return bool(slips) and slips[-1].before == len(scene.view.turns)


def news(t: Words, scene: Scene) -> str:
    """What came of the last move. A slip reads the same, whether or not its tile was right."""
    view = scene.view
    if has_slipped(scene):
        guess = view.slips[-1].guess
        return t("puzzle.slip", cell=guess.cell, colour=guess.colour)
    if not scene.fresh:
        return t("puzzle.prompt")
    placed = phrases.outcome(t, view.turns[-scene.fresh :])
    if view.solved:
        return placed
    count = len(scene.arrived)
    return f"{placed} {t('puzzle.new-clues', count=count) if count else t('puzzle.no-new-clues')}"


def _reading_parts(t: Words, reading: Reading, other: Child) -> tuple[Markup, Markup]:
    """The prompt and the controls for stepping through sentences."""
    count = el("span.count", f"{reading.number}/{reading.total}") if reading.total > 1 else None
    back = panel.tool("previous", "back", t("nav.back"))
    main = confirm(reading.onward)
    return el("div.prompt.reading", el("p.say", reading.text), count), actions(back, main, other)


def _playing_parts(
    t: Words, name: PuzzleName, scene: Scene, aids: panel.Aids
) -> tuple[Child, Markup]:
    idle = not (scene.pencil or aids.hint or any(scene.draft._replace(waiting=())))
    said = news(t, scene)
    prompt = panel.prompt(t, scene, aids, "" if name.lesson and not scene.fresh else said)
    if idle and has_slipped(scene):
        prompt = el("div.prompt.slipped", el("p.say", said), button("why", t("puzzle.why")))
    lesson = el("p.lesson", t(f"puzzle.lesson.{name.lesson}")) if name.lesson else None
    controls = panel.controls(
        t, scene, aids, panel.pencil(t, scene), panel.tool("hint", "bulb", t("puzzle.hint"))
    )
    return (lesson, prompt), controls


def solving(
    t: Words,
    layout: Layout,
    name: PuzzleName,
    scene: Scene,
    aids: panel.Aids,
    *,
    reading: Reading | None,
    time: str,
    typing: Child,
) -> Markup:
    prompt, controls = _playing_parts(t, name, scene, aids)
    if reading:
        close = panel.tool("stop-reading", "close", t("nav.close"))
        prompt, controls = _reading_parts(t, reading, close)
    tool, side = icon_button("moves", "moves", t("moves.title")), None
    if layout == "desk":
        side = el(
            "section.card.moves", el("h2", t("moves.title")), move_list(t, scene.view), typing
        )
    top = match_bar(t, _titles(t, name, time), None if side else tool)
    return at_board(t, layout, top, scene, prompt, controls, side=side)


def solution(t: Words, layout: Layout, subtitle: str, scene: Scene, reading: Reading) -> Markup:
    top = bar(t, (heading(t("puzzle.solution")), el("p", subtitle)))
    prompt, controls = _reading_parts(t, reading, panel.tool("next-move", "fast", t("puzzle.skip")))
    return at_board(t, layout, top, scene, prompt, controls, name="solution")


def menu(t: Words, table: Table, *, timer: bool) -> Markup:
    rows = (
        button("calendar", icon("calendar"), t("daily.calendar"), value=table.mode.name, look="row")
        if table.daily
        else button("ladder", mode_icon(table.mode), t("mode.ladder"), look="row"),
        button("settings", icon("settings"), t("settings.title"), look="row"),
        button("home", icon("home"), t("menu.home"), look="row"),
        None if table.over else button("give-up", icon("warning"), t("give-up.button"), look="row"),
    )
    clock = switch("timer", t("puzzle.timer"), timer, note=t("puzzle.timer-note"))
    send = el("div.send-puzzle", send_buttons(t, "puzzle", t("puzzle.send")))
    return dialog(t, "menu", t("nav.menu"), clock, rows, send)


def rules(t: Words) -> Markup:
    clues = (
        el("li", chip("g"), el("span", t("puzzle.rules.arrow"))),
        el("li", chip("r", struck=True), el("span", t("puzzle.rules.bin"))),
        el("li", chip("b", struck=True), el("span", t("puzzle.rules.struck"))),
    )
    return dialog(
        t,
        "puzzle-rules",
        t("nav.rules"),
        el("p", t("puzzle.rules.aim")),
        el("ul.clue-kinds", clues),
        el("p", t("puzzle.rules.slip")),
        actions(button("ladder", t("puzzle.rules.learn")), confirm(t("puzzle.understood"))),
    )
