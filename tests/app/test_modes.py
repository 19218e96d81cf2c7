"""The computer, the coach, reviews, the daily code, duels and the guided round."""

import re
from datetime import date

import pytest

from game import Round, decoder
from game.app.effects import Download, ForgetLink, Share
from game.app.navigation import refresh
from game.app.notices import note_update
from game.app.sharing import finish_sending
from game.features.backup.files import import_file
from game.features.play.advice import reason
from game.features.play.hand import Hand
from game.features.play.watch import Watching
from game.features.review.study import Study
from game.match.dates import day_number
from game.modes import DAILY_CODE
from game.stats import days
from game.stats.figures import Record
from tests.positions import played
from tests.samples import code_for
from tests.visitor import CODE, URL, Visitor

DAY = 24 * 3600


def coached():
    return (
        Visitor().tap("pass-and-play").helping(1, coach=True).tap("confirm").hide().tap("confirm")
    )


def sent(tab, action="confirm"):
    return tab.tap(action).last(Share).text


def opened(tab, message):
    return tab.open_link(message.partition("#")[2])


@pytest.mark.parametrize("level", ["easy", "normal", "master"])
def test_the_computer_hides_a_code_then_explains_its_way_through_yours(level):
    tab = Visitor().tap("computer").tap("level", level).tap("confirm").tap("confirm")
    tab.solve(1).tap("confirm").hide().work(1)
    assert reason(tab.state.t, tab.state.get(Watching).said) in tab.text
    assert tab.key("colour", "r").key("cell", "A1").state.get(Hand).draft.moves == ()
    assert "You win" in tab.tap("confirm").work().text
    assert tab.screen == "game-over"


def test_the_coach_is_for_one_player_only():
    tab = coached()
    assert "hint" in dict(tab.controls())
    tab.solve().tap("confirm").hide().tap("confirm")
    assert "codes left" not in tab.tap("hint").work().text
    assert [leg.helped for leg in tab.state.playing.rounds] == [True, False]


def test_a_hint_comes_in_two_steps_and_a_certain_cell_takes_one_tap():
    tab = coached().play("A?ygb", "1?oyw", "3?ygb").tap("hint").work()
    assert "Look at A2" in tab.text
    assert "Yellow is in column A, and rows 1 and 3 have none." in tab.tap("hint").text
    assert [str(move) for move in tab.state.get(Hand).draft.moves] == ["A2=y"]
    assert tab.tap("clear").tap("cell", "A2").state.view.board.found == {"A2": "y"}


def test_a_shared_result_owns_up_to_help_and_spoils_nothing():
    tab = Visitor().tap("daily").work().tap("menu").tap("coach").tap("back").solve(2)
    par = tab.state.playing.daily.par
    assert sent(tab, "share-result").partition("#")[0] == (
        "Nine Cubes. Daily code, 20 December 2026: cracked for 2 points. "
        f"Par is {par}. With help from the coach.\n❔❔{'✅' * 9}\n{URL}"
    )
    assert "2*" in tab.tap("confirm").text


def test_par_is_masters_score_seeded_by_the_date():
    day = date(2026, 12, 20)
    played, master = Round(code_for(day)), decoder("master", day_number(day))
    while not played.view.solved:
        played = played.play(master(played.view))
    assert Visitor().tap("daily").work().reloaded().state.playing.daily.par == played.view.score


def test_midnight_neither_ends_the_round_nor_breaks_the_streak():
    tab = Visitor().tap("daily").play("A?roy")
    tab.now += DAY
    assert tab.send(refresh).solve().screen == "round-over"
    assert "Streak 1" in tab.tap("home").text
    assert tab.tap("daily").state.view.turns == ()
    assert "✓ 0 points" in tab.solve().tap("home").text
    assert tab.tap("daily").screen == "round-over"
    assert days.streak(tab.world.reader, DAILY_CODE, tab.world.today) == (2, 2)


def test_a_past_day_does_not_count_for_the_streak():
    tab = Visitor().tap("calendar").tap("play-day", "2026-12-19").solve()
    assert "Too late for the streak" in tab.text
    assert tab.tap("back").screen == "calendar"
    assert days.streak(tab.world.reader, DAILY_CODE, tab.world.today) == (0, 0)


def test_the_devious_coder_dodges_guesses_yet_its_code_fits_every_answer():
    tab = Visitor().tap("devious")
    assert "keeps changing its code" in tab.text
    tab.play("B2=r", "B2=o", "B2=y", "B2=g", "B2=b", "B2=w", "A?roy")
    assert [turn.answer for turn in tab.state.view.turns[:6]] == ["", "", "", "", "", "w"]
    view = tab.give_up().state.view
    assert played(tab.reloaded().code, (turn.move for turn in view.turns)).view == view


