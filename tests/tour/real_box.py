"""Keeping score for a real box, and Master looking for a code."""

from tests.features.real_box.helpers import answer, at_the_box, enter, facing_master, finish


def stops(visit):
    tab = visit().tap("real-box")
    yield "way in", tab
    yield "set the cubes", tab.tap("confirm").tap("confirm")
    enter(enter(tab.tap("confirm"), "B?ogb"), "1?rgb")
    yield "board: entering", tab
    yield "board: a question's answer", tab.play("2?ryg").tap("colour", "g")
    yield "board: a guess's answer", answer(tab).play("B1=b")
    yield "contradiction", tab.tap("confirm")
    yield "correcting", tab.tap("edit", "1")
    yield "a correction refused", tab.tap("entry-place", "B").tap("confirm")
    yield "entries", answer(tab.tap("back")).tap("moves")
    yield "correcting a guess", tab.tap("edit", "3")
    yield "result", finish(tab.tap("back"))
    enter(tab.tap("confirm").tap("confirm"), "A?roy").tap("menu").tap("mode-row")
    tab.tap("entries", "0").tap("edit", "4")
    yield "a false Right", tab.tap("entry-found", tab.state.playing.rounds[0].view.moves[4].colour)
    yield "choose a code", visit().tap("real-box").tap("my-code")
    tab = facing_master(visit())
    yield "board: Master asks", tab
    yield "board: Master thinks", answer(tab)
    tab = enter(at_the_box(visit()), "A?roy").tap("moves").tap("edit", "0")
    yield "a move removed", tab.tap("remove-entry")
