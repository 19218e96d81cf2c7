"""What if, marks that follow the clues, faded clues, and a first puzzle's tips."""

from pathlib import Path

import pytest

from game.ai.prover import easiest_proof
from game.app.effects import Announce, Download
from game.app.navigation import refresh
from game.core.model import CELLS, LINES, Guess
from game.core.round import Notes
from game.features.backup.files import import_file
from game.storage import save_format
from game.ui.board import glance
from game.ui.i18n import words
from game.ui.puzzle_words import clue_sentence
from tests.puzzles import daily, place_one, rung, solve, unproved
from tests.visitor import NOON, Parsed, Visitor

SAMPLE = Path(__file__).parents[2] / "fixtures" / "puzzle-notes.txt"


def ghosts(tab):
    return [str(ghost) for ghost in tab.state.playing.round.notes.ghosts]


def crossed_out(tab):
    """Whether holding the colour of a tile in a bin crosses out any cell."""
    colour = next(c.colour for c in tab.state.view.givens if c.place in LINES and not c.present)
    elements = Parsed(tab.tap("colour", colour).markup).elements
    return any(each["d"] for each in elements if each.get("class") == "cross")


def test_ghosts_cost_nothing_survive_a_reload_and_go_with_one_tap():
    tab = daily().tap("what-if").compose("A1=r", "B2=g")
    assert "What if A1 is red and B2 is green?" in tab.text
    assert tab.last(Announce).text == "What if A1 is red and B2 is green?"
    tab = tab.reloaded()
    assert ghosts(tab) == ["A1=r", "B2=g"] and tab.markup.count('class="ghost"') == 2
    tab.tap("confirm").tap("undo").tap("confirm")
    played = tab.reloaded().state.playing.round
    assert (played.view.moves, played.notes, played.helped) == ([], Notes(), False)


def test_ghosts_are_never_judged():
    right, wrong = daily().tap("what-if"), daily().tap("what-if")
    guess = easiest_proof(right.state.view).guess
    other = "r" if guess.colour != "r" else "g"
    right.compose(str(guess))
    wrong.compose(f"{guess.cell}={other}")
    shapes = [[e.get("class") for e in Parsed(tab.markup).elements] for tab in (right, wrong)]
    assert shapes[0] == shapes[1]


def test_ghosts_are_moved_undone_and_typed_like_any_tile():
    tab = daily().resize("desk").compose("A1=r").tap("what-if")
    assert ghosts(tab.tap("drop", "A1:C3")) == ["C3=r"]
    assert ghosts(tab.tap("undo")) == ["A1=r"]
    assert ghosts(tab.type("move", "B2=g").tap("play-typed")) == ["A1=r", "B2=g"]
    assert ghosts(tab.key("clear")) == [] and not tab.state.view.moves
    assert "ghost tiles" not in tab.key("clear").text


def test_clear_in_one_tab_does_not_make_the_others_ghosts_real():
    first = daily().tap("what-if").compose("A1=r")
    second = first.reloaded()
    first.tap("confirm")
    assert not second.tap("confirm").state.view.moves
    assert not second.send(refresh).tap("confirm").state.view.moves


def test_filled_marks_follow_new_clues_after_a_reload():
    tab = daily().tap("pencil").tap("fill-marks").tap("confirm").reloaded()
    filled = tab.state.playing.round.marks
    for _ in range(6):
        place_one(tab)
    marks, board = tab.state.playing.round.marks, tab.state.view.board
    assert marks != filled
    assert marks == tuple(glance.colours_left(board, cell) for cell in CELLS)


def test_marks_made_by_hand_stay_as_they_are():
    tab = daily().tap("pencil").tap("fill-marks").tap("undo")
    for colour in "roygbw":
        for cell in CELLS:
            tab.tap("drop", f"{colour}:{cell}")
    tab.tap("confirm")
    for _ in range(6):
        place_one(tab)
    assert set(tab.state.playing.round.marks) == {"roygbw"}


