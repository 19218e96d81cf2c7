"""The review of a round, a second try at a move, and the lessons."""


def stops(visit):
    tab = visit().tap("solo").play("A?ygb", "1?oyw", "3?ygb", "C?oyw", "C?gbw", "C?oyw").solve(1)
    yield "review: thinking", tab.tap("review", dict(tab.controls())["review"])
    yield "review", tab.work()
    yield "board: review", tab.tap("step", "6")
    yield "board: retry", tab.tap("retry", dict(tab.controls())["retry"])
    yield "board: retry priced", tab.play("C?oyw").work()
    yield "board: retry shown", tab.tap("show-answer").work()
    yield "board: beside Master", tab.tap("back").tap("back").tap("compare", "7")
    tab = visit().start_match().tap("menu").tap("coach").tap("back")
    tab.play("B?oyb", "2?obw", "B2=r", "B2=y", "A1=r")
    yield "board: hint with a proof", tab.tap("hint").work().tap("hint")
