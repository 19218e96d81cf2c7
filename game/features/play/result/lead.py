"""Who leads or has won the game in play, and by how much, in words."""

from game.match.table import Table
from game.ui.i18n import Words
from game.ui.words.phrases import about, player


def _best(table: Table) -> tuple[list[int], int | None]:
    """The seats in first place, and their lead over the next solved round if there is one."""
    nets = {s.decoder: net for s in table.sheets if s.over and (net := table.net(s)) is not None}
    scores = sorted(set(nets.values()))
    first = [seat for seat, net in nets.items() if net == scores[0]]
    return first, scores[1] - scores[0] if len(scores) > 1 else None


def headline(t: Words, table: Table) -> str:
    """Empty while there is nothing to compare."""
    (first, gap), finished = _best(table), sum(sheet.over for sheet in table.sheets)
    ended = finished == len(table.players)
    if ended and len(first) != 1:
        return t("game.draw")
    if finished < 2 or not first:
        return ""
    if len(first) > 1:
        return t("game.level", names=t.join([player(t, table, seat) for seat in first]))
    if table.over and table.wins_needed > 1:
        return about(t, "game.match-won", table, first[0])
    key = "game.won" if ended else "game.leads"
    return (
        about(t, f"{key}-by", table, first[0], count=gap) if gap else about(t, key, table, first[0])
    )


def all_gave_up(t: Words, table: Table) -> str:
    """Empty unless every player has given up."""
    if sum(sheet.gave_up for sheet in table.sheets) < len(table.players):
        return ""
    return t("game.both-gave-up" if len(table.players) == 2 else "game.all-gave-up")


def explanation(t: Words, table: Table) -> list[str]:
    """For the end of a game: who shares a draw, and how a longer match stands."""
    first, _ = _best(table)
    said = [] if first else [all_gave_up(t, table)]
    if len(first) > 1 and len(table.players) > 2:
        said.append(t("game.shared", names=t.join([player(t, table, seat) for seat in first])))
    elif len(first) > 1:
        said.append(t("game.equal"))
    if table.wins_needed == 1:
        return said or [t("game.lower-wins" if len(table.players) == 2 else "game.lowest-wins")]
    if not table.over:
        return [*said, t("game.first-to", count=table.wins_needed)]
    wins = sorted(map(table.winners.count, range(len(table.players))), reverse=True)
    return [t("game.match-score", count=wins[0], second=wins[1])]
