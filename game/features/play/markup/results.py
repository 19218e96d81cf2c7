"""The screens between rounds: the hand-over, and a round's result."""

from collections.abc import Iterable

from game.core.model import CELLS, COLOURS
from game.features.play.words import explain_head_starts, state_goal
from game.match.table import Sheet, Table
from game.modes.mode import Mode
from game.ui import codebox, standings
from game.ui.frame import pause
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, classes, el, join
from game.ui.phrases import about, player
from game.ui.standings import marker_of
from game.ui.tiles import chip, tile
from game.ui.widgets import actions, button, confirm, heading, list_row

CONFETTI = el("div.confetti", (el("i", chip(colour)) for colour in COLOURS * 3), aria_hidden=True)


def result_screen(
    t: Words,
    table: Table,
    picture: Child,
    headline: str,
    *,
    lines: Iterable[str] = (),
    doors: Child = None,
    buttons: Child = None,
    score: int | None = None,
) -> Markup:
    """`lines` become one paragraph, and `buttons` one row, of which one should be the main one."""
    said, rows = " ".join(filter(None, lines)), join(doors)
    return pause(
        t,
        table,
        picture,
        heading(headline, look="headline", data_score=score),
        el("p", said) if said else None,
        el("div.doors", rows) if rows else None,
        actions(buttons),
        look="result",
    )


def door(
    action: str,
    picture: str | Mode,
    title: str,
    note: str = "",
    value: str | None = None,
    *,
    half: bool = False,
) -> Markup:
    """A way on that is not the main one. Two that are `half` share a row."""
    arrow, look = None if half else icon("next"), classes("row.plain", paired=half)
    drawn = icon(picture) if isinstance(picture, str) else mode_icon(picture)
    return list_row(action, drawn, title, note, arrow, value=value, look=look)


def code_picture(t: Words, sheet: Sheet, feat: str = "", badges: Child = None) -> Child:
    """The nine cubes. A `feat` of "level" rings them in gold, and "under" adds confetti."""
    if sheet.code is None:
        return codebox.draw_closed()
    if not sheet.view.solved:
        return codebox.draw_open(t, sheet.code, lifting=True)
    cubes = (
        el(
            "g",
            tile(cube, *codebox.place(index), codebox.CUBE),
            data_cell=cell,
            data_tile=cube,
            aria_disabled=True,
        )
        for index, (cell, cube) in enumerate(zip(CELLS, sheet.code.cubes, strict=True))
    )
    look = classes("finished", ringed=feat in ("level", "under"))
    shown = codebox.picture(look, el("g", cubes), badges, label=codebox.describe(t, sheet.code))
    return shown, CONFETTI if feat == "under" else None


def standing_picture(t: Words, table: Table) -> Markup:
    return standings.table_of_game(t, table) if standings.has_news(table) else codebox.draw_closed()


def whose_turn(t: Words, table: Table) -> Markup:
    """With the marker, which a child knows before it can read the name."""
    letters = marker_of(t, table, table.decoder) if table.mode.shared else None
    return el(
        "div.whose-turn", letters, heading(about(t, "turn", table, table.decoder), look="headline")
    )


def goal_note(t: Words, table: Table) -> Child:
    aim, why = state_goal(t, table), explain_head_starts(t, table)
    return el("p.pill", aim.removesuffix(".")) if aim else None, el("p.note", why) if why else None


def handover(t: Words, table: Table) -> Markup:
    facts = [about(t, "handover.hidden", table, table.coder)]
    if table.mode.shared:
        facts = [t("handover.pass", name=player(t, table, table.decoder))]
    if table.mode.by_link and len(table.sheets) == 1:
        facts.append(t("handover.invited"))
    if shown := table.players[table.decoder].shown:
        facts.append(t("handicap.are-shown", count=shown))
    newcomer = table.mode.by_link and len(table.sheets) == 1
    return pause(
        t,
        table,
        standing_picture(t, table),
        whose_turn(t, table),
        el("p", " ".join(facts)),
        goal_note(t, table),
        button("rules", icon("help"), t("nav.rules"), look="link") if newcomer else None,
        actions(confirm((icon("play"), t("handover.start")))),
    )
