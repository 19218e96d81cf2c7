"""Home for a newcomer, the rules, the guided round, the path and its lessons."""

from game.core.twists import TWISTS
from tests.features.learn.test_chapters import proved


def stops(visit):
    tab = visit()
    yield "home", tab
    yield "rules", tab.tap("rules")
    yield "board: first daily", tab.tap("daily")
    yield "learn", tab.tap("home").tap("learn")
    tab.tap("confirm")
    for move in ("B?rgb", "2?ryg", "C?roy", "C2=r", "A?rgw", "B2=w"):
        yield f"board: guided {move}", tab.compose(move)
        tab.tap("confirm")
    yield "board: guided miss", tab
    yield "board: guided hint", tab.tap("hint")
    yield "board: guided doubt", tab.play("B2=g", "A2=y")
    yield "board: guided alone", tab.play("1?gbw", "A3=w", "A1=r", "C1=b", "B1=g")
    yield "guided round over", tab.solve()
    yield "board: guided by the coach", tab.tap("tutorial").play("B?rgb", "B1=g", "2?ryg").work()
    yield "board: exercise", tab.tap("learn").tap("step", "bet")
    yield "board: exercise done", tab.tap("show-answer").tap("confirm").work()
    tab.tap("back").tap("step", "full-line")
    yield "board: exercise missed", tab.play("A1=r").work()
    for number in (1, 2, 3):
        tab.tap("confirm").tap("show-answer").tap("confirm").work()
        yield f"board: exercise {number} explained", tab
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
