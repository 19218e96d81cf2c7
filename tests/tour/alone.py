"""The devious coder, the computer and the daily code."""


def stops(visit):
    tab = visit()
    yield "board: devious", tab.tap("devious")
    yield "computer setup", tab.tap("home").tap("computer")
    tab.tap("confirm").tap("confirm").give_up().tap("confirm")
    yield "board: computer", tab.hide("wwb/oyg/bry").work(1)
    yield "daily over", tab.tap("home").tap("daily").give_up().work()
    yield "calendar", tab.tap("confirm")
