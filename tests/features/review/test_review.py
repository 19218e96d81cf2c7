"""The review, "Find a better move" and the coach, as a player meets them."""

import re

import pytest

from game import decoder, legal_moves
from game.ai.review import judge
from game.app.effects import Announce
from game.features.play.hand import Hand
from game.features.review.study import Study
from game.slices import finish
from tests.features.real_box import helpers as real_box
from tests.visitor import Parsed, Visitor


def values(tab, attribute):
    return [e[attribute] for e in Parsed(tab.markup).elements if attribute in e]


def reviewed(tab, index=0):
    return tab.tap("review", f"{tab.state.playing.id}:{index}").work()


def like_master(tab, until=lambda view: view.solved):
    while tab.screen == "decode" and not until(tab.state.view):
        tab.play(str(decoder("master")(tab.state.view)))
    return tab


def from_hints(tab):
    tab.tap("menu").tap("coach").tap("back")
    while tab.screen == "decode":
        yield tab.tap("hint").work().tap("hint").text
        tab.tap("confirm")


def one_question_too_many():
    tab = like_master(Visitor().tap("solo"), lambda view: len(view.placed) == 8)
    return reviewed(like_master(tab.play("A?roy", "A?roy")))


def test_the_lesson_comes_first_and_a_wasted_point_earns_no_praise():
    tab = one_question_too_many()
    assert values(tab, "data-lesson") == ["already-known"]
    assert tab.text.index("already known") < tab.text.index("Master, same code")
    assert "Well played" not in tab.text and "Superb" not in tab.text
    assert tab.tap("lesson", dict(tab.controls())["lesson"]).screen == "lesson"
    assert tab.tap("back").screen == "review"


def test_the_marks_add_up_to_the_summary():
    tab = reviewed(Visitor().tap("solo").play("A1=w", "B?ogb", "B?ogw", "B?ogb").solve())
    lost = re.search(r"Mistakes \+([\d.]+)", tab.text)[1]
    assert sum(map(float, values(tab, "data-loss"))) == float(lost) > 2


def test_praise_is_for_a_persons_own_play():
    tab = reviewed(like_master(Visitor().tap("solo")))
    assert "Superb thinking" in tab.text and not values(tab, "data-lesson")
    tab = Visitor().tap("solo")
    assert any("Ask first" in text for text in list(from_hints(tab)))
    assert "Superb" not in reviewed(tab).text and "Played with the coach" in tab.text


@pytest.mark.parametrize("seed", range(3))
def test_masters_own_round_is_its_own_comparison(seed):
    tab = Visitor(seed=seed).tap("computer").tap("level", "master").tap("confirm").tap("confirm")
    tab.solve().tap("confirm").hide().tap("confirm").work()
    study = reviewed(tab, 1).state.find(Study)
    assert study.master == study.view
    assert not values(tab, "data-lesson") and "Superb" not in tab.text


def test_a_move_opens_on_the_position_before_it():
    tab = reviewed(Visitor().start_match().play("B?ogb", "2?ryg", "B1=o").solve())
    tab.tap("step", "3")
    assert not any(values(tab, "data-missed")) and "ob" in values(tab, "data-absent")
    assert "Column B has no orange. So B1 is not orange. It loses about 1" in tab.text
    assert "Better" in tab.text and "suggested" in tab.markup
    assert re.match(r"Chances in B2\. green \d\d%", tab.tap("cell", "B2").last(Announce).text)
    assert "Before move 2 of" in tab.tap("previous").text
    assert tab.reloaded().screen == tab.tap("back").screen == "review"


def test_stepping_past_the_last_move_leads_to_the_summary():
    tab = reviewed(Visitor().tap("solo").solve())
    for _ in range(9):
        assert tab.tap("confirm").screen == "review-move"
    assert tab.tap("confirm").screen == "review"


def test_masters_round_is_stepped_through_beside_yours():
    tab = reviewed(Visitor().tap("solo").solve()).tap("compare", "1")
    master = tab.state.find(Study).master
    for _ in master.turns[1:]:
        tab.tap("confirm")
    assert "".join(values(tab, "data-tile")) == tab.code.cubes * 2
    assert f"{master.score} points" in tab.text and "Finished" in tab.text
    assert tab.tap("confirm").screen == "review"


def test_a_round_given_up_at_once_has_a_review():
    tab = reviewed(Visitor().tap("solo").give_up())
    assert "Given up before the first move" in tab.text and tab.tap("confirm").screen == "review"


