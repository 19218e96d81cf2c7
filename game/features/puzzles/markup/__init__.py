"""The screens and dialogs of one puzzle: its title, its prompts and its buttons."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.model import Given
from game.core.puzzle_names import PuzzleName
from game.core.twists.twist import Clue
from game.features.play.markup import at_board, move_list, panel, side_card
from game.ui import codebox, phrases, puzzle_words
from game.ui.board.scene import Scene
from game.ui.frame import Layout, match_bar
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el
from game.ui.puzzle_words import clue_sentence
from game.ui.shapes import dot, stroke
from game.ui.tiles import chip
from game.ui.widgets import (
    actions,
    bar,
    button,
    confirm,
    dialog,
    icon_button,
    list_of,
    list_row,
    progress_bar,
    screen,
    titles,
)


class Reading(NamedTuple):
    """One sentence of an explanation."""

    text: str
    number: int  # from 1
    total: int
    onward: str  # the label of the main button


def puzzle_titles(
    t: Words, name: PuzzleName, seconds: int | None = None, *, again: bool = False
) -> Child:
    """The twist, over the date or the rung. The clock takes the place of the level."""
    level, twist = puzzle_words.level(t, name.grade), name.ladder and t(f"twist.{name.ladder}")
    if name.day:
        weekday = t("date.weekdays").split(",")[name.day.weekday()]
        title, which = twist or t("mode.puzzle"), f"{weekday} {name.day.day}"
    else:
        title, which = twist or level, puzzle_words.rung(t, name)
    which = t("puzzle.unscored") if again else which
    detail: Child = level if title != level else None
    if seconds is not None:
        detail = el("span.clock", puzzle_words.clock(seconds), role="timer")
    return titles(title, (which, (" · ", detail) if detail else None))


def news(t: Words, scene: Scene) -> str:
    """What came of the last move. A slip reads the same, whether or not its tile was right."""
    view, count = scene.view, len(scene.arrived)
    if view.has_slipped:
        guess = view.slips[-1].guess
        return t("puzzle.slip", cell=guess.cell, colour=guess.colour)
    if view.solved:
        return phrases.outcome(t, view.turns[-scene.fresh :])
    if count == 1:
        return t("puzzle.new-clue", clue=clue_sentence(t, scene.arrived[0]))
    if not count:
        return t("puzzle.no-new-clues")
    twists = [clue_sentence(t, clue) for clue in scene.arrived if not isinstance(clue, Given)]
    return " ".join([t("puzzle.new-clues", count=count), *twists[:1]])


def when_idle(t: Words, name: PuzzleName, scene: Scene) -> str:
    """A lesson keeps to its technique. Any other puzzle tells its news."""
    if name.lesson:
        return t(f"puzzle.lesson.{name.lesson}")
    if scene.view.moves:
        return news(t, scene)
    if twists := scene.view.twists:
        return f"{clue_sentence(t, twists[0])} {t('puzzle.prompt-twist')}"
    return t("puzzle.prompt")


def slip_prompt(t: Words, scene: Scene) -> Markup:
    return el(
        "div.prompt.with-button.slipped",
        el("p.say", news(t, scene)),
        button("why", t("puzzle.why")),
    )


def tip_prompt(t: Words, text: str, *, last: bool) -> Markup:
    onward = button("next-tip", t("puzzle.understood" if last else "puzzle.next"))
    return el("div.prompt.with-button.tip", el("p.say", text), onward)


def faders(t: Words, clues: Sequence[Clue], faded: Sequence[Clue]) -> Markup:
    """A button for each clue that is being read, which fades it or brings it back."""

    def fader(clue: Clue) -> Markup:
        is_tile = isinstance(clue, Given)
        return button(
            "fade",
            chip(clue.colour, struck=not clue.present) if isinstance(clue, Given) else None,
            el("span", t("clues.fade")),
            el("span.spoken", f": {clue_sentence(t, clue)}"),
            value=str(clue),
            look=classes("plain", tool=is_tile),
            aria_pressed=clue in faded,
        )

    return actions(map(fader, clues), confirm(t("confirm.done")))


def sentence_panel(t: Words, reading: Reading, other: Child) -> tuple[Markup, Markup]:
    """The prompt and the buttons for stepping through sentences."""
    count = el("span.count", f"{reading.number}/{reading.total}") if reading.total > 1 else None
    back = panel.tool("previous", "back", t("nav.back"))
    main = confirm(reading.onward)
    return el("div.prompt.reading", el("p.say", reading.text), count), actions(back, main, other)


def controls(t: Words, scene: Scene, aids: panel.Aids, *, supposing: bool) -> Markup:
    what_if = panel.tool("what-if", "ghost", t("what-if.button"), aria_pressed=supposing)
    tools = panel.pencil(t, scene), what_if, panel.tool("hint", "bulb", t("puzzle.hint"))
    if scene.pencil or supposing:
        main = confirm(t("confirm.done" if scene.pencil else "what-if.clear"))
    else:
        laid = len(scene.draft.moves)
        main = confirm(t("confirm.place", count=laid or 1), ready=bool(laid))
    return el("div.actions.five", tools, main, panel.undo(t, possible=aids.undoable))


def solving_screen(
    t: Words,
    layout: Layout,
    title: Child,
    scene: Scene,
    prompt: Child,
    buttons: Markup,
    typing: Child,
) -> Markup:
    tool, side = icon_button("moves", "moves", t("moves.title")), None
    if layout == "desk":
        side = side_card(t("moves.title"), move_list(t, scene.view), typing)
    top = match_bar(t, title, None if side else tool)
    return at_board(t, layout, top, scene, prompt, buttons, side=side)


def making_screen(t: Words, name: PuzzleName) -> Markup:
    top = bar(t, puzzle_titles(t, name), leave="home")
    return screen("making", top, el("div.making", progress_bar(t)))


def _twist(t: Words, kind: str) -> Markup:
    words = el("span.words", t(f"twist.{kind}"), " ", el("small", t(f"twist.{kind}-note")))
    return list_row("lesson", None, (words, icon("next")), value=kind)


def rules_dialog(t: Words, twists: Sequence[str]) -> Markup:
    tiles = (
        el("li", chip("g"), el("span", t("puzzle.rules.arrow"))),
        el("li", chip("r", struck=True), el("span", t("puzzle.rules.bin"))),
        el("li", chip("b", struck=True), el("span", t("puzzle.rules.struck"))),
    )
    return dialog(
        t,
        "puzzle-rules",
        t("nav.rules"),
        el("p", t("puzzle.rules.aim")),
        el("ul.clue-kinds", tiles),
        list_of((_twist(t, kind) for kind in twists), "ul.rows.twists") if twists else None,
        el("p", t("puzzle.rules.slip")),
        actions(button("learn", t("learn.title")), confirm(t("puzzle.understood"))),
    )


_SIGNS = {"slipped": "m-6-6l12 12m0-12l-12 12", "hinted": "m-3 4a7 7 0 1 1 6 0zm0 5h6"}


def badges(outcomes: Sequence[str]) -> Iterator[Child]:
    """On the picture of the code, the cells that the shared grid marks as slipped or hinted."""
    for index, how in enumerate(outcomes):
        if how in _SIGNS:
            x, y = codebox.place(index)
            at = x + 26, y - 26
            yield el(f"g.how.{how}", dot("disc", at, 17), stroke("sign", at, _SIGNS[how]))
