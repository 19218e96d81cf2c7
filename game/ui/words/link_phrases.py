"""Words about games played by link. Home uses them, so this file stays light."""

from collections import Counter
from collections.abc import Collection

from game.match.seats import Player, name_key
from game.match.table import Table
from game.ui.i18n import Words

_Result = tuple[float, float]  # a cost and a time: lower is better


_MARK_LENGTH = 3


def mark_of(player: Player) -> str:
    """A few letters that tell this player from others, the same on every device."""
    return player.identity[:_MARK_LENGTH].upper()


def friend_name(t: Words, player: Player) -> str:
    if player.name or not player.identity:
        return player.name or t("player.friend")
    return t("link.unnamed", mark=mark_of(player))


def status(t: Words, table: Table) -> str:
    """What a game under way has to send, or is waiting for. Empty if it is to be played on."""
    if table.stage == "waiting" and not table.mode.takes_turns:
        return t("status.hosting")
    if table.stage == "waiting":
        reply = any(sheet.over for sheet in table.sheets)
        unsent = "status.send-reply" if reply else "status.send-challenge"
        return t("turn.waiting" if table.sent else unsent)
    ended = table.mode.from_link or (table.mode.by_link and table.stage == "game-over")
    return t("status.send-result") if table.over and ended else ""


def marked_name(t: Words, player: Player) -> str:
    has_both = player.name and player.identity
    return f"{player.name} ({mark_of(player)})" if has_both else friend_name(t, player)


def told_apart(t: Words, players: Collection[Player]) -> dict[Player, str]:
    """Each one's name, with their mark if somebody else has that name too."""
    uses = Counter(key for _, key in {(p.identity, name_key(p.name)) for p in players})
    return {p: (marked_name if uses[name_key(p.name)] > 1 else friend_name)(t, p) for p in players}


def compared(t: Words, own: _Result, rival: _Result, name: str, margin: str) -> str:
    key = "circle.level" if own == rival else "circle.beat" if own < rival else "circle.beaten"
    return t(key, name=name, margin=margin)
