"""The decoder's screen, for a person playing or watching the computer."""

from functools import lru_cache

from game.ai.advice import Advice
from game.features.play import panel
from game.features.play.moves import move_list
from game.features.play.panel import Aids
from game.match.table import Table
from game.ui.board.scene import Scene, board
from game.ui.frame import Layout, how_far, match_bar, progress, tabletop
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el, join
from game.ui.widgets import actions, button, confirm, heading, icon_button, progress_bar
from game.ui.words import handicap, phrases
from game.ui.words.advice_words import reason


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
    tall = layout == "tall"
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
    return match_bar(t, (heading(title), el("p", subtitle) if subtitle else None), tool)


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
        moves = move_list(t, scene.view)
        side = el("section.card.moves", el("h2", t("moves.title")), moves, typing)
    top = _bar(t, table, moves=not side)
    return at_board(t, layout, top, scene, prompt, controls, side=side)


def opening(t: Words, table: Table) -> str:
    """What the prompt says before the first move."""
    own = t.optional(f"mode.{table.mode.name}-prompt")
    return handicap.opening(t, table) or own or t("prompt.start")


def _tools(t: Words, table: Table, scene: Scene) -> Child:
    if table.players[table.decoder].coach:
        return panel.pencil(t, scene), panel.hint(t)
    return panel.pencil(t, scene), panel.tool("offer-coach", "bulb", t("coach.name"))


def decode(
    t: Words,
    table: Table,
    layout: Layout,
    scene: Scene,
    aids: Aids,
    typing: Child,
    offer: Child = None,
) -> Markup:
    prompt = panel.prompt(t, scene, aids, panel.last_answer(t, scene) or opening(t, table))
    controls = panel.controls(t, scene, aids, _tools(t, table, scene))
    return in_match(t, table, layout, scene, (offer, prompt), controls, typing)


def watch(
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
    buttons = actions(
        button("pace", icon("fast"), t("computer.faster"), aria_pressed=pace != "calm"),
        confirm(t("computer.skip"), ready=pace != "skip"),
    )
    return in_match(t, table, layout, scene, el("div.prompt.roomy", prompt), buttons)