def test_a_review_names_the_costliest_move_and_steps_through_the_round():
    tab = Visitor().start_match().play("B?ogb", "2?ryg", "B?ogb").solve()
    tab.tap("review", f"{tab.state.playing.id}:0").work()
    assert "Find a better move" in tab.text
    assert tab.state.find(Study).master.score > 3
    assert re.search(r"Mistakes \+\d", tab.text)
    assert "1,726,272" in tab.tap("step", "2").text
    assert "It loses about 1\u00a0point" in tab.tap("confirm").text
    assert tab.tap("back").tap("back").screen == "round-over"


def test_a_round_in_play_cannot_be_reviewed():
    tab = Visitor().start_match()
    assert tab.tap("review", f"{tab.state.playing.id}:0").state.find(Study) is None


def test_a_duel_and_its_rematch():
    ann, bob = Visitor(seed=1), Visitor(seed=2)
    first = sent(ann.tap("challenge").hide().type("name", "Ann"))
    assert "your own link" in opened(ann, first).text
    assert "Ann has hidden a code" in opened(bob, first).text
    second = sent(bob.tap("confirm").solve(3).tap("confirm").hide("www/www/wwr"))
    ann.tap("home").tap("ask-link").type("pasted", second).tap("confirm")
    assert "Score to beat: 3" in ann.text
    assert "You win" in ann.tap("confirm").solve(2).text
    assert "Ann wins" in opened(bob, sent(ann, "share-link")).text
    assert "Go to the rematch" in opened(bob, sent(ann.tap("confirm").hide())).text
    assert str(bob.tap("confirm").tap("confirm").code) == CODE


def test_the_new_game_dialog_resumes_the_game_that_it_asks_about():
    tab = Visitor().tap("solo").play("A?roy", "B?roy")
    tab.tap("home").tap("solo").tap("confirm").tap("home").tap("solo")
    assert tab.tap("resume", "solo").state.view.score == 2


def test_the_drawer_of_moves_closes_when_the_list_gets_its_own_place():
    tab = Visitor().tap("solo").tap("moves")
    assert tab.resize("wide").state.front == "moves"
    assert tab.resize("desk").markup.count('id="field-move"') == 1


def test_a_cut_link_is_explained_and_harms_nothing():
    link = sent(Visitor(seed=3).tap("challenge").hide())
    tab = Visitor().tap("solo").play("A?roy")
    assert "cut short" in opened(tab, link[:-4]).text
    assert ForgetLink() in tab.state.effects
    assert tab.tap("back").tap("confirm").state.view.score == 1


def test_a_backup_moves_everything_and_importing_twice_changes_nothing():
    data = Visitor().tap("solo").solve(2).tap("record").tap("export").last(Download).text.encode()
    other = Visitor(seed=9).tap("record")
    assert "1 game was imported" in other.send(import_file, data).work().text
    assert "2 points" in other.text
    assert "already here" in other.send(import_file, data).work().text
    assert "was cut short" in other.send(import_file, data[:-9]).work().text


def test_an_update_is_offered_between_rounds_only():
    tab = Visitor().tap("solo").send(note_update)
    assert "new version" not in tab.text
    assert "new version" in tab.solve().text


def test_a_review_shows_par_as_masters_score_even_if_par_was_never_stored():
    tab = Visitor().tap("daily").solve().tap("home").tap("record")
    shown = tab.tap("review", "daily-2026-12-20:0").work().state.find(Study).master.score
    assert shown == tab.tap("daily").work().state.playing.daily.par


def test_the_devious_coders_answers_are_not_called_luck_nor_averaged():
    tab = Visitor().tap("devious")
    while tab.screen == "decode":
        tab.solve()
    tab.tap("review", f"{tab.state.playing.id}:0").work()
    assert "luck" not in (tab.text + tab.tap("confirm").text).lower()
    assert tab.tap("record").state.get(Record).mean is None


def test_a_duel_stays_listed_until_its_result_is_sent_and_a_begun_rematch_resumes():
    ann, bob = Visitor(seed=1), Visitor(seed=2)
    opened(bob, sent(ann.tap("challenge").hide())).tap("confirm").solve().tap("confirm").hide()
    opened(ann, sent(bob)).tap("confirm").solve()
    duel = ann.state.playing.id
    assert "Send the result" in ann.tap("home").text
    assert "Send the result" in ann.tap("confirm").tap("share-link").tap("home").text  # cancelled
    ann.tap("confirm").tap("share-link").send(finish_sending, ann.last(Share).then)
    assert "Send the result" not in ann.tap("home").text
    rematch = sent(ann.tap("open", duel).tap("confirm").hide())
    opened(bob, rematch).tap("confirm").tap("confirm").play("A?roy").tap("home")
    assert opened(bob, rematch).screen == "decode"
