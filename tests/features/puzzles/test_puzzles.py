"""Puzzles, played through the app."""

from dataclasses import replace
from random import Random

import pytest

from game import possible
from game.ai.proofs import easiest_proof
from game.app.effects import Announce, Download, Share
from game.app.navigation import Refresh
from game.core.model import CELLS, COLOURS
from game.features.backup.files import Import
from game.modes import MODES
from game.slices import finish
from game.stats import days
from game.ui.i18n import LANGUAGES
from game.ui.words.proof_words import sentences
from tests.puzzles import place_one, solve
from tests.visitor import Visitor

DAY = 24 * 60 * 60


def daily(**options):
    return Visitor(**options).tap("puzzle").work()


def rung(name, tab=None):
    return (tab or Visitor()).tap("ladder").tap("rung", name).work(1)


def unproved(tab):
    """A tile that is right, in a cell that is not certain."""
    colours = possible(tab.state.view)
    cell = next(cell for cell in CELLS if len(colours[cell]) > 1)
    return cell, tab.code.at(cell)


def tick(tab, seconds=1):
    (job,) = tab.app.jobs()
    work = job.work()
    with pytest.raises(StopIteration) as done:
        next(work)
    tab.now += seconds
    return tab.send(done.value.value)


def test_everyone_gets_the_same_puzzle_on_a_date_and_another_the_next_day():
    first, second = daily(seed=1), daily(seed=2)
    assert first.screen == "decode" and first.state.view == second.state.view
    second.now += DAY
    assert second.tap("home").tap("puzzle").work().state.view != first.state.view


def test_a_slip_looks_and_sounds_the_same_whether_or_not_it_was_right():
    right, wrong = daily(), daily()
    cell, colour = unproved(right)
    other = possible(right.state.view)[cell].replace(colour, "")[0]
    for tab, tried in ((right, colour), (wrong, other)):
        tab.compose(f"{cell}={tried}").effects.clear()
        tab.tap("confirm")
    names = right.state.t(f"colour.{colour}"), right.state.t(f"colour.{other}")
    slip = f"not prove {names[0]} in {cell}"
    assert slip in right.text and right.state.view.score == 1
    assert right.markup.replace(slip, slip.replace(*names)) == wrong.markup
    assert list(map(type, right.effects)) == list(map(type, wrong.effects))


def test_why_shows_another_code_or_the_tiles_that_rule_it_out():
    tab = daily()
    cell, colour = unproved(tab)
    assert "also allow" in tab.play(f"{cell}={colour}").reloaded().tap("why").text
    clue = next(clue for clue in tab.state.view.givens if not clue.present)
    cell = next(cell for cell in CELLS if clue.place in cell)
    assert "The lit clues rule out" in tab.play(f"{cell}={clue.colour}").tap("why").text
    assert not tab.state.playing.round.helped


def test_tiles_laid_after_a_slip_wait_and_cost_nothing():
    tab = daily()
    proved = easiest_proof(tab.state.view).guess
    tab.compose("{}={}".format(*unproved(tab)), str(proved)).tap("confirm")
    assert (tab.state.view.score, tab.state.view.placed) == (1, ())
    assert tab.tap("why").tap("confirm").tap("confirm").state.view.placed == (proved.cell,)


def test_new_clues_are_announced():
    tab = place_one(daily())
    assert "new clue" in tab.text and "Column" in tab.last(Announce).text.replace("Row", "Column")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_gives_the_cell_then_the_clues_then_each_sentence(language):
    tab = rung("4.1", Visitor(languages=(language,)))
    proof, t = easiest_proof(tab.state.view), tab.state.t
    assert t("proof.hint.cell", cell=proof.guess.cell) in tab.tap("hint").text
    before = tab.markup.count("evidence")
    assert tab.tap("hint").markup.count("evidence") - before == len(proof.tiles)
    tab.tap("hint")
    for sentence in sentences(t, proof._replace(steps=proof.told)):
        assert sentence in tab.text and tab.last(Announce).text == sentence
        tab.tap("confirm")
    assert proof.guess.cell in tab.state.view.placed
    assert tab.state.playing.round.helped and tab.state.view.score == 0


def test_a_tile_can_be_played_in_the_middle_of_a_hint():
    tab = daily().tap("hint").tap("hint").tap("hint")
    assert len(place_one(tab).state.view.placed) == 1
    assert ("previous", "") not in tab.controls()


def test_escape_closes_the_reasoning():
    tab = daily().tap("hint").tap("hint").tap("hint")
    assert ("pencil", "") not in tab.controls()
    assert ("pencil", "") in tab.key("clear").controls()


def test_any_puzzle_opens_from_its_link():
    for tab in (daily(), rung("3.17")):
        link = tab.tap("menu").tap("share-puzzle").last(Share).text.partition("#")[2]
        friend = Visitor(seed=5).open_link(link).work().tap("confirm").work()
        assert (friend.screen, friend.state.view) == ("decode", tab.state.view)


def test_typed_moves_play_and_a_question_is_refused():
    tab = daily().resize("desk")
    assert "no questions" in tab.type("move", "A?roy").tap("play-typed").text
    tab.type("move", str(easiest_proof(tab.state.view).guess)).tap("play-typed")
    assert (len(tab.state.view.placed), tab.state.view.score) == (1, 0)


