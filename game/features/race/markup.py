"""A race on screen: the strip of everybody's progress, over one board or two."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.model import CELLS, Guess
from game.features.play.markup import stake
from game.features.play.markup.results import CONFETTI
from game.features.play.words import name_leader
from game.match.table import Sheet, Table
from game.ui.board.scene import Scene, board
from game.ui.codebox import place
from game.ui.frame import Layout, how_far, match_bar, tabletop
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el, join, without_data
from game.ui.phrases import about, player
from game.ui.shapes import outline
from game.ui.standings import marker_of
from game.ui.tiles import tile
from game.ui.widgets import actions, button, confirm, icon_button, screen, titles

_SMALL_CELLS = {cell: place(index, (18, 18), 12) for index, cell in enumerate(CELLS)}
_SMALL_WELLS = el("path", d="".join(outline(at, 11, 11, 2) for at in _SMALL_CELLS.values()))


class Side(NamedTuple):
    """One board in view, with what goes with it."""

    table: Table  # as its player sees it
    scene: Scene
    prompt: Markup
    controls: Markup = actions()
    can_stop: bool = False  # its player has the move, and so may give up


def unfound_tiles(sheet: Sheet) -> tuple[Guess, ...]:
    """The rest of the code, once a round has been given up."""
    code, placed = sheet.code, sheet.view.placed
    return tuple(Guess(cell, code.at(cell)) for cell in CELLS if code and cell not in placed)


def resting_prompt(said: str, why: str) -> Markup:
    return el("div.prompt", el("p.say", said), el("p.aside", why))


def offer_tiles(t: Words, said: str, count: int) -> Markup:
    """The prompt of a board on which tiles lie from an earlier turn."""
    take = button("take-up", t("race.take-up", count=count))
    return el("div.prompt.pencilling", el("p.say", said), take)


def to_mover(t: Words, table: Table, *, ready: bool) -> Markup:
    """The main button, in the colour of the board that it leads to."""
    label = el("span", about(t, "turn", table, table.mover)), icon("next") if ready else None
    return confirm(label, ready=ready, look=f"main.seat-{table.mover}")


def to_board(t: Words, table: Table, seat: int) -> Markup:
    """The same, back to a board that does not have the move."""
    return confirm(about(t, "race.board", table, seat), look=f"main.seat-{seat}")


def say_progress(t: Words, table: Table, seat: int) -> str:
    sheet = table.sheet_of(seat)
    net, placed = table.net(sheet), t("home.tiles", count=len(sheet.view.placed))
    facts = t("game.gave-up") if net is None else f"{t('points', count=net)}, {placed}"
    return t("race.progress", name=player(t, table, seat), facts=facts)


def _racer(t: Words, table: Table, seat: int, *, in_view: bool) -> Markup:
    sheet = table.sheet_of(seat)
    found, net = sheet.view.board.found, table.net(sheet)
    tiles = (tile(colour, *_SMALL_CELLS[cell], 11.5) for cell, colour in found.items())
    points = el("span", "–" if net is None else t.number(net))
    shown = (
        el("svg.tiles", _SMALL_WELLS, tiles, viewBox="0 0 36 36"),
        el("bdi", player(t, table, seat)),
        marker_of(t, table, seat),
        el("b", icon("crown") if seat == table.winner else None, points),
    )
    return button(
        "look",
        el("span.shown", shown, aria_hidden=True),
        el("span.spoken", say_progress(t, table, seat)),
        value=str(seat),
        look=f"racer.seat-{seat}",
        aria_pressed=in_view,
        aria_current=seat == table.decoder or None,
    )


@lru_cache(maxsize=4)
def _strip(t: Words, table: Table, in_view: tuple[int, ...]) -> Markup:
    """Everybody's tiles, and their points less any head start: the fewest have the move."""
    seats = range(len(table.players))
    racers = (_racer(t, table, seat, in_view=seat in in_view) for seat in seats)
    return el(f"div.racers.of-{len(seats)}", racers, role="group", aria_label=t("race.boards"))


@lru_cache(maxsize=4)
def _bar(t: Words, table: Table, about_seat: int | None, listed: int, *tools: Markup) -> Markup:
    """It names the board of `about_seat`, or else the mover. `listed` is the round in view.

    Once the game is decided, the verdict comes first.
    """
    if about_seat is None:
        title = about(t, "turn", table, table.decoder)
    else:
        title = about(t, "race.board", table, about_seat)
    lines = (name_leader(t, table), title) if table.decided else (title, how_far(t, table))
    moves = icon_button("moves", "moves", t("moves.title"), data_value=str(listed))
    return match_bar(t, titles(*lines), tools, moves)


def _draw(t: Words, side: Side, *, wide: bool, held: bool) -> tuple[Markup, Child]:
    """The board, and what is left for the panel beside it. Only the one `held` has controls."""
    words = stake(t, side.table, live=side.can_stop), side.prompt
    drawn = board(t, side.scene, None if wide else words, wide=wide)
    panel = words if wide else None, side.controls
    return drawn if held else without_data(drawn, "data-from"), panel


def _confetti(table: Table) -> Child:
    return CONFETTI if table.winner is not None and table.mode.role(table.winner).here else None


def _one_board(t: Words, layout: Layout, side: Side, held: int, reader: int | None) -> Markup:
    seat, table = side.table.decoder, side.table.seen_by(side.table.mover)
    about_seat = seat if reader is not None or seat != held else None
    top = join(_bar(t, table, about_seat, side.table.sheet.number), _strip(t, table, (seat,)))
    drawn, panel = _draw(t, side, wide=layout == "wide", held=seat == held)
    return tabletop(
        "decode",
        layout,
        top,
        drawn,
        panel,
        side=_confetti(table),
        look=f"race.seat-{seat}",
        data_mover=table.mover if reader is None else reader,
        data_board=seat,
    )


def _board_of_two(t: Words, side: Side, layout: Layout, held: int) -> Markup:
    seat = side.table.decoder
    drawn, panel = _draw(t, side, wide=layout != "wide-tablet", held=seat == held)
    return el(
        classes(
            f"section.race-board.seat-{seat}", resting=seat != held, won=seat == side.table.winner
        ),
        el("div.board-room", drawn),
        el("div.panel", panel),
        aria_label=about(t, "race.board", side.table, seat),
        data_board=seat,
    )


def race_screen(
    t: Words,
    table: Table,
    layout: Layout,
    sides: Sequence[Side],
    held: int,
    reader: int | None,
    *,
    facing: bool,
) -> Markup:
    """`held` is the seat whose board is in hand. With `facing`, a far board is turned round."""
    if len(sides) == 1:
        return _one_board(t, layout, sides[0], held, reader)
    can_face = layout == "tall-tablet" and table.mode.shared
    turn = [button("turn-board", icon("flip"), t("race.face"), aria_pressed=facing)] * can_face
    in_view = tuple(side.table.decoder for side in sides)
    drawn = (_board_of_two(t, side, layout, held) for side in sides)
    return screen(
        "decode",
        _bar(t, table, None, table.sheet.number, *turn),
        _strip(t, table, in_view) if len(table.players) > len(sides) else None,
        el(classes("div.race-boards", facing=facing and can_face), drawn),
        _confetti(table),
        look=f"race.two-boards.{layout}",
        data_mover=held,
    )
