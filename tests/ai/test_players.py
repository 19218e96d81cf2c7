import math
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from statistics import fmean

import pytest

from game import Code, Round, count_codes, decoder
from game.ai.data_files import read_data
from game.ai.exact import BIT, POINT, log2, scramble
from game.ai.greedy import baseline
from game.ai.players import think
from game.ai.search import book, lookahead
from game.ai.search.code_sets import code_sets
from game.ai.search.endgame import endgame
from game.ai.search.features import describe
from game.ai.search.symmetry import standardise
from game.core.counts import odds
from game.core.model import Guess, Question
from game.core.tally import Knowledge, answer_of, move_of, number_of, split, tally
from game.core.view import Turn, View
from game.modes.mode import LEVELS
from game.slices import finish
from tests.positions import (
    MOVES,
    careless_round,
    careless_views,
    fitting,
    impossible_view,
    level_round,
    listed,
    play_out,
    solved_view,
    view_of,
    views_in,
)


def counts_of(view):
    return tally(Knowledge.of(view))


def python(source):
    run = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, check=True)
    return run.stdout.strip()


def test_an_unknown_level_is_refused_at_once():
    with pytest.raises(ValueError, match="'expert' is not a level"):
        decoder("expert")


@pytest.mark.parametrize("level", LEVELS)
def test_views_without_a_move_are_refused(level):
    with pytest.raises(ValueError, match="the round is over"):
        decoder(level)(solved_view())
    with pytest.raises(ValueError, match="no code gives"):
        decoder(level)(impossible_view())


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_wastes_a_move_from_anyones_position(level):
    for view in careless_views(4):
        move = decoder(level, 3)(view)
        view.check(move)
        answers = odds(view, move)
        assert len(answers) > 1 or (isinstance(move, Guess) and move.colour in answers)


@pytest.mark.parametrize(
    ("level", "low", "high"), [("easy", 13, 15), ("normal", 10, 11.5), ("master", 8, 8.6)]
)
def test_levels_score_in_their_range(level, low, high):
    assert low <= fmean(level_round(level, seed).view.score for seed in range(120)) <= high


@pytest.mark.parametrize("level", LEVELS)
def test_think_reports_progress_and_makes_the_decoders_move(level):
    for view in views_in(careless_round(0))[:8]:
        progress = list(think(level, 5, view))
        assert progress == sorted(progress)
        assert all(0 <= step <= 1 for step in progress)
        assert finish(think(level, 5, view)).move == decoder(level, 5)(view)


def test_moves_do_not_depend_on_what_was_asked_before():
    views = views_in(careless_round(1))
    here = [str(decoder(level, 9)(view)) for view in views for level in LEVELS]
    elsewhere = python(
        "from tests.positions import *\n"
        "views = views_in(careless_round(1))[::-1]\n"
        "print(*(decoder(l, 9)(v) for v in views for l in ('master', 'normal', 'easy')))"
    )
    assert elsewhere.split() == here[::-1]


def test_importing_loads_no_player_and_reads_no_data():
    assert python("import sys, game; print('game.ai.players' in sys.modules)") == "False"
    assert python(
        "import pkgutil; pkgutil.get_data = None\n"
        "from game import Move, Round; import game.ai.review, game.ai.hints, game.ai.devious\n"
        "print(game.ai.devious.worst_code(Round(None).view, Move.parse('A?rgb')))"
    )


def test_master_opens_with_every_question():
    openings = {decoder("master", seed)(View()) for seed in range(1200)}
    assert len(openings) == 120
    assert all(isinstance(move, Question) for move in openings)


@pytest.mark.parametrize("code", ["rrr/rrr/rrr", "roy/gbw/roy", "rgb/ygr/wro"])
def test_no_code_beats_master_time_after_time(code):
    rounds = [play_out(decoder("master", seed), Round(Code.parse(code))) for seed in range(15)]
    assert len({played.view for played in rounds}) == 15
    assert fmean(played.view.score for played in rounds) < 10


def test_the_hash_is_splitmix64():
    assert scramble(0) == 0xE220A8397B1DCDAF  # the generator's first output for seed 0


@pytest.mark.parametrize("count", [1, 2, 3, 7, 1000, 6**9])
def test_integer_logarithm(count):
    assert log2(count) == math.floor(math.log2(count) * BIT)


def test_mirror_images_share_their_form_features_and_moves():
    one = counts_of(view_of("B?ogb 1?ryg A3=w", "rgb/ygr/wro"))
    # Transposed, with rows 1 and 2 exchanged, and red and blue exchanged.
    two = counts_of(view_of("1?ogr A?byg C2=w", "ggb/byw/rbo"))
    (form, here), (other_form, there) = standardise(one, 1), standardise(two, 2)
    assert form == other_form != standardise(counts_of(view_of("B?ogb 1?ryg A2=y")))[0]
    assert describe(one.codes, one.cells + one.lines) == describe(two.codes, two.cells + two.lines)
    for number in range(len(MOVES)):
        twin = there.to_board(here.to_form(number))
        assert sorted(split(one, number)) == sorted(split(two, twin))


def test_the_book_covers_masters_first_four_moves():
    for seed in range(30):
        for view in views_in(level_round("master", seed))[:4]:
            assert book.look_up(counts_of(view), seed) is not None


def test_the_data_is_within_its_allowance():
    assert len(read_data("book.bin") + read_data("weights.bin")) <= 150_000


def test_listed_codes_count_as_the_tally_does():
    views = [view for view in careless_views(3) if 1 < count_codes(view) < 5000]
    assert len(views) > 10
    for view in views:
        known, number = Knowledge.of(view), number_of(baseline(view))
        for answer, part in enumerate(code_sets(known).parts(number)):
            after = tally(known.after(move_of(number), answer_of(number, answer)))
            assert code_sets(known).count(part) == [*after.cells, *after.lines]


@cache
def least_total(codes):
    """Plain minimax over every move, with no pruning."""
    totals = []
    for move in MOVES if len(codes) > 1 else ():
        answers = [move.answer(code) for code in codes]
        if len(set(answers)) > 1:
            parts = [
                tuple(code for code, given in zip(codes, answers, strict=True) if given == answer)
                for answer in Counter(answers)
            ]
            totals.append(sum(Turn(move, a).cost for a in answers) + sum(map(least_total, parts)))
    return min(totals, default=0)


def test_the_endgame_is_perfect():
    views = [view for view in careless_views(12) if 4 <= count_codes(view) <= 10]
    assert len(views) >= 15
    for view in views[:15]:
        codes, known = tuple(listed(fitting(view))), Knowledge.of(view)
        scores = [play_out(decoder("master"), Round(code, view)).view.score for code in codes]
        assert sum(scores) - view.score * len(codes) == least_total(codes)
        mean = Fraction(least_total(codes), len(codes))
        assert lookahead.price(known, endgame(known).best()) == math.floor(mean * POINT)
