"""The review of a round."""


def stops(visit):
    tab = visit().tap("solo").play("A?ygb", "1?oyw", "3?ygb", "C?oyw", "C?gbw").solve(1)
    yield "review: thinking", tab.tap("review", dict(tab.controls())["review"])
    yield "review", tab.work()
    yield "board: review", tab.tap("step", dict(tab.controls())["step"])
