"""Moves, players and figures in words, for the screens of every feature."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from game.core.model import Cell, Colours, Move, Question, parts_of
from game.core.view import Turn
from game.match.seats import Player, name_key
from game.match.table import PastRound, Table
from game.modes.mode import Mode
from game.ui.i18n import Words

_Result = tuple[float, float]  # a cost and a time: lower is better
_MARK_LENGTH = 3


def name_of(t: Words, mode: Mode, seat: int, name: str) -> str:
    if mode.role(seat).computer:
        return t("player.master" if mode.level else "player.computer")
    if mode.shared:
        return name or t("player.numbered", number=seat + 1)
    return t("player.you") if seat == 0 else name or t("player.friend")


def player(t: Words, table: Table, seat: int) -> str:
    if table.mode.role(seat).remote:
        return friend_name(t, table.players[seat])
    return name_of(t, table.mode, seat, table.players[seat].name)


def about(t: Words, key: str, table: Table, seat: int, **facts: Any) -> str:
    """A sentence about one player: "<key>.you" for the only person here, else "<key>.named"."""
    if seat == 0 and not table.mode.shared:
        return t(f"{key}.you", **facts)
    return t(f"{key}.named", name=player(t, table, seat), **facts)


def _facts(move: Move) -> dict[str, str]:
    place, colours = parts_of(move)
    if isinstance(move, Question):
        return {"line": place, "colours": colours}
    return {"cell": place, "colour": colours}


def say_move(t: Words, move: Move) -> str:
    return t("move.question" if isinstance(move, Question) else "move.guess", **_facts(move))


def say_turn(t: Words, turn: Turn) -> str:
    move, answer = turn
    if not isinstance(move, Question):
        return t("answer.right" if answer else "answer.wrong", **_facts(move))
    if not answer:
        return t("answer.none", **_facts(move))
    found = t("answer.has", line=move.line, colours=answer)
    absent = "".join(colour for colour in move.colours if colour not in answer)
    return f"{found} {t('answer.not', colours=absent)}" if absent else found


def outcome(t: Words, turns: tuple[Turn, ...]) -> str:
    """The answer to one confirmed move, or to several guesses confirmed together."""
    right = [turn for turn in turns if not turn.cost]
    if len(right) < 2:
        return " ".join(say_turn(t, turn) for turn in turns)
    rest = (say_turn(t, turn) for turn in turns if turn.cost)
    return " ".join([t("answer.several", count=len(right)), *rest])


def cell_label(t: Words, cell: Cell, **known: Colours) -> str:
    """All that is known of a cell: `known` maps "label." keys to their colours."""
    parts = [t(f"label.{key}", colours=colours) for key, colours in known.items() if colours]
    return " ".join([f"{cell}.", *(parts or [t("label.empty")])])


def score_of(t: Words, past: PastRound) -> str:
    if past.score is None:
        return t("game.gave-up")
    return t(past.mode.unit, count=past.score)


def mark_of(player: Player) -> str:
    """A few letters that tell this player from others, the same on every device."""
    return player.identity[:_MARK_LENGTH].upper()


def friend_name(t: Words, player: Player) -> str:
    if player.name or not player.identity:
        return player.name or t("player.friend")
    return t("link.unnamed", mark=mark_of(player))


def link_status(t: Words, table: Table) -> str:
    """What a game under way has to send, or is waiting for. Empty if it is to be played on."""
    if table.stage == "waiting" and table.mode.hosts:
        return t("status.hosting")
    if table.stage == "waiting":
        reply = any(sheet.over for sheet in table.sheets)
        unsent = "status.send-reply" if reply else "status.send-challenge"
        return t("turn.waiting" if table.sent else unsent)
    ended = table.mode.from_link or (table.mode.by_link and table.stage == "game-over")
    return t("status.send-result") if table.over and ended else ""


def name_with_mark(t: Words, player: Player) -> str:
    has_both = player.name and player.identity
    return f"{player.name} ({mark_of(player)})" if has_both else friend_name(t, player)


def tell_apart(t: Words, players: Collection[Player]) -> dict[Player, str]:
    """Each one's name, with their mark if somebody else has that name too."""
    uses = Counter(key for _, key in {(p.identity, name_key(p.name)) for p in players})
    return {
        p: (name_with_mark if uses[name_key(p.name)] > 1 else friend_name)(t, p) for p in players
    }


def compare_results(t: Words, own: _Result, rival: _Result, name: str, margin: str) -> str:
    key = (
        "compared.level" if own == rival else "compared.beat" if own < rival else "compared.beaten"
    )
    return t(key, name=name, margin=margin)


def format_signed(t: Words, points: float) -> str:
    return ("+" if round(points, 1) > 0 else "") + t.number(points)


def name_mistakes(t: Words, lost: float) -> tuple[str, str]:
    """The name and the value, such as "Mistakes" and "+1.5", of the points that choices lost.

    It is signed like the score: a plus made that higher, and so worse.
    """
    return t("figures.mistakes"), format_signed(t, lost)


def name_luck(t: Words, saved: float) -> tuple[str, str]:
    """Likewise for the points that luck saved: "Bad luck" and "+1.5", or "Good luck" and "-1"."""
    kind = "good-luck" if saved > 0 else "bad-luck" if saved else "luck"
    return t(f"figures.{kind}"), format_signed(t, -saved)
