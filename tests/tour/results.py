"""Results against par, and home as it fills up."""


def stops(visit):
    tab = visit().tap("daily").work()
    yield "daily under par", tab.play("B?ogb", "2?ryg", "C?row").solve(1).work()
    tab.tap("home").start_match().play("B?ogb").solve(11).work()
    yield "round over par", tab
    tab.tap("confirm").hide().tap("confirm").solve().tap("confirm").tap("home")
    yield "home with a result", tab
    yield "home with games", tab.tap("solo").play("A?roy").tap("home")
