"""A match in words: handicaps, who leads, a round against par, and the text that is shared."""

from collections.abc import Iterator

from game.core.model import Question
from game.core.view import View
from game.match.seats import Player
from game.match.table import Sheet, Table
from game.ui import phrases
from game.ui.frame import mode_title
from game.ui.i18n import Words
from game.ui.phrases import about, player

_ASKED, _RIGHT, _WRONG = "❔", "✅", "❌"
_LONGEST_STRIP = 40  # moves


def list_handicaps(t: Words, player: Player) -> list[str]:
    """Such as "3 cubes shown" and "1 point head start"."""
    amounts = {"shown": player.shown, "head-start": player.head_start}
    return [t(f"handicap.{kind}", count=count) for kind, count in amounts.items() if count]


def explain_handicap(t: Words, table: Table, sheet: Sheet) -> str:
    """What a finished round counts for, if it had a handicap."""
    player, net = table.players[sheet.decoder], table.net(sheet)
    said = [t("handicap.were-shown", count=player.shown)] if player.shown else []
    if player.head_start and net is not None:
        said.append(t("handicap.counts-as", count=player.head_start, score=net))
    return " ".join(said)


def state_goal(t: Words, table: Table) -> str:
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


def explain_head_starts(t: Words, table: Table) -> str:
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


def introduce_goal(t: Words, table: Table) -> str:
    """For a board without moves, whose score to beat would otherwise look like a mistake."""
    if table.sheets[-1].view.turns or table.leader is None or table.to_beat == table.leader.score:
        return ""
    return f"{explain_head_starts(t, table)} {state_goal(t, table)}"


def _best(table: Table) -> tuple[list[int], int | None]:
    """The seats in first place, and their lead over the next solved round if there is one."""
    nets = {s.decoder: net for s in table.sheets if s.over and (net := table.net(s)) is not None}
    scores = sorted(set(nets.values()))
    first = [seat for seat, net in nets.items() if net == scores[0]]
    return first, scores[1] - scores[0] if len(scores) > 1 else None


def name_leader(t: Words, table: Table) -> str:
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


def explain_game(t: Words, table: Table) -> list[str]:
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


def _strip(view: View) -> str:
    """One symbol for each move, which tells neither its colours nor its place."""
    symbols = [
        _ASKED if isinstance(move, Question) else _RIGHT if answer else _WRONG
        for move, answer in view.turns
    ]
    return "".join(symbols[:_LONGEST_STRIP]) + "…" * (len(symbols) > _LONGEST_STRIP)


def share_text(t: Words, table: Table, par: int | None) -> str:
    sheet, title = table.sheets[-1], mode_title(t, table)
    if sheet.gave_up:
        parts = [t("share.gave-up", title=title)]
    else:
        parts = [t("share.solved", title=title, count=sheet.view.score)]
    if par is not None:
        parts.append(t("score.par", count=par))
    if sheet.view.givens:
        parts.append(t("share.shown", count=len(sheet.view.givens)))
    if sheet.helped:
        parts.append(t("share.helped"))
    if sheet.knew:
        parts.append(t("share.knew"))
    if table.daily and not table.daily.on_time:
        parts.append(t("share.late"))
    return "\n".join(filter(None, (" ".join(parts), _strip(sheet.view))))


def say_outcome(t: Words, table: Table) -> str:
    """Such as "Ann cracked it for 7 points"."""
    sheet = table.sheets[-1]
    key = "round.gave-up" if sheet.gave_up else "round.solved"
    return about(t, key, table, sheet.decoder, count=sheet.view.score)


def against_par(t: Words, table: Table, par: int | None) -> str:
    """Such as "7 points, 1 under par". Empty without both a score and a par."""
    score = table.sheets[-1].score
    if score is None or par is None:
        return ""
    margin = abs(score - par)
    key = "par.over" if score > par else "par.under" if margin else "par.level"
    return t(key, score=t("points", count=score), margin=t.number(margin))


def feat(table: Table, par: int | None) -> str:
    """How much there is to celebrate. Help, or a computer's round, earns nothing."""
    sheet = table.sheets[-1]
    if par is None or not (sheet.earned and table.mode.role(sheet.decoder).here):
        return ""
    return "under" if sheet.view.score < par else "level" if sheet.view.score == par else ""


def tally(t: Words, view: View) -> str:
    questions = sum(isinstance(turn.move, Question) for turn in view.turns)
    misses = view.score - questions
    asked = t("tally.questions", count=questions)
    return f"{asked}, {t('tally.misses', count=misses)}" if misses else asked


def list_remarks(t: Words, table: Table) -> Iterator[str]:
    """What else a reader needs to understand the score."""
    sheet = table.sheets[-1]
    if sheet.gave_up and sheet.code is None:
        yield t("box.lift")
    yield explain_handicap(t, table, sheet)
    if sheet.helped:
        yield t("share.helped")
    if sheet.knew:
        yield t("share.knew")
    yield t.optional(f"mode.{table.mode.name}-remark")
