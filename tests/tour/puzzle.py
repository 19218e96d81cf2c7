"""The daily puzzle and the ladder."""

from tests.puzzles import solve


def stops(visit):
    tab = visit()
    yield "board: puzzle", tab.tap("puzzle").work().tap("menu").tap("timer").tap("back")
    yield "puzzle rules", tab.tap("rules")
    yield "puzzle menu", tab.tap("back").tap("menu")
    yield "board: slip", tab.tap("back").play("A1=r")
    yield "board: why it slipped", tab.tap("why")
    yield "board: hint", tab.tap("hint").tap("hint")
    yield "board: reasoning", tab.tap("hint")
    yield "puzzle over", solve(tab)
    yield "board: proofs", tab.tap("review", f"{tab.state.playing.id}:0")
    yield "board: lesson", tab.tap("ladder").tap("rung", "1.2").work()
    yield "ladder", solve(solve(tab).tap("confirm").work()).tap("ladder")
