"""The end of a game: who won and by how much, and the table of places."""

from game.features.play.result.confetti import CONFETTI
from game.match.table import Table
from game.ui.frame import pause
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markers import initials_at, marker
from game.ui.markup import Child, Markup, el
from game.ui.standings import table_of_game
from game.ui.widgets import actions, confirm, heading
from game.ui.words.phrases import about, player

_ROOMY = 3  # players


def _best(table: Table) -> list[tuple[int, int]]:
    """The net score and the seat of each solved round, best first."""
    nets = ((table.net(sheet), sheet.decoder) for sheet in table.sheets)
    return sorted((net, seat) for net, seat in nets if net is not None)


def _headline(t: Words, table: Table) -> str:
    winner = table.winners[-1]
    if winner is None:
        return t("game.draw")
    if table.over and table.wins_needed > 1:
        return about(t, "game.match-won", table, winner)
    return about(t, "game.won", table, winner)


def _margin(t: Words, table: Table) -> str:
    """Over whom, and how near it was."""
    best, said = _best(table), []
    if table.mode.has_level and table.winners[-1] == 0:
        said.append(t("game.beat-level", level=t(f"level.{table.level}")))
    level = [player(t, table, seat) for net, seat in best if net == best[0][0]]
    if len(level) > 1 and len(table.players) > 2:
        said.append(t("game.shared", names=t.listed(level)))
    elif len(level) == 1 < len(best):
        gap = best[1][0] - best[0][0]
        said.append(t("game.close") if gap == 1 else t("game.margin", count=gap))
    said.append(t("game.lower-wins" if len(table.players) == 2 else "game.lowest-wins"))
    if not table.over:
        said.append(t("game.first-to", count=table.wins_needed))
    return " ".join(said)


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
    return pause(
        t,
        table,
        (el("div.final", _podium(t, table), table_of_game(t, table)), CONFETTI if cheer else None),
        heading(_headline(t, table), look="headline"),
        link or advice or el("p", _margin(t, table)),
        actions(confirm(t(way_on), look="plain" if owed else "main")),
    )
