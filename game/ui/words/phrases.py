"""Moves, answers and players, put into words."""

from typing import Any

from game.core.model import Cell, Colours, Move, Question, parts_of
from game.core.view import Turn
from game.match.table import PastRound, Table
from game.modes.mode import Mode
from game.ui.i18n import Words
from game.ui.words.link_phrases import friend_name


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


def asked(t: Words, move: Move) -> str:
    return t("move.question" if isinstance(move, Question) else "move.guess", **_facts(move))


def answered(t: Words, turn: Turn) -> str:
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
        return " ".join(answered(t, turn) for turn in turns)
    rest = (answered(t, turn) for turn in turns if turn.cost)
    return " ".join([t("answer.several", count=len(right)), *rest])


def cell_label(t: Words, cell: Cell, **known: Colours) -> str:
    """All that is known of a cell: `known` maps "label." keys to their colours."""
    parts = [t(f"label.{key}", colours=colours) for key, colours in known.items() if colours]
    return " ".join([f"{cell}.", *(parts or [t("label.empty")])])


def score_of(t: Words, past: PastRound) -> str:
    if past.score is None:
        return t("game.gave-up")
    return t(past.mode.unit, count=past.score)
