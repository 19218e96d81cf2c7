"""Each twist on the board, with all of a puzzle's clues dealt."""

from game.core.puzzle_names import V2_TWISTS
from tests.puzzles import place_one
from tests.twists import opened


def stops(visit):
    for name in (*(f"3.1.{twist}" for twist in V2_TWISTS), "4.19.mixed"):
        tab = opened(visit(), name)
        for _ in range(4):
            place_one(tab)
        yield f"board: {name}", tab
    yield "board: a twist's hint", tab.tap("hint").tap("hint").tap("hint")
    yield (
        "sheet to print",
        visit().tap("ladder").tap("paper", "plain:1:1").tap("twist", "mixed").work(),
    )