@pytest.mark.parametrize(
    ("begin", "said"),
    [
        (lambda tab: tab.tap("solo"), {"code is shown"}),
        (lambda tab: tab.tap("daily"), {"code is shown", "streak"}),
        (lambda tab: tab.tap("puzzle").work(), {"code is shown", "streak"}),
        (Visitor.start_match, {"code is shown", "beats you"}),
        (real_box.at_the_box, {"beats you"}),
    ],
)
def test_giving_up_says_only_what_follows_from_it(begin, said):
    text = begin(Visitor()).tap("menu").tap("give-up").text
    assert {words for words in ("code is shown", "beats you", "streak") if words in text} == said


def test_the_devious_coder_is_never_promised_odds():
    tab = Visitor().tap("devious")
    hints = " ".join(from_hints(tab))
    assert "%" not in hints and "This coder will say no" in hints
    assert "Master, same coder" in reviewed(tab).text
    for number in range(len(tab.state.view.turns)):
        assert "%" not in tab.tap("step", str(number + 1)).text


def test_a_try_is_priced_and_changes_nothing_stored():
    tab = reviewed(Visitor().start_match().play("B?ogb", "B?ogb", "B1=o").solve())
    stored = dict(tab.storage.items)
    tab = tab.tap("retry", f"{tab.state.playing.id}:0:1").reloaded().work()
    assert "no better" in tab.play("B?ogb").work().text and "about 1\u00a0point" in tab.text
    assert "Better, but not yet" in tab.play("B1=g").work().text
    assert "as good as Master" in tab.play("A?ryw").work().text
    assert "Before move 3" in tab.tap("confirm").work().text
    assert "Master plays" in tab.tap("show-answer").work().text
    assert tab.storage.items == stored


def test_a_certain_tile_is_the_answer_only_once_the_code_is_known():
    tab = reviewed(Visitor().start_match().play("A?ygb", "1?oyw", "3?ygb", "A?ygb").solve())
    tab.tap("retry", f"{tab.state.playing.id}:0:3")
    assert "Certain, and free" in tab.play("A2=y").work().text
    tab = one_question_too_many()
    last = tab.state.view.turns[-1].move
    tab.tap("retry", f"{tab.state.playing.id}:0:{len(tab.state.view.turns) - 2}")
    assert "as good as Master" in tab.play(str(last)).work().text
    assert tab.tap("confirm").screen == "review"


@pytest.mark.parametrize("about", ["x:0:0", "{}:0:99", "{}:0:-1", "{}:7:0"])
def test_a_position_that_is_not_there_leads_home(about):
    tab = Visitor().tap("solo").solve()
    assert tab.tap("retry", about.format(tab.state.playing.id)).screen == "home"


def test_a_round_in_play_cannot_be_retried():
    tab = Visitor().tap("solo").play("A?roy")
    assert tab.tap("retry", f"{tab.state.playing.id}:0:0").screen == "home"


def test_the_review_and_the_retry_give_a_move_the_same_loss():
    text = """A?ryw A?oyb 1?oyw A1=w A3=o B?ygb C1=y B3=r B?ygw 1?ryw B3=b B?row 2?roy C?ryw C?rob
        1?obw B1=b B2=w A?rgb A2=g C2=b C?ygw 3?roy C3=y"""
    moves = text.split()
    tab = reviewed(Visitor().start_match("wby/gwb/oby").play(*moves))
    losses = []
    for index, move in enumerate(moves):
        if said := re.search(r"It loses .*?\.(?!\d)", tab.tap("step", str(index + 1)).text):
            tab.tap("retry", f"{tab.state.playing.id}:0:{index}")
            assert said[0] in tab.play(move).work().text, move
            losses.append(said[0])
            tab.tap("back")
    assert len(losses) > 8


def test_a_hint_says_why_and_lights_its_evidence():
    tab = Visitor().tap("solo").tap("menu").tap("coach").tap("back")
    like_master(tab, lambda view: len(view.turns) == 3).tap("hint").work()
    assert 'class="evidence"' not in tab.markup
    assert re.search(r"\d\d%", tab.tap("hint").text) and 'class="evidence"' in tab.markup


def test_a_long_proof_is_told_a_sentence_at_a_time():
    tab = Visitor().start_match("gyw/rbw/www").tap("menu").tap("coach").tap("back")
    tab.play("A?ogb", "1?ogb", "2?row", "B?oyb", "A3=g", "C1=g", "C2=r", "B3=y")
    assert "to see why" in tab.tap("hint").work().tap("hint").text
    total = int(re.search(r"1 of (\d+):", tab.tap("hint").last(Announce).text)[1])
    for _ in range(total - 1):
        tab.tap("hint")
    assert "A1" in tab.last(Announce).text
    assert [str(move) for move in tab.state.get(Hand).moves] == ["A1=g"]


