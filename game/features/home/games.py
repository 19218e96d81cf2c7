"""Home's list of the games under way. No two of them look alike."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from game.match.table import Table
from game.modes.mode import Mode
from game.ui.frame import mode_title
from game.ui.i18n import Words
from game.ui.icons import mode_icon
from game.ui.markup import Markup, el
from game.ui.widgets import button, card, icon_button
from game.ui.words import link_phrases
from game.ui.words.phrases import about, player


class Game(NamedTuple):
    id: str
    mode: Mode
    title: str
    status: str
    began: str


def _title(t: Words, table: Table) -> str:
    names = [player(t, table, seat) for seat in range(len(table.players))]
    if not any(other.name or other.identity for other in table.players[1:]):
        return mode_title(t, table)
    return t("home.versus", name=names[0], rival=names[1]) if len(names) == 2 else t.listed(names)


def _status(t: Words, table: Table) -> str:
    if owed := link_phrases.status(t, table):
        return owed
    if table.over:
        return t("round.result")
    turn = about(t, "turn", table, table.coder if table.stage == "code" else table.decoder)
    if table.stage != "decode":
        return turn
    return f"{turn} · {t('home.tiles', count=len(table.sheets[-1].view.placed))}"


def described(t: Words, table: Table, began: datetime) -> Game:
    when = t(
        "home.began",
        day=str(began.day),
        month=t.month(began),
        time=f"{began.hour}:{began.minute:02}",
    )
    return Game(table.id, table.mode, _title(t, table), _status(t, table), when)


def _told_apart(games: Sequence[Game]) -> dict[str, str]:
    """Each game's title by its id. Those begun in the same minute are numbered."""
    alike, seen = Counter((game.title, game.began) for game in games), Counter[object]()
    titles = {}
    for game in sorted(games, key=lambda game: game.id):
        seen[looks := (game.title, game.began)] += 1
        titles[game.id] = f"{game.title} ({seen[looks]})" if alike[looks] > 1 else game.title
    return titles


def _row(t: Words, game: Game, title: str) -> Markup:
    notes = el("small", game.status), " ", el("small", game.began)
    words = el("span.words", el("strong", title), " ", notes)
    leave = t("home.leave", game=f"{title}, {game.began}")
    return el(
        "li",
        button("open", mode_icon(game.mode), words, value=game.id, look="row"),
        icon_button("ask-leave", "close", leave, data_value=game.id),
    )


def game_list(t: Words, games: Sequence[Game]) -> Markup:
    titles = _told_apart(games)
    return card(t("home.games"), el("ul.rows", (_row(t, game, titles[game.id]) for game in games)))
