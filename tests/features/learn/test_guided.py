"""The guided round, and its offer on a first daily code."""

import random
import re

import pytest

from game import Guess, View, count_codes, legal_moves, possible
from game.ai.review import judge
from game.core.counts import probabilities
from game.features.learn.guided import SCRIPT, Guidance, prompt_for
from game.features.play.hand import Hand
from game.slices import finish
from tests.visitor import Parsed, Visitor

OPENING = ("B?rgb", "2?ryg", "C?roy", "C2=r", "A?rgw")


def lit(tab):
    """The controls that are pointed at."""
    return [
        (kind, element[f"data-{kind}"])
        for element in Parsed(tab.markup).elements
        if "lit" in element.get("class", "").split()
        for kind in ("colour", "line", "cell")
        if f"data-{kind}" in element
    ]


def by_pointers(tab):
    """Tap what is lit, and ask for a hint wherever that is not the whole move."""
    while tab.screen == "decode":
        tab.work().tap("clear").tap("hint")
        while lit(tab):
            tab.tap(*lit(tab)[0])
        tab.tap("confirm")
    return tab


def offers(tab):
    return "tutorial" in dict(tab.controls())


@pytest.mark.parametrize("seed", range(8))
def test_it_copes_with_any_taps(seed):
    chance, tab = random.Random(seed), Visitor().tap("tutorial")
    for _ in range(seed * 10):
        kinds = ("colour", "line", "cell", "confirm")
        tab.tap(*chance.choice([control for control in tab.controls() if control[0] in kinds]))
    assert "That is the whole game" in by_pointers(tab).text
    assert "Review" not in tab.text
    assert tab.tap("confirm").screen == "home" and "backup" not in tab.text
    assert "Next: Crossing lines" in tab.tap("learn").text


def test_the_player_deduces_eight_tiles_and_the_last_two_with_no_pointer():
    tab, deduced = Visitor().tap("tutorial").play(*OPENING), []
    while tab.screen == "decode":
        step = prompt_for(tab.state.view)
        assert not tab.state.get(Hand).moves
        if step.proof:
            assert possible(tab.state.view)[step.move.cell] == step.move.colour
            deduced.append([kind for kind, _ in lit(tab)])
        tab.play(str(step.move))
    assert deduced == [["cell"]] * 6 + [[]] * 2
    assert "5 points" in tab.text


def check_advice(tab):
    """What the guide says now against exact counts, and its move against a review. Returns that."""
    view, step = tab.work().state.view, prompt_for(tab.state.view)
    move = step.move if step else tab.state.get(Guidance).advice.move
    chance = probabilities(view)[move.cell][move.colour] if isinstance(move, Guess) else None
    assert finish(judge(view, move)).mistake is None
    assert (chance == 1) == bool(step and step.proof)
    if "likely" in tab.text:
        assert 0.8 < chance < 1
    if said := re.search(r"(\d+)% sure", tab.text):
        assert abs(int(said[1]) - 100 * chance) <= 1
    if "tells you all" in tab.text:
        assert count_codes(view) == 1
    if "Colours can repeat" in tab.text:
        assert move.colour in view.board.found.values()
    if chance == 1:
        assert possible(View(givens=step.proof.evidence))[move.cell] == move.colour
        assert "nowhere else" not in tab.tap("hint").text
    return move


@pytest.mark.parametrize("seed", range(12))
def test_its_advice_is_true_and_good_on_every_way_through(seed):
    chance, tab = random.Random(seed), Visitor().tap("tutorial")
    while tab.screen == "decode":
        move = check_advice(tab)
        strays = chance.random() < seed / 24
        tab.play(str(chance.choice(legal_moves(tab.state.view)) if strays else move))


def test_the_script_is_left_as_soon_as_the_player_knows_something_else():
    tab = Visitor().tap("tutorial").play("B?rgb", "B1=g", "2?ryg")
    check_advice(tab)
    assert "likely" not in tab.text and prompt_for(tab.state.view) is None
    wasted = Visitor().tap("tutorial").play("B?rgb", "B?rgb", "B1=b", "2?ryg", "C?roy")
    assert check_advice(wasted) == SCRIPT["cross"] and "likely" in wasted.text


def test_hint_steps_through_a_long_proof():
    tab = Visitor().tap("tutorial").play("A?ryw", "1?rgb")
    told = [tab.tap("hint").text for _ in prompt_for(tab.state.view).proof.proof.steps]
    assert len(told) > 4 and "together they fill" in " ".join(told)
    assert f"{len(told)} of {len(told)}: So" in told[-1]


def test_a_wrong_deduction_is_told_why():
    tab = Visitor().tap("tutorial").play(*OPENING, "B2=w")
    assert "can only be in B2. So B2 is not white. Try again" in tab.text


def test_a_round_that_the_released_game_left_half_done_goes_on():
    tab = Visitor().tap("tutorial").play("B?rgb", "2?ryg", "B2=g", "B1=g").reloaded()
    assert by_pointers(tab).state.view.score <= 8


def test_a_restart_begins_clean():
    tab = Visitor().tap("tutorial").play("B?rgb").compose("B1=g").tap("rules").tap("tutorial")
    assert (tab.state.get(Hand).moves, tab.state.view.turns, len(tab.state.trail)) == ((), (), 1)


def test_from_the_path_it_leads_to_the_first_lesson():
    tab = Visitor().tap("learn").tap("confirm").solve().tap("confirm")
    assert tab.screen == "lesson" and "Crossing lines" in tab.text
    assert tab.tap("back").screen == "learn"


@pytest.mark.parametrize("finish", [True, False])
def test_a_first_daily_offers_it_and_is_come_back_to(finish):
    tab = Visitor().tap("daily")
    daily = tab.state.playing.id
    assert offers(tab)
    tab = tab.tap("tutorial").play("B?rgb").reloaded()
    tab = tab.solve().tap("confirm") if finish else tab.tap("skip-lesson")
    assert (tab.state.playing.id, tab.screen, tab.state.view.turns) == (daily, "decode", ())
    assert not offers(tab) and tab.state.playing.daily.on_time


def test_an_offer_that_is_ignored_does_not_come_again():
    tab = Visitor().tap("daily").play("A?roy")
    assert tab.state.view.score == 1 and not offers(tab)
    tab.now += 24 * 3600
    assert not offers(tab.tap("home").tap("daily"))


def test_it_is_offered_after_puzzles_but_not_after_a_code():
    assert offers(Visitor().tap("puzzle").work().give_up().tap("daily"))
    assert not offers(Visitor().tap("solo").solve().tap("daily"))
    assert not offers(Visitor().tap("puzzle").work())


def test_the_rules_lead_through_it_back_to_the_game_in_hand():
    tab = Visitor().tap("solo").play("A?roy")
    match = tab.state.playing
    assert tab.tap("rules").tap("tutorial").solve().tap("confirm").state.playing == match
