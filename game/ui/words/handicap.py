"""Head starts and shown cubes, put into words where they apply."""

from game.match.seats import Player
from game.match.table import Sheet, Table
from game.ui.i18n import Words
from game.ui.words import phrases
from game.ui.words.phrases import about


def listed(t: Words, player: Player) -> list[str]:
    """Such as "3 cubes shown" and "1 point head start"."""
    amounts = {"shown": player.shown, "head-start": player.head_start}
    return [t(f"handicap.{kind}", count=count) for kind, count in amounts.items() if count]


def explained(t: Words, table: Table, sheet: Sheet) -> str:
    """What a finished round counts for, if it had a handicap."""
    player, net = table.players[sheet.decoder], table.net(sheet)
    said = [t("handicap.were-shown", count=player.shown)] if player.shown else []
    if player.head_start and net is not None:
        said.append(t("handicap.counts-as", count=player.head_start, score=net))
    return " ".join(said)


def goal(t: Words, table: Table) -> str:
    """The decoder's score to beat, if there is one."""
    if table.to_beat is None or table.leader is None:
        return ""
    if table.to_beat >= 0:
        return t("score.to-beat", count=table.to_beat)
    leader = table.leader.decoder
    if table.decided:
        return about(t, "handicap.out-of-reach", table, leader)
    names = (phrases.player(t, table, seat) for seat in (table.decoder, leader))
    return t("handicap.too-far", name=next(names), rival=next(names))


def head_starts(t: Words, table: Table) -> str:
    """Why the score to beat is not what the leader scored, or else the decoder's head start."""
    leader, seats = table.leader, [table.decoder]
    if leader:
        seats.insert(0, leader.decoder)
    said = [
        about(t, "handicap.has", table, seat, count=points)
        for seat in seats
        if (points := table.players[seat].head_start)
    ]
    if leader and said:
        said.insert(0, about(t, "handicap.scored", table, leader.decoder, count=leader.view.score))
    return " ".join(said)


def opening(t: Words, table: Table) -> str:
    """For a board without moves, whose score to beat would otherwise look like a mistake."""
    if table.sheets[-1].view.turns or table.leader is None or table.to_beat == table.leader.score:
        return ""
    return f"{head_starts(t, table)} {goal(t, table)}"
