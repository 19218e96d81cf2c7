"""A round whose answers a person enters: the way in, its board, and the dialogs that correct it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.model import (
    CELLS,
    COLOURS,
    LINES,
    Cell,
    Colour,
    Colours,
    Guess,
    Line,
    Move,
    Question,
    in_order,
    parts_of,
)
from game.core.view import Turn, View
from game.features.play.markup import first_prompt, in_match, panel, side_card, turn_picture
from game.features.play.markup.results import goal_note, standing_picture, whose_turn
from game.match.table import Sheet, Table
from game.modes.mode import Mode
from game.ui import codebox, phrases
from game.ui.board.scene import Scene
from game.ui.frame import Layout, pause
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, classes, el, join
from game.ui.phrases import player
from game.ui.tiles import chip
from game.ui.widgets import (
    actions,
    bar,
    button,
    caption,
    choice,
    confirm,
    dialog,
    heading,
    list_of,
    list_row,
    progress_bar,
    screen,
)


def _way(t: Words, action: str, mode: Mode) -> Markup:
    words = caption(t(f"box.{mode.name}"), t(f"box.{mode.name}-note"))
    return button(action, mode_icon(mode), words, look="plain.way")


def way_in(t: Words, people: Mode, master: Mode) -> Markup:
    ways = el("p", t("box.about")), _way(t, "confirm", people), _way(t, master.button, master)
    stage = el("div.stage", el("div.picture", codebox.draw_closed()), el("div.words", ways))
    return screen("real-box", bar(t, heading(t(f"mode.{people.name}"))), stage, look="pause")


def set_cubes(t: Words, table: Table) -> Markup:
    """The screen before a round, in place of both the coder's screen and the hand-over."""
    if table.mode.has_level:
        title, text = heading(t("box.think"), look="headline"), t("box.think-text")
    else:
        title = whose_turn(t, table)
        text = t("box.set", name=player(t, table, table.coder))
    start = actions(confirm(t("box.ready")))
    return pause(
        t, table, standing_picture(t, table), title, el("p", text), goal_note(t, table), start
    )


def read_question(t: Words, move: Move) -> str:
    return f"{phrases.say_move(t, move)} {t('ask.guess' if isinstance(move, Guess) else 'ask.tap')}"


def _toggles(t: Words, action: str, colours: Colours, found: Colours) -> Markup:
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


def _correct_button(t: Words, scene: Scene) -> Markup:
    off = not scene.view.turns or None
    return panel.tool("moves", "pencil", t("entry.correct"), aria_disabled=off)


def entry_screen(
    t: Words, table: Table, layout: Layout, scene: Scene, aids: panel.Aids, side: Child
) -> Markup:
    """A move is put together. The last entry stays in view, with the way to correct it."""
    last = panel.last_answer(t, scene)
    prompt = panel.prompt(t, scene, aids, last or first_prompt(t, table))
    if last and not (any(scene.draft) or scene.pencil or aids.hint or aids.waiting or side):
        correct = button("moves", t("entry.correct"))
        prompt = el("div.prompt.pencilling", el("p.say", last), correct)
    controls = panel.controls(t, scene, aids, panel.pencil(t, scene), panel.hint(t))
    return in_match(t, table, layout, scene, prompt, controls, side=side)


