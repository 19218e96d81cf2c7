"""Home for a newcomer, the rules and the guided round."""


def stops(visit):
    tab = visit()
    yield "home", tab
    yield "rules", tab.tap("rules")
    tab.tap("tutorial")
    for move in ("B?rgb", "2?ryg", "B2=g", "B1=g"):
        yield f"board: lesson {move}", tab.compose(move)
        tab.tap("confirm")
    yield "board: last lesson", tab
    yield "lesson over", tab.tap("confirm")
