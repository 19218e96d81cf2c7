"""The end of a game: who won and by how much, and the table of places."""

from game.features.play.result import frame, lead
from game.match.table import Table
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.standings import initials_at, marker, table_of_game
from game.ui.widgets import confirm

_ROOMY = 3  # players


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
    return frame.result(
        t,
        table,
        (places, frame.CONFETTI if cheer else None),
        lead.headline(t, table),
        lines=() if owed or advice else lead.explanation(t, table),
        doors=link or advice,
        buttons=confirm(t(way_on), look="plain" if owed else "main"),
    )
