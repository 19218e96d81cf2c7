"""Tiles that fall over a result."""

from game.core.model import COLOURS
from game.ui.markup import el
from game.ui.tiles import chip

CONFETTI = el("div.confetti", (el("i", chip(colour)) for colour in COLOURS * 3), aria_hidden=True)
