"""What the game does with the sixth twist. tests/core/test_twists.py runs this with the plugin."""

from game.ai.exact import Dice
from game.ai.prover import easiest_path
from game.ai.puzzles.v2 import lead_up_to
from game.ai.puzzles.v2_endings import disguise
from game.core.deduction import certain
from game.core.twists import TWISTS
from game.features.learn.chapters import ChapterProgress
from game.slices import finish
from tests.puzzles import solve
from tests.twists import opened
from tests.visitor import Visitor


def with_puzzle(puzzle):
    def deal(state, world):
        match = state.playing._replace(variant=f"2.9:{puzzle}", rounds=())
        return state.with_match(match.deal(world.randrange))

    return opened(Visitor(), "2.9").send(deal)


def test_a_puzzle_with_it_is_drawn_explained_hinted_saved_and_solved():
    tab = with_puzzle("B1+o A2+g B2+o C2+b A3+y C3+y A1~C3 1+y 1+g/B+r").reloaded()
    assert 'data-clue="A1~C3"' in tab.markup and tab.markup.count("M6 6l12 12M18 6 6 18") == 2
    assert "The corners A1 and C3 differ." in tab.markup
    assert "Two opposite corners differ." in tab.tap("rules").text
    tab.tap("back").tap("hint").tap("hint").tap("hint")
    assert "A1 is opposite C3, so it is not yellow." in tab.text
    assert solve(tab).state.playing.round.score == 0


def test_a_new_generator_could_deal_it():
    dice = Dice("corners")
    ending = "A2+g B2+o C2+b C3+y A1~C3 A3~C1 1+y 1+g 1+o B-y B-g 3+o 3+r B-r"
    tries = (finish(lead_up_to(disguise(ending, dice), (), 1, dice)) for _ in range(50))
    puzzle = next(filter(None, tries))
    assert "~" in str(puzzle) and len([*easiest_path(puzzle)]) == 9


def test_it_has_a_lesson_which_takes_a_new_bit():
    tab = Visitor().tap("learn").tap("step", "corners")
    assert "Crossed corners differ." in tab.text
    for _ in range(3):
        view = tab.state.get(ChapterProgress).view
        tiles = certain(view).items()
        tab.compose(*(f"{cell}={cube}" for cell, cube in tiles if cell not in view.placed))
        tab.tap("confirm").tap("confirm")
    assert tab.state.settings.lessons == 1 << 9 + TWISTS["corners"]


def test_the_record_lists_it_and_nothing_offers_its_ladder_or_sheet():
    record = Visitor().tap("puzzle-record")
    assert ("lesson", "corners") in record.controls() and ("twist", "apart") in record.controls()
    ladder = Visitor().tap("ladder")
    assert "Corners" not in ladder.text + ladder.tap("paper", "plain:1:1").text
