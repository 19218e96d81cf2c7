"""What the screens of a match share."""

from typing import Literal

from game.match.table import Table
from game.modes.mode import Mode
from game.ui import puzzle_words
from game.ui.i18n import Words
from game.ui.markup import Attribute, Child, Markup, classes, el, join, with_attribute
from game.ui.standings import games_won
from game.ui.widgets import bar, icon_button, screen

# A phone upright and on its side, a tablet likewise, and a computer with room for a list of moves.
Layout = Literal["tall", "wide", "tall-tablet", "wide-tablet", "desk"]


def is_upright(layout: Layout) -> bool:
    return layout in ("tall", "tall-tablet")


def mode_title(t: Words, table: Table) -> str:
    if table.puzzle:
        return puzzle_words.title(t, table.puzzle)
    if table.daily:
        return t("daily.of", date=t.date(table.daily.date))
    if table.mode.has_level and not table.mode.level:
        return t("computer.named", level=t(f"level.{table.level}"))
    return t(f"mode.{table.mode.name}")


def format_score(t: Words, mode: Mode, score: int) -> str:
    return t(mode.unit, count=score)


def progress(t: Words, table: Table) -> str:
    """Where we are in a match, or just the mode if it has a single round."""
    if not table.mode.takes_turns:
        return t(f"mode.{table.mode.name}")
    ended = table.stage == "game-over"
    game = len(table.winners) + (not ended)
    if table.race or ended:
        name = t("order.race") if table.race else mode_title(t, table)
        return name if table.wins_needed == 1 else t("progress.whole-game", game=game)
    round_number = sum(sheet.over for sheet in table.sheets) + (table.stage != "round-over")
    if table.wins_needed == 1:
        return t("progress.round", round=round_number, rounds=len(table.players))
    return t("progress.game", game=game, round=round_number)


def how_far(t: Words, table: Table) -> Markup:
    """The same, with the games won so far, or a dated round's day."""
    if table.daily or table.puzzle:
        return join(mode_title(t, table))
    return join(progress(t, table), games_won(t, table))


def mark_winner(screen: Markup, table: Table) -> Markup:
    """A screen of a match, with its `data-winner` if the game is decided."""
    if not table.decided:
        return screen
    winner = "draw" if table.winner is None else str(table.winner)
    return with_attribute(screen, "data-winner", winner)


def match_bar(t: Words, title: Child, *tools: Child) -> Markup:
    return bar(t, title, tools, icon_button("menu", "menu", t("nav.menu")), leave="home")


def pause(t: Words, table: Table, picture: Child, *body: Child, look: str = "") -> Markup:
    """A screen between moves: a picture, a few words and the way on."""
    top = match_bar(t, el("p", how_far(t, table)))
    stage = el("div.stage", el("div.picture", picture), el("div.words", body))
    return screen(table.stage, top, stage, look=f"pause.{look}" if look else "pause")


def tabletop(
    name: str,
    layout: Layout,
    top: Markup,
    board: Markup,
    *panel: Child,
    side: Child = None,
    look: str = "",
    **more: Attribute,
) -> Markup:
    """A board that takes all the room its controls leave."""
    parts = top, el("div.board-room", board), el("div.side", el("div.panel", panel), side)
    look = classes(f"play.{look}" if look else "play", tablet="tablet" in layout)
    return screen(name, parts, look=look, data_layout=layout.removesuffix("-tablet"), **more)