def test_a_reload_keeps_tiles_slips_and_pencil_marks():
    tab = place_one(daily())
    cell, colour = unproved(tab)
    tab.play(f"{cell}={colour}").tap("pencil").tap("colour", "g").tap("cell", cell)
    again = tab.reloaded().state.playing.round
    assert again == tab.state.playing.round and again.marks[CELLS.index(cell)] == "g"


def test_a_puzzle_left_before_it_was_made_is_made_later():
    tab = Visitor().tap("puzzle").tap("home").reloaded()
    assert tab.tap("puzzle").work().state.view == daily().state.view


def test_time_is_always_kept_and_the_clock_is_the_option():
    tab = tick(tick(daily()))
    assert "0:02" not in tab.text
    assert "0:02" in tab.tap("menu").tap("timer").tap("back").reloaded().text
    assert tick(tab, 3600).state.playing.round.seconds == 5
    assert "0:05" in solve(tab).tap("share-result").last(Share).text


def test_time_stops_out_of_view_and_behind_the_rules_and_the_menu():
    tab = daily()
    assert not list(tab.tap("rules").app.jobs())
    assert not list(tab.tap("back").tap("menu").app.jobs())
    assert list(tab.tap("back").app.jobs())
    tab.app.world = tab.world._replace(in_view=lambda: False)
    assert not list(tab.send(Refresh()).app.jobs())


def test_two_windows_count_each_second_once():
    first = daily()
    windows = first, first.reloaded()
    for _ in range(10):
        ticks = [finish(next(tab.app.jobs()).work()) for tab in windows]
        for tab, ticked in zip(windows, ticks, strict=True):
            tab.now += 1
            tab.send(ticked)
    assert first.reloaded().state.playing.round.seconds == 10


def test_a_puzzle_that_an_older_version_began_untimed_reports_no_time():
    tab = place_one(daily())
    match = tab.state.playing
    tab.repository.save(match.with_round(replace(match.round, seconds=0)), match)
    assert not list(tab.send(Refresh()).app.jobs())
    assert solve(tab).state.playing.round.seconds == 0


def test_hints_count_once_for_each_cell():
    tab = daily().tap("hint").tap("hint")
    first = easiest_proof(tab.state.view).guess.cell
    played = place_one(tab).tap("hint").reloaded().state.playing.round
    assert (played.hints, played.hinted[0]) == (2, first)
    assert replace(played, hinted=()).hints == 1


def test_the_daily_puzzle_has_a_streak_and_a_calendar_of_its_own():
    tab = solve(daily())
    tab.now += DAY
    solve(tab.tap("home").tap("puzzle").work())
    streaks = [
        days.streak(tab.world.reader, MODES[m], tab.world.today) for m in ("puzzle", "daily")
    ]
    assert streaks == [(2, 2), (0, 0)]
    assert tab.tap("confirm").screen == "calendar"
    solve(tab.tap("play-day", "2026-12-07").work())
    assert "its own day" in tab.text
    assert tab.tap("home").tap("puzzle").screen == "round-over"


def test_the_shared_text_gives_nothing_away():
    tab = daily()
    tab.play("{}={}".format(*unproved(tab))).tap("hint")
    said, strip = solve(tab).tap("share-result").last(Share).text.split("\n")[:2]
    assert said.endswith("20 December 2026: solved with 1 slip. Time: 0:01. With hints.")
    assert strip == "↩️" + "✅" * 9


def test_the_ladder_leads_from_rung_to_rung_and_is_backed_up():
    tab = rung("1.1")
    assert "Is only one cell" in tab.text
    assert "Flawless" in solve(tab).text
    tab.tap("confirm").work().give_up()
    solve(rung("1.4", tab))
    backup = tab.tap("record").tap("export").last(Download).text
    other = Visitor(seed=9).tap("record").send(Import(backup.encode())).work().tap("ladder")
    rungs = [value for action, value in other.controls() if action == "rung"]
    assert rungs == ["1.1", "1.2", "1.3", "2.1", "3.1", "4.1"]
    assert "Solved: 2." in other.text


def test_the_proofs_go_through_every_move_and_on_from_where_it_was_given_up():
    tab = place_one(daily())
    tab.play("{}={}".format(*unproved(tab))).give_up()
    tab.tap("review", f"{tab.state.playing.id}:0")
    assert "2 of 10" in tab.tap("next-move").text and "also allow" in tab.text
    assert "1 of 10" in tab.tap("previous").text
    for _ in range(200):
        if tab.tap("confirm").screen != "solution":
            break
    assert tab.screen == "round-over"


def test_the_proofs_of_a_puzzle_under_way_stay_shut():
    tab = daily()
    assert tab.tap("review", f"{tab.state.playing.id}:0").screen == "home"


@pytest.mark.parametrize("seed", range(4))
def test_any_taps_in_any_order_do_no_harm(seed):
    rng, tab = Random(seed), rung(f"{seed + 1}.{seed % 2 + 1}")
    leaving = ("home", "settings", "give-up", "ladder")
    for _ in range(120):
        if tab.state.match is None or tab.screen not in ("decode", "round-over", "solution"):
            rung(f"{seed + 1}.3", tab)
        controls = [control for control in tab.controls() if control[0] not in leaving]
        seldom = [control for control in controls if control[1] not in (*CELLS, *COLOURS)]
        tab.tap(*rng.choice(rng.choice((controls, seldom)))).work(1)
    assert tab.reloaded().state.match == tab.state.match
