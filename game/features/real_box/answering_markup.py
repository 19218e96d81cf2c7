"""The board of a round whose answers a person enters."""

from game.core.model import Colours, Guess, Move, parts_of
from game.core.view import Turn
from game.features.play import panel
from game.features.play.decode_markup import in_match, opening
from game.match.table import Table
from game.ui.board.scene import Scene
from game.ui.frame import Layout
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.tiles import chip
from game.ui.widgets import actions, button, confirm, progress_bar
from game.ui.words import phrases


def spoken(t: Words, move: Move) -> str:
    return f"{phrases.asked(t, move)} {t('ask.guess' if isinstance(move, Guess) else 'ask.tap')}"


def toggles(t: Words, action: str, colours: Colours, found: Colours) -> Markup:
    """A switch for each colour that a move names, which is on if that colour is found."""
    switches = (
        button(
            action,
            chip(colour),
            el("span", icon("tick" if on else "close"), t("ask.yes" if on else "ask.no")),
            value=colour,
            look="found",
            role="switch",
            aria_checked=on,
            aria_label=t("label.colour", colour=colour),
        )
        for colour, on in ((colour, colour in found) for colour in colours)
    )
    return el("div.answers", switches, role="group", aria_label=t("entry.answer"))


def _correct(t: Words, scene: Scene) -> Markup:
    off = not scene.view.turns or None
    return panel.tool("moves", "pencil", t("entry.correct"), aria_disabled=off)


def entering(
    t: Words, table: Table, layout: Layout, scene: Scene, aids: panel.Aids, side: Child
) -> Markup:
    """A move is put together. The last entry stays in view, with the way to correct it."""
    last = panel.last_answer(t, scene)
    prompt = panel.prompt(t, scene, aids, last or opening(t, table))
    if last and not (any(scene.draft) or scene.pencil or aids.hint or aids.waiting or side):
        correct = button("moves", t("entry.correct"))
        prompt = el("div.prompt.pencilling", el("p.say", last), correct)
    controls = panel.controls(t, scene, aids, panel.pencil(t, scene), panel.hint(t))
    return in_match(t, table, layout, scene, prompt, controls, side=side)


def answering(
    t: Words,
    table: Table,
    layout: Layout,
    scene: Scene,
    turn: Turn,
    side: Child,
    reason: str = "",
) -> Markup:
    """A move waits for its answer. The computer gives its `reason` for a guess."""
    move, colours = turn.move, parts_of(turn.move)[1]
    question = el("p.say", phrases.asked(t, move))
    if isinstance(move, Guess):
        asked = question, el("p.aside", reason or t("ask.guess"))
        prompt = el("div.prompt.asking.guess", chip(colours), el("div", asked))
        label = icon("tick"), t("ask.right")
        buttons: Child = (
            button("wrong", icon("close"), t("ask.wrong")),
            button("confirm", label, look="main"),
        )
    else:
        asked = question, el("p.aside", t("ask.tap"))
        prompt = el("div.prompt.asking", asked, toggles(t, "colour", colours, turn.answer))
        said = t("ask.found", count=len(turn.answer)) if turn.answer else t("ask.none")
        buttons = confirm(said)
    other = panel.tool("clear", "back", t("nav.back")) if scene.live else _correct(t, scene)
    return in_match(t, table, layout, scene, prompt, actions(other, buttons), side=side)


def waiting(t: Words, table: Table, layout: Layout, scene: Scene, side: Child) -> Markup:
    """For the computer's next move."""
    prompt = el("div.prompt.asking", el("p.say", panel.last_answer(t, scene)), progress_bar(t))
    controls = actions(_correct(t, scene), confirm(t("computer.thinking"), ready=False))
    return in_match(t, table, layout, scene, prompt, controls, side=side)