def answer_screen(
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
    question = el("p.say", phrases.say_move(t, move))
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
        prompt = el("div.prompt.asking", asked, _toggles(t, "colour", colours, turn.answer))
        said = t("ask.found", count=len(turn.answer)) if turn.answer else t("ask.none")
        buttons = confirm(said)
    other = panel.tool("clear", "back", t("nav.back")) if scene.live else _correct_button(t, scene)
    return in_match(t, table, layout, scene, prompt, actions(other, buttons), side=side)


def thinking_screen(t: Words, table: Table, layout: Layout, scene: Scene, side: Child) -> Markup:
    """For the computer's next move."""
    prompt = el("div.prompt.asking", el("p.say", panel.last_answer(t, scene)), progress_bar(t))
    controls = actions(_correct_button(t, scene), confirm(t("computer.thinking"), ready=False))
    return in_match(t, table, layout, scene, prompt, controls, side=side)


class EntryForm(NamedTuple):
    place: Line | Cell
    colours: str  # in the order they were picked
    found: Colours

    @staticmethod
    def of(turn: Turn) -> EntryForm:
        return EntryForm(*parts_of(turn.move), turn.answer)

    @property
    def is_question(self) -> bool:
        return self.place in LINES

    @property
    def turn(self) -> Turn | None:
        """None while a question lacks a colour."""
        if not self.is_question:
            return Turn(Guess(self.place, self.colours), self.found)
        return Turn(Question(self.place, self.colours), self.found) if self.colours[2:] else None

    def pick(self, colour: Colour) -> EntryForm:
        """A guess keeps its answer. In a question, a fourth colour pushes out the first."""
        if not self.is_question:
            return EntryForm(self.place, colour, colour if self.found else "")
        held = self.colours
        colours = held.replace(colour, "") if colour in held else (held + colour)[-3:]
        return EntryForm(self.place, colours, in_order(set(self.found) & set(colours)))

    def toggle(self, colour: Colour) -> EntryForm:
        return self._replace(found=in_order((set(self.found) ^ {colour}) & set(self.colours)))


def _rows(t: Words, view: View, indices: Iterable[int]) -> Markup:
    def row(index: int) -> Markup:
        turn = view.turns[index]
        label = t("entry.label", number=index + 1, entry=phrases.say_turn(t, turn))
        number = el("span.note", str(index + 1), aria_hidden=True)
        parts = turn_picture(t, turn), el("span.spoken", label), icon("pencil")
        return list_row("edit", number, parts, value=str(index))

    return list_of(map(row, indices), "ol.rows.entries")


def _entry_list(t: Words, view: View) -> Markup:
    rows = _rows(t, view, range(len(view.turns))) if view.turns else el("p.note", t("moves.none"))
    return el("div.move-list", rows)


def entries_card(t: Words, view: View, typing: Child) -> Markup:
    return side_card(t("entry.title"), _entry_list(t, view), typing)


def entries_dialog(
    t: Words, table: Table, sheets: list[Sheet], sheet: Sheet, typing: Child
) -> Markup:
    """Those of one round, and the way to the other rounds of the game."""
    rounds = [(str(s.number), phrases.player(t, table, s.decoder)) for s in sheets]
    whose = choice("entries", t("entry.whose"), rounds, str(sheet.number)) if rounds[1:] else None
    return dialog(t, "entries", t("entry.title"), whose, _entry_list(t, sheet.view), typing)


def explain_clash(t: Words, view: View, against: Sequence[int]) -> str:
    """For a screen reader."""
    answers = (phrases.say_turn(t, view.turns[index]) for index in against)
    return " ".join([t("clash.title") + ".", t("clash.with", count=len(against)), *answers])


def clash_dialog(t: Words, view: View, turn: Turn, against: Sequence[int]) -> Markup:
    refused = el("p.say", t("clash.entered", entry=phrases.say_turn(t, turn)))
    return dialog(
        t,
        "contradiction",
        t("clash.title"),
        el("div", refused, el("p.note", t("clash.with", count=len(against)))),
        el("div.move-list", _rows(t, view, against)),
        actions(confirm(t("clash.change"))),
    )


def _colours(t: Words, action: str, title: str, offered: Iterable[Colour], on: Colours) -> Markup:
    buttons = (
        button(
            action,
            chip(colour),
            value=colour,
            look="option",
            aria_pressed=colour in on,
            aria_label=t("label.colour", colour=colour),
        )
        for colour in offered
    )
    return el("fieldset.choice", el("legend", title), el("div.options", buttons))


def _move(t: Words, entry: EntryForm) -> Markup:
    places = ((place, place) for place in (LINES if entry.is_question else CELLS))
    title = t("entry.line" if entry.is_question else "entry.cell")
    return join(
        choice("entry-place", title, places, entry.place),
        _colours(t, "entry-colour", t("board.reserve"), COLOURS, entry.colours),
    )


def entry_fields(t: Words, entry: EntryForm, *, movable: bool) -> Markup:
    """Unless the move is `movable`, only its answer can be changed."""
    turn = entry.turn
    question = phrases.say_move(t, turn.move) if turn else t("refused.move.three-colours")
    found = _toggles(t, "entry-found", in_order(entry.colours), entry.found)
    return el(
        classes("div.editor", guess=movable and not entry.is_question),
        _move(t, entry) if movable else None,
        el("fieldset.choice.answer", el("legend", question), found),
    )


def actual_colour_field(t: Words, entry: EntryForm, picked: Colour) -> Markup:
    """Asks what colour a cell really had."""
    others = (colour for colour in COLOURS if colour != entry.colours)
    title = t("entry.actual", cell=entry.place)
    return el("div.editor", _colours(t, "entry-actual", title, others, picked))


def entry_dialog(
    t: Words,
    view: View,
    index: int,
    form: Child,
    against: Sequence[int],
    error: str,
    *,
    ready: bool,
) -> Markup:
    if against:
        error = f"{t('clash.title')}. {t('clash.with', count=len(against))}"
    return dialog(
        t,
        "entry",
        t("entry.number", number=index + 1),
        form,
        el("p.error", error) if error else None,
        _rows(t, view, against) if against else None,
        actions(button("remove-entry", t("entry.remove")), confirm(t("entry.keep"), ready=ready)),
    )
