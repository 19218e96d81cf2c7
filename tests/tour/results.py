"""Results: against par, at a table, and with six players. None of them may scroll."""

from tests.family import FOUR, play_rounds, seated
from tests.tour import LONG_NAMES


def stops(visit):
    tab = visit().tap("daily").work()
    yield "board: daily under par", tab.play("B?ogb", "2?ryg", "C?row").solve(1).work()
    yield "board: solo", tab.tap("solo").play("B?ogb").solve(11).work()
    yield "board: first round", tab.tap("home").start_match().solve(9).work()
    yield "board: one more point", tab.tap("confirm").hide().tap("confirm").play(*["A?roy"] * 8)
    yield "board: last chance", tab.play("B?roy")
    yield "board: decided", tab.play("C?roy")
    yield "board: game over", tab.solve().work()
    yield "home with a result", tab.tap("home")
    tab = seated(*LONG_NAMES, *FOUR, tab=visit()).helping(2, head_start=4, shown=3)
    play_rounds(tab.tap("length", "2").tap("confirm"), 5, 9, None, 7)
    yield "board: hand-over of six", tab.tap("shuffle").tap("confirm")
    yield "board: standings of six", tab.tap("menu").tap("standings")
    yield "board: leader of six", tab.tap("back").tap("confirm").solve(3).work()
    yield "board: game over for six", play_rounds(tab.tap("confirm"), 6).work()
    tab = seated(*LONG_NAMES, *FOUR, tab=visit()).helping(0, head_start=4, shown=3).tap("confirm")
    yield "board: first game of six", play_rounds(tab, 5, 9, None, 7, 5, 9).work()
    tab = seated(*LONG_NAMES, "Ann", tab=visit()).helping(0, head_start=4, shown=3).tap("confirm")
    yield "board: game over for three", play_rounds(tab, 5, None, 7).work()
