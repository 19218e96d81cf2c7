"""Puzzles, played through the app."""

import re
from dataclasses import replace
from random import Random

import pytest

from game import Code, possible
from game.ai.prover import easiest_proof
from game.app.effects import Announce, Download, Share
from game.app.navigation import refresh
from game.core.model import CELLS, COLOURS
from game.core.twists import TWISTS
from game.features.backup.files import import_file
from game.features.play.explanations import sentences
from game.features.puzzles.ladder import puzzle_record
from game.match.match import Match
from game.modes import MODES
from game.modes.puzzle import LADDER
from game.slices import finish
from game.stats import days
from game.ui.i18n import LANGUAGES
from tests.puzzles import daily, place_one, rung, solve, tick, unproved
from tests.visitor import Visitor

DAY = 24 * 60 * 60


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
    tab = place_one(rung("2.5", solve(rung("1.1"))))
    assert "new" in tab.text.lower() and "Column" in tab.last(Announce).text.replace(
        "Row", "Column"
    )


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


@pytest.mark.parametrize("dialog", ["rules", "menu", "moves"])
def test_time_runs_behind_a_dialog_and_leaves_it_open(dialog):
    tab = tick(tick(daily().tap(dialog)))
    assert tab.state.dialog and tab.state.playing.round.seconds == 2


def test_time_stops_where_no_clue_can_be_read():
    tab = daily()
    assert not list(tab.tap("menu").tap("settings").app.jobs())
    assert list(tab.tap("back").app.jobs())
    tab.in_view = False
    assert not list(tab.send(refresh).app.jobs())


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
    assert not list(tab.send(refresh).app.jobs())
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
    assert tab.state.t("daily.late") in tab.text
    assert tab.tap("home").tap("puzzle").screen == "round-over"


def test_the_shared_text_has_the_time_the_twist_and_how_each_cell_went():
    tab = Visitor()
    tab.now += 9 * DAY
    tab.tap("puzzle").work()
    (slipped, colour), hinted = unproved(tab), easiest_proof(tab.state.view).guess.cell
    tick(tick(tab)).play(f"{slipped}={colour}").tap("hint")
    title, said, *grid = solve(tab).tap("share-result").last(Share).text.split("\n")[:5]
    assert title == "Nine Cubes. Daily puzzle, 29 December 2026 (Neighbours)"
    assert said == "Solved in 0:02, with 1 slip and 1\u00a0hint"
    marks = {slipped: "❌", hinted: "💡"}
    assert "".join(grid) == "".join(marks.get(cell, "✅") for cell in CELLS)
    assert "Tomorrow: Counts." in tab.text and "The key step" in tab.text
    assert (tab.markup.count("how slipped"), tab.markup.count("how hinted")) == (1, 1)


def test_a_puzzle_given_up_shares_no_tick_for_a_cell_that_was_not_found():
    text = place_one(daily()).give_up().tap("share-result").last(Share).text
    assert (text.count("✅"), text.count("➖")) == (1, 8)


def test_the_moves_tell_of_a_slip_and_not_of_the_tile_before_it():
    tab = place_one(daily())
    tab.play("{}={}".format(*unproved(tab))).tap("moves")
    latest = re.findall('<p class="say">(.*?)</p>', tab.markup)[-1]
    assert latest.startswith("A slip")


def test_two_puzzles_with_the_same_dealt_clues_look_and_hint_the_same():
    seen = []
    for code in map(Code.parse, ("rgb/ygr/wro", "rgy/wgr/byb")):
        rest = (f"{cell}-{c}" for cell in CELLS[2:] for c in COLOURS if c != code.at(cell))
        undealt = " ".join(clue for clue in rest if clue not in ("A2-r", "A3-r", "C1-g"))
        tab = Visitor()
        match = Match("ladder-2-9", LADDER, 0, variant=f"2.9:A+r A2-r A3-r/1+g C1-g/{undealt}")
        tab.repository.save(match.deal(tab.world.randrange))
        pages = [tab.tap("open", match.id).markup, tab.play("A1=r", "C1=b").markup]
        assert tab.code == code
        taps = "why hint hint hint stop-reading what-if confirm pencil fill-marks moves back rules"
        pages += [tab.tap(action).markup for action in taps.split()]
        pages += [tab.tap("back").tap("menu").tap("share-puzzle").markup, tab.tap("home").markup]
        seen.append((tab.repository.load(match.id).table, pages, tab.effects))
    assert seen[0] == seen[1]


