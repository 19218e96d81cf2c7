"""The daily puzzle, its tools, the ladder and the puzzles' record."""

from tests.puzzles import place_one, solve, tick, unproved

DAY = 24 * 60 * 60


def stops(visit):
    tab = visit()
    tab.now += 14 * DAY  # a Sunday with twists
    yield "board: first puzzle", tab.tap("puzzle").work().tap("menu").tap("timer").tap("back")
    yield "board: tip on bins", tab.tap("next-tip")
    yield "board: tip on new clues", tab.tap("next-tip")
    yield "board: tip on slips", tab.tap("next-tip")
    yield "board: puzzle", tick(tab.tap("next-tip"), 3)
    yield "puzzle rules", tab.tap("rules")
    yield "puzzle menu", tab.tap("back").tap("menu")
    yield "board: slip", tab.tap("back").play("{}={}".format(*unproved(tab)))
    yield "board: why it slipped", tab.tap("why")
    yield "board: hint", tab.tap("hint").tap("hint")
    yield "board: reasoning", tab.tap("hint")
    view = place_one(place_one(place_one(tab))).state.view
    line = max("ABC123", key=lambda line: len(view.board.arrows[line] + view.board.bins[line]))
    yield "board: reading a line", tab.tap("line", line)
    yield "board: reading a twist", tab.tap("clue", str(view.twists[0]))
    first, second, *_ = (cell for cell in view.board.misses if cell not in view.placed)
    tab.tap("fade", str(view.twists[0])).tap("pencil").tap("fill-marks").tap("what-if")
    yield "board: what if", tab.compose(f"{first}=o", f"{second}=y")
    yield "puzzle over", solve(tab.tap("confirm")).work()
    yield "board: key step", tab.tap("review", f"{tab.state.playing.id}:0")
    yield "board: proofs", tab.tap("next-move")
    yield "board: again", tab.tap("play-again", tab.state.playing.id)
    yield "again over", solve(tab).work()
    yield "puzzle calendar", tab.tap("calendar", "puzzle")
    yield "board: lesson", tab.tap("ladder").tap("rung", "1.2").work()
    yield "rung over", solve(tab).work()
    yield "ladder", solve(tab.tap("confirm").work()).tap("ladder")
    yield "twist ladder", tab.tap("twist", "census")
    yield "puzzle record", solve(tab.tap("rung", "1.1.census").work()).tap("puzzle-record")
