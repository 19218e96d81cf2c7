"""The screens between rounds: the hand-over, a round's result and the end of a game."""

from collections.abc import Iterable

from game.core.model import CELLS, COLOURS
from game.features.play.words import explain_game, explain_head_starts, name_leader, state_goal
from game.match.table import Sheet, Table
from game.ui import codebox, standings
from game.ui.frame import pause
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el, join
from game.ui.phrases import about, player
from game.ui.standings import initials_at, marker, table_of_game
from game.ui.tiles import chip, tile
from game.ui.widgets import actions, button, confirm, heading, list_row

CONFETTI = el("div.confetti", (el("i", chip(colour)) for colour in COLOURS * 3), aria_hidden=True)
_ROOMY = 3  # players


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
    picture: str,
    title: str,
    note: str = "",
    value: str | None = None,
    *,
    half: bool = False,
) -> Markup:
    """A way on that is not the main one. Two that are `half` share a row."""
    arrow, look = None if half else icon("next"), classes("row.plain", paired=half)
    return list_row(action, icon(picture), title, note, arrow, value=value, look=look)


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


def _podium(t: Words, table: Table) -> Child:
    """The winner's marker, for those who cannot read the headline, if the table leaves room."""
    winner = table.winners[-1]
    if winner is None or not table.mode.shared or len(table.players) > _ROOMY:
        return None
    return el("div.podium", icon("crown"), marker(initials_at(t, table)[winner]))


def game_over(
    t: Words,
    table: Table,
    *,
    rematched: bool = False,
    link: Child = None,
    owed: bool = False,
    advice: Child = None,
) -> Markup:
    """`link` sends the result of a duel, and stands out more than the rematch while it is `owed`.

    Confetti is for a person here who has won the whole match.
    """
    winner = table.winners[-1]
    cheer = table.over and winner is not None and table.mode.role(winner).here
    way_on = "game.next" if not table.over else "game.to-rematch" if rematched else "game.rematch"
    places = el("div.final", _podium(t, table), table_of_game(t, table))
    return result_screen(
        t,
        table,
        (places, CONFETTI if cheer else None),
        name_leader(t, table),
        lines=() if owed or advice else explain_game(t, table),
        doors=link or advice,
        buttons=confirm(t(way_on), look="plain" if owed else "main"),
    )


def standing_picture(t: Words, table: Table) -> Markup:
    return standings.table_of_game(t, table) if standings.has_news(table) else codebox.draw_closed()


def whose_turn(t: Words, table: Table) -> Markup:
    """With the marker, which a child knows before it can read the name."""
    letters = marker(initials_at(t, table)[table.decoder]) if table.mode.shared else None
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
