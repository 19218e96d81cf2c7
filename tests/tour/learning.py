"""Home for a newcomer, the rules, the guided round, the path and its lessons."""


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