def test_playing_again_touches_nothing_that_is_scored():
    tab = daily()
    solve(tab.play("{}={}".format(*unproved(tab))))
    first, result = tab.state.playing, tab.markup
    shared = tab.link
    tab.tap("play-again", first.id)
    assert (tab.screen, tab.state.view.moves) == ("decode", []) and "Unscored" in tab.text
    tab = place_one(tab).reloaded()
    assert len(tab.state.view.placed) == 1
    assert "Flawless" in solve(tab).text and ("share-result", "") not in tab.controls()
    assert tab.tap("play-again", "again").give_up().tap("confirm").markup == result
    assert tab.link == shared
    assert [match.id for match in tab.world.reader.summaries()] == [first.id]
    assert (tab.state.playing, tab.world.reader.under_way()) == (first, [])
    assert days.streak(tab.world.reader, first.mode, tab.world.today) == (1, 1)


def test_a_puzzle_under_way_cannot_be_practised_first():
    tab = solve(rung("1.1"))
    other = rung("1.2", tab.reloaded()).state.playing.id
    assert tab.tap("play-again", other).screen == "round-over"


def test_the_ladder_keeps_its_twist_from_rung_to_rung():
    tab = Visitor().tap("ladder").tap("twist", "apart")
    assert "never share a side" in tab.text and ("lesson", "apart") in tab.tap("rules").controls()
    solve(tab.tap("back").tap("rung", "1.1.apart").work()).tap("confirm").work()
    assert str(tab.state.playing.puzzle) == "1.2.apart"
    assert ("rung", "1.2.apart") in tab.tap("back").controls()
    assert ("rung", "1.2") not in tab.tap("twist").controls()


def test_the_record_has_the_flawless_share_the_times_and_the_twists_mastered():
    tab = Visitor()
    for seconds in (3, 1, 2):
        solve(tick(tab.tap("home").tap("puzzle").work(), seconds))
        tab.now -= 7 * DAY
    for number in (1, 2, 3):
        solve(rung(f"1.{number}.counts", tab))
    solve(rung("1.1.apart", tab).tap("hint"))
    solve(tab.tap("play-again", tab.state.playing.id))
    rung("1.2.apart", tab).give_up()
    record = puzzle_record(tab.world.reader)
    assert record[:3] == (8, 7, 6) and list(record.twists[:5]) == [0, 3, 0, 0, 0]
    assert "not counted" not in tab.tap("record").text
    text = tab.tap("puzzle-record").text
    assert "75%" in text and "Sun 0:02 0:01" in text and f"mastered: 1 of {len(TWISTS)}" in text


def test_the_ladder_leads_from_rung_to_rung_and_is_backed_up():
    tab = rung("1.1")
    assert "Is only one cell" in tab.text
    assert "Flawless" in solve(tab).text
    tab.tap("confirm").work().give_up()
    solve(rung("1.4", tab))
    backup = tab.tap("record").tap("export").last(Download).text
    other = Visitor(seed=9).tap("record").send(import_file, backup.encode()).work().tap("ladder")
    rungs = [value for action, value in other.controls() if action == "rung"]
    assert rungs == ["1.1", "1.2", "1.3", "2.1", "3.1", "4.1"]
    assert "Solved: 2." in other.text


def test_the_proofs_go_through_every_move_and_on_from_where_it_was_given_up():
    tab = place_one(daily())
    tab.play("{}={}".format(*unproved(tab))).give_up()
    tab.tap("review", f"{tab.state.playing.id}:0")
    assert "The key step" in tab.text
    assert "2 of 10" in tab.tap("next-move").tap("next-move").text and "also allow" in tab.text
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
