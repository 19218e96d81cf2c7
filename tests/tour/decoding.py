"""The board, with its aids and dialogs."""

from game.core.model import CELLS
from tests.tour.match import long_match


def stops(visit):
    tab = long_match(visit).tap("confirm").hide().tap("confirm")
    yield "board: empty", tab
    yield "board: answered", tab.play("A?ygb", "1?oyw", "3?ygb", "C?oyw", "C?gbw", "C3=r")
    yield "board: repeat", tab.compose("C?gbw")
    yield "board: pencil", tab.tap("pencil").compose("B1=g")
    yield "board: filled", tab.tap("fill-marks")
    yield "board: where to look", tab.tap("hint").work()
    yield "board: hint", tab.tap("hint")
    yield "board: typing", tab.key("start-typing").type("move", "A?rox").tap("play-typed")
    yield "board: menu", tab.tap("back").tap("menu")
    yield "board: give up", tab.tap("give-up")
    first, *rest = (cell for cell in CELLS if cell not in tab.state.view.placed)
    wrong = "y" if tab.code.at(first) != "y" else "r"
    guesses = (f"{first}={wrong}", *(f"{cell}={tab.code.at(cell)}" for cell in rest))
    yield "board: every guess", tab.tap("back").compose(*guesses)
    yield "board: tiles waiting", tab.tap("confirm")
    yield "board: offer", tab.tap("line", "A")
    yield "round over", tab.tap("clear").solve()

    tab = visit().tap("solo")
    yield "board: no coach", tab.tap("cell", "B2")
    yield "board: coach on offer", tab.tap("offer-coach")
    yield "board: first answer", tab.tap("back").tap("clear").play("A?roy")
