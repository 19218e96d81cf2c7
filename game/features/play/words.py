"""A match in words: handicaps, who leads, the stakes, a round against par, and what is shared."""

from collections.abc import Iterator

from game.core.model import CELLS, Question
from game.core.view import View
from game.match.seats import Player
from game.match.table import Sheet, Table
from game.stats.figures import Tally
from game.ui.frame import mode_title
from game.ui.i18n import Words
from game.ui.phrases import about, player

_ASKED, _RIGHT, _WRONG = "❔", "✅", "❌"
_LONGEST_STRIP = 40  # moves
_IN_SIGHT = 3  # tiles from the end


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
    if table.winner is not None:
        return about(t, "handicap.out-of-reach", table, table.winner)
    return _too_far(t, table, table.leader)


def _too_far(t: Words, table: Table, leader: Sheet) -> str:
    names = (player(t, table, seat) for seat in (table.decoder, leader.decoder))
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
    if table.sheet.view.turns or table.leader is None or table.to_beat == table.leader.score:
        return ""
    return f"{explain_head_starts(t, table)} {state_goal(t, table)}"


def _lead(table: Table) -> int | None:
    """How far the best solved round is ahead of the next best, if there is one."""
    scores = sorted({table.net(sheet) or 0 for sheet in table.sheets if sheet.view.solved})
    return scores[1] - scores[0] if len(scores) > 1 else None


def name_leader(t: Words, table: Table) -> str:
    """Who has won the game, or leads it. Empty while there is nothing to compare."""
    first, finished = table.first, sum(sheet.over for sheet in table.sheets)
    if table.decided and table.winner is None:
        return t("game.draw")
    if not table.decided and (finished < 2 or not first):
        return ""
    if len(first) > 1:
        return t("game.level", names=t.join([player(t, table, seat) for seat in first]))
    if table.over and table.wins_needed > 1:
        return about(t, "game.match-won", table, first[0])
    key = "game.won" if table.decided else "game.leads"
    lead = None if table.decided and finished < len(table.players) else _lead(table)
    if lead:
        return about(t, f"{key}-by", table, first[0], count=lead)
    return about(t, key, table, first[0])


def say_stake(t: Words, table: Table) -> str:
    """What the decoder's next moves are for, if that is worth saying."""
    if not table.mode.takes_turns:
        return ""
    if table.decided:
        return t("stake.draw") if table.winner is None else name_leader(t, table)
    sheet, leader = table.sheet, table.leader
    if sheet.over:
        return ""
    if leader is None:
        return _say_open_stake(t, table)
    spare = (table.to_beat or 0) - sheet.view.score
    if spare < 0:
        return _too_far(t, table, leader)
    if spare == 0:
        return t("stake.last-chance", count=_tiles_left(sheet))
    return t("stake.one-more") if spare == 1 else ""


def _tiles_left(sheet: Sheet) -> int:
    return len(CELLS) - len(sheet.view.placed)


def _say_open_stake(t: Words, table: Table) -> str:
    """The same while nobody has found their code, and so there is no score to beat."""
    own, least = table.sheet, table.least(table.decoder)
    others = [sheet for sheet in table.sheets if sheet is not own]
    if sum(sheet.gave_up for sheet in others) == len(table.players) - 1:
        return t("stake.unopposed")
    if not table.race or table.decoder != table.mover:
        return ""
    turns = own.view.turns
    if turns and turns[-1].cost and not any(sheet.view.turns or sheet.over for sheet in others):
        return t("stake.head-start")
    level = [sheet for sheet in others if table.net(sheet) == least]
    threat = min(level, key=_tiles_left, default=None)
    if threat and _tiles_left(threat) <= _IN_SIGHT and table.mode.role(table.decoder).here:
        return t("stake.threat", name=player(t, table, threat.decoder), count=_tiles_left(threat))
    if _tiles_left(own) > _IN_SIGHT:
        return ""
    return t("stake.draw-at-least" if level else "stake.win", count=_tiles_left(own))


def say_tally(t: Words, table: Table, tally: Tally | None) -> str:
    """The games that each player has won, of all that they have played together."""
    if tally is None:
        return ""
    wins = enumerate(tally.wins)
    parts = [t("standings.won", name=player(t, table, seat), count=won) for seat, won in wins]
    parts += [f"{t('record.draws', count=tally.draws)}."] * bool(tally.draws)
    return " ".join([t("game.overall"), *parts])


def explain_game(t: Words, table: Table) -> list[str]:
    """For the end of a game: who shares a draw, and how a longer match stands."""
    first = table.first
    everybody = "game.both-gave-up" if len(table.players) == 2 else "game.all-gave-up"
    said = [] if first else [t(everybody)]
    if table.sheet.code is None:
        said.append(t("box.lift"))
    if len(first) > 1 and len(table.players) > 2:
        said.append(t("game.shared", names=t.join([player(t, table, seat) for seat in first])))
    if table.wins_needed == 1:
        return said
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
    sheet, title = table.featured, mode_title(t, table)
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
    sheet = table.sheet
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
