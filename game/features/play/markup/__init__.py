"""The screens that have a board, and the list of moves beside it."""

from functools import lru_cache

from game.ai.advice import Advice
from game.core.model import Question, parts_of
from game.core.view import Slip, Turn, View
from game.features.play.advice import reason
from game.features.play.markup import panel
from game.features.play.markup.panel import Aids
from game.features.play.words import introduce_goal, say_stake
from game.match.table import Table
from game.ui import phrases
from game.ui.board.scene import Scene, board
from game.ui.frame import Layout, how_far, is_upright, match_bar, progress, tabletop
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el, join
from game.ui.phrases import say_turn
from game.ui.tiles import chip
from game.ui.widgets import (
    actions,
    button,
    confirm,
    dialog,
    field,
    icon_button,
    progress_bar,
    titles,
)

TYPED_LIMIT = 200  # characters: room for nine guesses in words


@lru_cache(maxsize=128)
def turn_picture(t: Words, turn: Turn) -> Markup:
    place, colours = parts_of(turn.move)
    if isinstance(turn.move, Question):
        place = t("moves.line", line=place)
    chips = el("span.chips", (chip(colour, struck=colour not in turn.answer) for colour in colours))
    price = el("span.price", "+1" if turn.cost else "")
    return el("span.entry", el("span.place", place), chips, price, aria_hidden=True)


@lru_cache(maxsize=128)
def _entry(t: Words, turn: Turn) -> Markup:
    spoken = f"{say_turn(t, turn)} {t('points', count=1)}" if turn.cost else say_turn(t, turn)
    return el("li", turn_picture(t, turn), el("span.spoken", spoken))


def _slip(t: Words, slip: Slip) -> Markup:
    cell, colour = slip.guess.cell, slip.guess.colour
    price = el("span.price", t("board.slips", count=1))
    shown = el("span.entry", el("span.place", cell), chip(colour), price, aria_hidden=True)
    return el("li.slip", shown, el("span.spoken", t("puzzle.slip", cell=cell, colour=colour)))


def move_list(t: Words, view: View) -> Markup:
    entries = [_entry(t, turn) for turn in view.turns]
    for slip in reversed(view.slips):
        entries.insert(slip.before, _slip(t, slip))
    return el(
        "div.move-list",
        el("ol", entries) if entries else el("p.note", t("moves.none")),
        tabindex=0,
        role="group",
        aria_label=t("moves.title"),
    )


@lru_cache(maxsize=2)
def move_field(t: Words, text: str, error: str, *, questions: bool = True) -> Markup:
    box = field(
        "move",
        t("moves.type"),
        text,
        error=error,
        placeholder="B?ogb   B2=g" if questions else "B2=g",
        maxlength=TYPED_LIMIT,
        autocapitalize="off",
        data_enter="play-typed",
    )
    return join(
        el("div.inline", box, button("play-typed", t("moves.play"))),
        el("p.note", t("moves.notation")),
    )


def moves_dialog(t: Words, view: View, answer: str, typing: Child) -> Markup:
    latest = el("p.say", answer)
    return dialog(t, "moves", t("moves.title"), move_list(t, view), latest, typing)


def side_card(title: str, *parts: Child) -> Markup:
    """What lies beside the board on a desk."""
    return el("section.card.moves", el("h2", title), parts)


def plain_prompt(text: str, look: str = "prompt") -> Markup:
    return el(f"div.{look}", el("p.say", text))


def at_board(
    t: Words,
    layout: Layout,
    top: Markup,
    scene: Scene,
    prompt: Child,
    controls: Child,
    *,
    side: Child = None,
    name: str = "decode",
) -> Markup:
    """Any screen with a board. Upright, the prompt lies on it, so the reserve is by the thumb."""
    tall = is_upright(layout)
    drawn = board(t, scene, prompt if tall else None, wide=not tall)
    return tabletop(name, layout, top, drawn, None if tall else prompt, controls, side=side)


@lru_cache(maxsize=4)
def _bar(t: Words, table: Table, *, moves: bool) -> Markup:
    title, subtitle = progress(t, table), join()
    if table.mode.takes_turns:
        title, subtitle = phrases.about(t, "turn", table, table.decoder), how_far(t, table)
    elif table.daily:
        subtitle = join(t.date(table.daily.date))
    tool = icon_button("moves", "moves", t("moves.title")) if moves else None
    return match_bar(t, titles(title, subtitle), tool)


@lru_cache(maxsize=4)
def stake(t: Words, table: Table, *, live: bool) -> Markup:
    """What the decoder is playing for. Once that is nothing, a `live` board offers to stop."""
    said = say_stake(t, table)
    if not (live and table.decided):
        return el("div.stake", el("p", said) if said else None)
    words = el("p", said, " ", el("small", t("stake.finish")))
    stop = t("see-code.button" if table.mode.holds_code else "give-up.button")
    return el("div.stake", words, button("see-code", stop))


def in_match(
    t: Words,
    table: Table,
    layout: Layout,
    scene: Scene,
    prompt: Child,
    controls: Child,
    typing: Child = None,
    *,
    side: Child = None,
) -> Markup:
    """With the match's bar, and its list of moves unless something else lies at the `side`."""
    if layout == "desk" and not side:
        side = side_card(t("moves.title"), move_list(t, scene.view), typing)
    top = _bar(t, table, moves=not side)
    if table.mode.takes_turns:
        prompt = stake(t, table, live=scene.live and scene.reserve), prompt
    return at_board(t, layout, top, scene, prompt, controls, side=side)


def first_prompt(t: Words, table: Table) -> str:
    """What the prompt says before the first move."""
    own = t.optional(f"mode.{table.mode.name}-prompt")
    return introduce_goal(t, table) or own or t("prompt.start")


def tools(t: Words, table: Table, scene: Scene) -> Child:
    if table.players[table.decoder].coach:
        return panel.pencil(t, scene), panel.hint(t)
    return panel.pencil(t, scene), panel.tool("offer-coach", "bulb", t("coach.name"))


def _invite(t: Words) -> Markup:
    return el(
        "div.lesson.invite", el("p", t("guide.offer")), button("tutorial", t("mode.tutorial"))
    )


def decode_screen(
    t: Words,
    table: Table,
    layout: Layout,
    scene: Scene,
    aids: Aids,
    typing: Child,
    *,
    offer: bool,
) -> Markup:
    """With `offer`, it invites the player to the guided round."""
    prompt = panel.prompt(t, scene, aids, panel.last_answer(t, scene) or first_prompt(t, table))
    controls = panel.controls(t, scene, aids, tools(t, table, scene))
    return in_match(
        t, table, layout, scene, (_invite(t) if offer else None, prompt), controls, typing
    )


def watch_screen(
    t: Words,
    table: Table,
    layout: Layout,
    scene: Scene,
    said: Advice | None,
    *,
    pace: str,
) -> Markup:
    """The computer decodes. `said` is its last move, with the reason for it."""
    prompt: Child = progress_bar(t)
    if said and pace != "skip":
        prompt = el("p.aside", reason(t, said)), el("p.say", panel.last_answer(t, scene))
    return in_match(t, table, layout, scene, el("div.prompt.roomy", prompt), paces(t, pace))


def paces(t: Words, pace: str) -> Markup:
    """The buttons that hurry the computer."""
    return actions(
        button("pace", icon("fast"), t("computer.faster"), aria_pressed=pace != "calm"),
        confirm(t("computer.skip"), ready=pace != "skip"),
    )
