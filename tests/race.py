"""Races at one device."""

import re

from game import Move
from game.app.navigation import refresh
from game.core.model import CELLS, COLOURS
from tests.family import seated
from tests.visitor import CODE, Visitor

CODES = (CODE, "wwb/oyg/bry", "ggr/bwo/yyb", "obw/rry/gbo", "ybg/wor/rgw", "bro/gwy/oyr")


def start(setup):
    """From set-up to the first board. Seat 1 decodes first, on the rule sheet's code."""
    tab = setup.tap("race").tap("confirm")
    for code in CODES:
        if tab.screen == "code":
            tab.hide(code)
    return tab


def racing(*names, layout="tall", tab=None):
    return start(seated(*names or ("Ann", "Ben"), tab=(tab or Visitor()).resize(layout)))


def against(level="easy", layout="tall", tab=None):
    return start((tab or Visitor()).resize(layout).tap("computer").tap("level", level))


def attribute(tab, name):
    found = re.search(f' data-{name}="([^"]*)"', tab.markup)
    return found and found[1]


def take_board(tab):
    """Pass the turn, if that takes a tap."""
    is_passing = tab.screen == "decode" and attribute(tab, "mover") != str(
        tab.state.playing.decoder
    )
    return tab.tap("confirm") if is_passing else tab


def turns(tab, *moves):
    """Each move is played by whoever has the move. The last one's answer stays up."""
    for move in moves:
        take_board(tab).play(move)
    return tab


def right(tab, count):
    """The mover's next guesses that are right."""
    cells = [cell for cell in CELLS if cell not in tab.state.view.placed]
    return [f"{cell}={tab.code.at(cell)}" for cell in cells[:count]]


def wrong(tab, cell="C3"):
    return f"{cell}={next(colour for colour in COLOURS if colour != tab.code.at(cell))}"


def fast_forward(tab, points, tiles=0):
    """Everybody pays some points on varied questions, and places some tiles: quicker than taps."""
    match = tab.state.playing
    for step in range(points * len(match.players)):
        if step < len(match.players):
            for cell in CELLS[::2][:tiles]:
                match = match.play(Move.parse(f"{cell}={match.round.code.at(cell)}"), tab.now)
        turn = step // len(match.players)
        match = match.play(Move.parse(f"{'B2A1C3'[turn % 6]}?{('ryg', 'obw')[turn // 6 % 2]}"), 0)
    tab.repository.save(match)
    return tab.send(refresh)
