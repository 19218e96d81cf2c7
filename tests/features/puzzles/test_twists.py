"""Twists on the board, the two generators side by side, and the printed sheet."""

import re
from datetime import date

import pytest

from game.ai.prover import easiest_proof
from game.app.effects import Announce, Print
from game.core.deduction import certain
from game.core.model import Guess
from game.core.puzzle import view_of
from game.core.puzzle_names import V2_TWISTS, PuzzleName
from game.features.circles.storing import score_of
from game.features.play import explanations
from game.features.puzzles.paper import Printed
from game.links.subjects import subject_of
from game.ui.puzzle_words import clue_sentence
from tests.positions import GUESSES
from tests.puzzles import place_one, solve
from tests.twists import opened
from tests.visitor import Visitor

DAY = 24 * 60 * 60
TUESDAY = date(2026, 12, 29)


def on_tuesday(**options):
    tab = Visitor(**options)
    tab.now += DAY * (TUESDAY - tab.app.world.today).days
    return tab


@pytest.mark.parametrize("twist", V2_TWISTS)
def test_each_twist_is_drawn_and_reads_itself_out(twist):
    tab = opened(Visitor(), f"2.1.{twist}")
    for _ in range(4):
        place_one(tab)
    clues = tab.state.view.twists
    assert clues and sorted(re.findall('data-clue="(.*?)"', tab.markup)) == sorted(map(str, clues))
    said = clue_sentence(tab.state.t, clues[0])
    assert said in tab.tap("clue", str(clues[0])).text and said in tab.last(Announce).text
    assert tab.reloaded().state.view == tab.state.view
    assert solve(tab.reloaded()).state.playing.round.score == 0


@pytest.mark.parametrize("twist", V2_TWISTS)
def test_asking_why_never_shows_a_tile_that_could_be_placed(twist):
    tab = opened(Visitor(), f"3.2.{twist}")
    while len(tab.state.view.placed) < 5:
        view = tab.state.view
        provable = {Guess(*tile) for tile in certain(view).items()}
        for slip in (g for g in GUESSES[::4] if g.cell not in view.placed and g not in provable):
            remarks = explanations.of_move(tab.state.t, view, slip)
            assert provable.isdisjoint(tile for remark in remarks for tile in remark.tried)
        tab.play(str(easiest_proof(view).guess))


def test_the_daily_comes_from_generator_2_once_twists_begin():
    tab = on_tuesday().tap("puzzle").work(1)
    assert str(tab.state.playing.puzzle) == "2026-12-29.v2" and tab.state.view.twists


def test_a_date_begun_on_generator_1_stays_that_try_and_joins_no_table_of_generator_2():
    tab = place_one(opened(on_tuesday(), "2026-12-29"))
    old = solve(tab.tap("home").tap("puzzle").work(1)).state.playing
    assert old.puzzle == PuzzleName.parse("2026-12-29") and old.daily.on_time
    assert score_of(old).cost == 0

    again = solve(opened(tab.tap("home"), "2026-12-29.v2")).state.playing
    assert again.puzzle == PuzzleName.daily(TUESDAY) and not again.daily
    assert subject_of(again, 0).id != subject_of(old, 0).id
    assert opened(tab.tap("home"), "2026-12-29.v2").state.playing.id == again.id
    assert tab.tap("home").tap("puzzle").state.playing.puzzle == old.puzzle


def test_a_link_to_either_puzzle_of_a_date_opens_that_puzzle():
    names = ("2026-12-29", "2026-12-29.v2")
    links = [solve(opened(on_tuesday(seed=n), name)).link for n, name in enumerate(names, 1)]
    friend = on_tuesday(seed=3)
    for name, link in zip(names, links, strict=True):
        friend.open_link(link.partition("#")[2]).work(1).tap("confirm").work(1)
        assert str(friend.state.playing.puzzle) == name
        solve(friend).tap("home")


def test_a_sheet_has_six_puzzles_with_one_solution_each_and_their_answers():
    tab = (
        Visitor()
        .tap("ladder")
        .tap("paper", "plain:1:1")
        .tap("level", "3")
        .tap("twist", "census")
        .work()
    )
    puzzles = tab.state.get(Printed).puzzles
    assert len({puzzle.code for puzzle in puzzles}) == 6
    assert tab.markup.count('class="paper"') == 2 and tab.markup.count('role="img"') == 12
    for puzzle in puzzles:
        view = view_of(sum(puzzle.deals, ()))
        assert "".join(certain(view).values()) == puzzle.code.cubes
        assert all(clue_sentence(tab.state.t, clue) in tab.markup for clue in view.clues)
        assert {clue.kind for clue in view.twists} == {"census"}
    assert tab.tap("confirm").last(Print)
    assert not set(tab.tap("next-sheet").work().state.get(Printed).puzzles) & set(puzzles)
