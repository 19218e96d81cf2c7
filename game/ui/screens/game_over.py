"""The end of a game."""

from game.match.table import Sheet, Table
from game.ui.confetti import CONFETTI
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classed, el
from game.ui.phrases import about, player
from game.ui.screens.frame import pause
from game.ui.widgets import actions, button, confirm, heading


def game_headline(t: Words, table: Table) -> str:
    winner = table.winners[-1]
    if winner is None:
        return t("game.draw")
    whole_match = table.over and table.wins_needed > 1
    return about(t, "game.match-won" if whole_match else "game.won", table, winner)


def _score_card(t: Words, table: Table, sheet: Sheet) -> Markup:
    seat, score = sheet.decoder, sheet.view.score
    name, head_start = player(t, table, seat), table.players[seat].head_start
    notes = [t("game.gave-up") if sheet.gave_up else t("board.points", count=score - head_start)]
    if head_start and not sheet.gave_up:
        notes.append(t("game.head-start", score=score, count=head_start))
    if sheet.helped and table.mode.marks_help and table.mode.by_link:
        notes.append(t("record.helped"))
    wins = None
    if table.wins_needed > 1:
        count = table.winners.count(seat)
        pips = (el(classed("i", won=index < count)) for index in range(table.wins_needed))
        label = t("game.wins", count=count, needed=table.wins_needed)
        wins = el("p.pips", pips, role="img", aria_label=label)
    review, won = t("review.open"), seat == table.winners[-1]
    return el(
        classed("div.score-card", winner=won),
        el("p.crown", icon("crown") if won else None),
        el("p.name", el("bdi", name)),
        el("p.total", "–" if sheet.gave_up else t.number(score - head_start)),
        el("div", (el("p.note", note) for note in notes)),
        wins,
        button(
            "review",
            review,
            value=f"{table.id}:{sheet.number}",
            look="link",
            aria_label=f"{review}, {name}",
        ),
    )


def game_over(
    t: Words,
    table: Table,
    *,
    settling: bool,
    rematched: bool = False,
    link: Child = None,
    owed: bool = False,
) -> Markup:
    """`link` sends the result of a duel, and
    stands out more than the rematch while it is still `owed`.
    """
    winner = table.winners[-1]
    cheer = winner is not None and table.mode.role(winner).here
    rounds = sorted(table.sheets, key=lambda sheet: sheet.decoder)
    cards = el("div.score-cards", (_score_card(t, table, sheet) for sheet in rounds))
    way_on = "game.next" if not table.over else "game.to-rematch" if rematched else "game.rematch"
    return pause(
        t,
        table,
        (cards, CONFETTI if cheer else None),
        heading(game_headline(t, table), look="headline"),
        link or el("p", t("game.lower-wins")),
        actions(confirm(t(way_on), settling=settling, look="plain" if owed else "main")),
    )
