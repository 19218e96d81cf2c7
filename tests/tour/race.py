"""Races of two, four and six, and one against the computer."""

from tests.family import FOUR, seated
from tests.race import against, fast_forward, racing, right, start, take_board, turns, wrong
from tests.tour import LONG_NAMES


def stops(visit):
    yield "board: race, hiding", seated(*FOUR[:2], tab=visit()).tap("race").tap("confirm").hide()
    tab = racing(tab=visit())
    yield "board: race, first move", tab
    yield "board: race, composing", fast_forward(tab, 7, 2).compose("A?obw")
    yield "board: race, answered", tab.tap("confirm")
    yield "board: race, pencil", tab.tap("pencil").compose("B1=g")
    tab.tap("confirm")
    yield "board: race, looking", take_board(tab).tap("look", "1")
    turns(tab.tap("confirm"), *right(tab, 4), "C?gbw")
    yield "board: race, a threat", take_board(tab)
    yield "board: race, finished", take_board(tab).solve()
    yield "board: race, last chance", take_board(tab)
    yield "board: race, decided", tab.compose(wrong(tab), *right(tab, 1)).tap("confirm")
    yield "board: race, see the code", tab.tap("see-code")
    yield "board: race, ending", tab.tap("back").tap("clear").solve().work()

    tab = racing(tab=visit())
    tab.compose(wrong(tab), *right(tab, 2)).tap("confirm")
    yield "board: race, tiles left", take_board(turns(tab, "A?roy"))

    tab = fast_forward(racing(*FOUR, tab=visit()), 5, 3)
    yield "board: race of four", turns(tab, "3?ryg")
    yield "board: race of four, given up", take_board(tab).give_up()
    while take_board(tab).screen == "decode":
        tab.solve(1) if tab.state.table.decided else tab.solve()
    yield "board: ending of four", tab.work()

    tab = seated(*LONG_NAMES, *FOUR, tab=visit()).helping(2, head_start=4, shown=3, coach=True)
    tab = turns(start(tab.tap("length", "2")), "B?ogb")
    yield "board: race of six", tab
    yield "board: race of six, decided", take_board(tab.solve())

    tab = against("master", tab=visit())
    for move in "B?ogb", "2?ryg", "A?ryw":
        tab.play(move).work()
    yield "board: race, computer to move", tab.play("1?oyw")
    yield "board: race, computer's board", tab.work().tap("look", "1")
    yield "board: race, computer plays on", take_board(tab.tap("confirm").solve()).work(2)
