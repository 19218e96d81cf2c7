"""The guided round, and its offer on a first daily code."""

import random

import pytest

from game import possible
from game.features.learn.script import step_of
from game.features.play.board import Hand
from tests.visitor import Parsed, Visitor

OPENING = ("B?rgb", "2?ryg", "B2=g", "A?ryw", "1?rgb")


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
        tab.tap("clear").tap("hint")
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
        step = step_of(tab.state.view)
        assert not tab.state.get(Hand).moves
        if not step.told:
            assert possible(tab.state.view)[step.move.cell] == step.move.colour
            deduced.append([kind for kind, _ in lit(tab)])
        tab.play(str(step.move))
    assert deduced == [["cell"]] * 6 + [[]] * 2
    assert "5 points" in tab.text


def test_a_certain_green_is_not_called_uncertain():
    tab = Visitor().tap("tutorial")
    assert "not certain" in tab.play("B?rgb", "2?ryg").text
    assert "your answers prove it" in tab.play("A?rgb", "C?ryg").text
    assert "not certain" not in tab.text


def test_a_wrong_deduction_is_told_why():
    tab = Visitor().tap("tutorial").play(*OPENING, "A1=y")
    assert "no room for yellow in A1. Try again" in tab.text


def test_a_round_that_the_released_game_left_half_done_goes_on():
    tab = Visitor().tap("tutorial").play("B?rgb", "2?ryg", "B2=g", "B1=g").reloaded()
    assert "ask column\u00a0A" in tab.text
    assert by_pointers(tab).state.view.score == 5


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