def test_a_tile_is_read_faded_and_brought_back():
    tab = rung("2.5", solve(rung("1.1")))
    tile = next(c for c in tab.state.view.givens if c.place in LINES and c.present)
    tab.tap("line", tile.place)
    assert tab.state.t(f"colour.{tile.colour}") in tab.last(Announce).text
    assert ("fade", str(tile)) in tab.controls() and "spent" not in tab.markup
    tab = tab.tap("fade", str(tile)).tap("confirm").reloaded()
    assert tab.markup.count("spent") == 1
    assert "spent" not in tab.tap("line", tile.place).tap("fade", str(tile)).markup


def test_a_twist_reads_itself_out_and_can_be_faded():
    tab = rung("2.1.census")
    while not tab.state.view.twists:
        place_one(tab)
    clue = str(tab.state.view.twists[0])
    assert "The whole code has" in tab.tap("clue", clue).text
    tab.tap("fade", clue)
    assert tab.reloaded().markup.count(" faded") == 1
    assert solve(tab).state.playing.round.notes == Notes()


def test_done_after_reading_a_clue_plays_no_tile():
    tab = daily().compose("A1=r").tap("line", "A").tap("confirm")
    assert not tab.state.view.moves


def test_crossing_out_is_for_a_first_puzzle_lessons_and_the_first_level():
    tab = daily()
    assert crossed_out(tab)
    solve(tab.key("clear"))
    assert not crossed_out(rung("2.5", tab))
    assert crossed_out(rung("1.6", tab))
    tab.now += 24 * 60 * 60
    assert not crossed_out(tab.tap("home").tap("puzzle").work())


def test_a_first_puzzle_explains_arrows_bins_and_slips():
    tab = daily()
    assert "on an arrow" in tab.text and 'class="evidence"' in tab.markup
    assert "in the bin" in tab.tap("next-tip").text
    assert "brings new clues" in tab.tap("next-tip").text
    assert "is a slip" in tab.tap("next-tip").text
    assert ("next-tip", "") not in tab.tap("next-tip").controls()


@pytest.mark.parametrize("day", range(7))
def test_no_tip_hides_the_sentence_of_a_twist(day):
    tab, seen = daily(now=NOON + (22 + day) * 24 * 3600), ()
    while tab.screen == "decode":
        if new := [clue for clue in tab.state.view.twists if clue not in seen]:
            assert clue_sentence(words("en"), new[0]) in tab.text
        seen = tab.state.view.twists
        place_one(tab)
    assert bool(seen) == (tab.world.today.weekday() > 0)


def test_the_tips_give_way_to_play_and_do_not_come_back():
    tab = place_one(daily())
    assert "in the bin" in tab.text
    assert ("why", "") in tab.play("{}={}".format(*unproved(tab))).controls()
    assert ("next-tip", "") not in rung("2.5", solve(tab)).controls()


def test_a_saved_puzzles_notes_open_and_go_through_a_backup():
    match = save_format.read(SAMPLE.read_text().strip())
    played = match.round
    assert played.notes == Notes((Guess("A1", "o"),), ("B1=C1",), filled=True)
    assert (played.hinted, played.seconds) == (("B3",), 3)
    tab = Visitor()
    tab.repository.save(match)
    backup = tab.tap("record").tap("export").last(Download).text
    other = Visitor(seed=9).tap("record").send(import_file, backup.encode()).work()
    assert other.world.reader.load(match.id) == match


@pytest.mark.parametrize("on_its_cell", [False, True])
def test_a_hint_leaves_the_ghosts_but_for_the_cell_that_it_fills(on_its_cell):
    tab = daily().tap("what-if")
    guess = easiest_proof(tab.state.view).guess
    other = next(cell for cell in CELLS if cell not in (guess.cell, *tab.state.view.placed))
    laid = [f"{other}=r", *[f"{guess.cell}=w"] * on_its_cell]
    assert f"You can prove {guess.cell}" in tab.compose(*laid).tap("hint").text
    tab.tap("hint").tap("hint")
    assert ghosts(tab.reloaded()) == laid
    assert tab.tap("stop-reading").markup.count('class="ghost"') == len(laid)
    tab.tap("hint").tap("hint").tap("hint")
    while not tab.state.view.moves:
        tab.tap("confirm")
    assert (tab.state.view.moves, ghosts(tab.reloaded())) == ([guess], laid[:1])
    assert tab.tap("undo").tap("confirm").state.view.moves == [guess]