def test_a_coach_turned_off_before_the_first_move_was_no_help():
    tab = Visitor().tap("solo").tap("menu").tap("coach").tap("coach").tap("back").play("A?roy")
    assert not tab.state.playing.round.helped
    assert tab.tap("menu").tap("coach").tap("coach").state.playing.round.helped


@pytest.mark.parametrize("mode", ["solo", "daily", "computer", "pass-and-play"])
def test_the_coach_does_not_follow_into_another_mode(mode):
    tab = Visitor().tap("devious").tap("menu").tap("coach").tap("home").tap(mode)
    tab = tab.tap("confirm") if tab.screen == "setup" else tab
    assert not any(player.coach for player in tab.state.playing.players)


def test_a_childs_coach_starts_quiet():
    tab = Visitor().start_match().tap("menu").tap("coach").tap("back")
    assert "Could be" not in tab.markup and "codes left" not in tab.markup
    assert tab.play("A?ygb", "A?row").markup.count("Could be") == 3


def test_a_real_box_round_is_reviewed_without_masters_try():
    tab = real_box.at_the_box()
    for move in ("B?ogb", "B?ryw", "B?roy", "B?rog", "B?rob", "B?row", "B?ryg", "B?ryb"):
        real_box.enter(tab, move)
    reviewed(real_box.finish(tab))
    assert values(tab, "data-lesson") == ["already-known"]
    assert "same code" not in tab.text and "compare" not in dict(tab.controls())
    assert (
        "as good as Master"
        in tab.tap("retry", f"{tab.state.playing.id}:0:0").play("A?roy").work().text
    )


def test_a_real_box_round_given_up_shows_no_code():
    tab = reviewed(real_box.enter(real_box.at_the_box(), "B?ogb").give_up())
    assert tab.screen == "review" and "The code." not in tab.markup


def test_a_real_box_round_played_from_hints_earns_no_praise():
    tab = real_box.at_the_box()
    while tab.screen == "decode":
        real_box.answer(tab.tap("hint").work().tap("hint").tap("confirm"))
    assert "With help" in tab.text
    assert "Superb" not in reviewed(tab).text and "Played with the coach" in tab.text
    assert "With help" not in real_box.finish(real_box.at_the_box()).text


def test_the_coach_does_not_follow_into_a_rematch_with_the_computer():
    tab = Visitor().tap("computer").tap("confirm").tap("confirm").tap("offer-coach").tap("confirm")
    tab.solve(1).tap("confirm").hide().work()
    assert tab.screen == "game-over" and tab.state.playing.players[0].coach
    assert not tab.tap("confirm").state.playing.players[0].coach


@pytest.mark.parametrize("mode", ["solo", "devious"])
@pytest.mark.parametrize("seed", range(4))
def test_the_figures_add_up_to_the_score_and_luck_says_which_kind_it_was(mode, seed):
    tab = reviewed(like_master(Visitor(seed=seed).tap(mode).play(*["A1=r", "B?roy"][: seed % 3])))
    texts = Parsed(tab.markup.partition('<dl class="sum">')[2].partition("</dl>")[0]).texts
    *parts, score = (float(text.replace("\u2212", "-")) for text in texts[1::2])
    assert sum(parts) == score == tab.state.view.score
    if mode == "solo":
        assert (
            texts[4] == {1: "Bad luck", 0: "Luck", -1: "Good luck"}[(parts[2] > 0) - (parts[2] < 0)]
        )


def test_a_try_is_better_only_at_a_lower_price():
    tab = reviewed(Visitor().start_match().play("B?ogb", "A1=r", "C1=o").solve())
    played = tab.state.get(Study).findings.verdicts[2]
    tab.tap("retry", f"{tab.state.playing.id}:0:2")
    cheaper_unseen = 0
    for move in legal_moves(tab.state.view.before(2))[::4]:
        verdict = finish(judge(tab.state.view.before(2), move))
        if verdict.mistake and verdict.loss:
            assert ("Better" in tab.play(str(move)).work().text) == (verdict.mark < played.mark)
            cheaper_unseen += verdict.mark == played.mark and verdict.loss < played.loss - 0.15
    assert cheaper_unseen
