"""Home for a newcomer, the rules, the guided round, the path and its lessons."""

from game.core.puzzle_names import TWISTS
from tests.features.learn.test_chapters import proved


def stops(visit):
    tab = visit()
    yield "home", tab
    yield "rules", tab.tap("rules")
    yield "board: first daily", tab.tap("daily")
    yield "learn", tab.tap("home").tap("learn")
    tab.tap("confirm")
    for move in ("B?rgb", "2?ryg", "B2=g", "A?ryw", "1?rgb", "A1=y"):
        yield f"board: guided {move}", tab.compose(move)
        tab.tap("confirm")
    yield "board: guided miss", tab
    yield "board: guided hint", tab.play("A1=r").tap("hint")
    yield "board: guided alone", tab.play("A2=y", "A3=w", "C2=r", "B1=g", "C1=b", "3?oyg")
    yield "guided round over", tab.solve()
    yield "board: exercise", tab.tap("learn").tap("step", "bet")
    yield "board: exercise done", tab.tap("show-answer").tap("confirm").work()
    tab.tap("back").tap("step", "full-line")
    yield "board: exercise missed", tab.play("A1=r").work()
    for _ in range(3):
        tab.tap("confirm").tap("show-answer").tap("confirm").work()
    yield "board: lesson over", tab
    yield "learn: under way", tab.tap("back")
    yield "board: chapter", tab.tap("step", "one-left")
    yield "board: chapter slip", tab.play("C1=b")
    tab.tap("back").tap("step", "think-ahead")
    yield "board: chapter shown", tab.tap("show-answer")
    for twist in TWISTS:
        tab.tap("back").tap("step", twist)
        for _ in range(2):
            proved(tab).tap("confirm")
        yield f"board: chapter {twist}", tab.tap("show-answer")
    yield "board: path over", proved(tab)
