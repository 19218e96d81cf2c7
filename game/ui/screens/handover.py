"""Between two rounds: who takes the device, how the game stands, and what there is to beat."""

from game.match.table import Table
from game.ui import codebox, handicap, standings
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markers import initials_at, marker
from game.ui.markup import Child, Markup, el
from game.ui.phrases import about, player
from game.ui.screens.frame import pause
from game.ui.widgets import actions, button, confirm, heading


def picture(t: Words, table: Table) -> Markup:
    return standings.table_of_game(t, table) if standings.has_news(table) else codebox.closed()


def whose_turn(t: Words, table: Table) -> Markup:
    """With the marker, which a child knows before it can read the name."""
    letters = marker(initials_at(t, table)[table.decoder]) if table.mode.shared else None
    return el(
        "div.whose-turn", letters, heading(about(t, "turn", table, table.decoder), look="headline")
    )


def goal(t: Words, table: Table) -> Child:
    aim, why = handicap.goal(t, table), handicap.head_starts(t, table)
    return el("p.pill", aim.removesuffix(".")) if aim else None, el("p.note", why) if why else None


def handover(t: Words, table: Table, *, settling: bool) -> Markup:
    facts = [about(t, "handover.hidden", table, table.coder)]
    if table.mode.shared:
        facts.append(t("handover.pass", name=player(t, table, table.decoder)))
    elif table.mode.by_link and len(table.sheets) == 1:
        facts.append(t("handover.invited"))
    if shown := table.players[table.decoder].shown:
        facts.append(t("handicap.are-shown", count=shown))
    newcomer = button("rules", icon("help"), t("nav.rules")) if table.mode.by_link else None
    return pause(
        t,
        table,
        picture(t, table),
        whose_turn(t, table),
        el("p", " ".join(facts)),
        goal(t, table),
        actions(confirm((icon("play"), t("handover.start")), settling=settling), newcomer),
    )
