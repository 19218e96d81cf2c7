import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from game.core.errors import Refusal
from game.core.model import MOVES, Move
from game.core.round import Round
from game.match.dates import FIRST_DAY
from game.match.match import MOVE_LIMIT, Match
from game.match.seats import Player
from game.modes import AGAINST_COMPUTER, DUEL, PASS_AND_PLAY
from game.storage import save_format
from game.storage.checksum import encode
from tests.positions import played
from tests.samples import NOW, SHEET, TODAY, daily_round, game, play, solo, solve
from tests.storage.faults import fixture, mutated_json, mutated_text

PLAYERS = (Player('<b>"Léa"\\', 3, True), Player("نور 👩‍🚀"))
PAIR = Match("pair", PASS_AND_PLAY, NOW, PLAYERS, 0, 3)
LATE = daily_round(FIRST_DAY, TODAY, NOW, -480)
MARKED = solo("marked", "B?ogb", "B2=r")
MATCHES = [
    PAIR,
    PAIR.hide(SHEET),
    play(game(PAIR, 8, None, 9).go_on().hide(SHEET).go_on(), "B2=g"),
    game(PAIR, 0, 1).go_on()._replace(left=True),
    game(Match("bot", AGAINST_COMPUTER, NOW, level="easy"), 12, 9),
    Match("again", DUEL, NOW, first_coder=0, follows="before.1a").hide(SHEET),
    solve(LATE._replace(daily=LATE.daily._replace(par=0))),
    MARKED.with_round(replace(MARKED.rounds[0], helped=True, marks=("rg", *[""] * 7, "w"))),
]


def fields_of(match):
    return {k: v for k, v in json.loads(save_format.write(match)).items() if k not in ("v", "sum")}


def cause_of(line):
    with pytest.raises(Refusal) as refusal:
        save_format.read(line)
    return refusal.value.cause


@pytest.mark.parametrize("match", MATCHES)
def test_a_match_comes_back_as_it_was(match):
    line = save_format.write(match)
    assert line.isascii()
    assert save_format.read(line) == match


def test_the_sample_save_opens():
    line = fixture("save.json").strip()
    match = save_format.read(line)
    assert match == solo("k3x9q2m7ab", "B?ogb", "2?ryg", "B2=r", "B2=g")
    assert save_format.read(save_format.write(match)) == match


def test_every_save_is_in_the_newest_format():
    assert {json.loads(save_format.write(match))["v"] for match in MATCHES} == {4}
    corrected = solo()._replace(corrections=(4,))
    assert save_format.read(save_format.write(corrected)) == corrected


def test_the_code_is_not_readable_and_differs_from_match_to_match():
    stored = {fields_of(solo(f"id{n}"))["legs"][0]["code"] for n in range(20)}
    assert len(stored) == 20
    assert SHEET.number not in stored
    assert "rgb" not in save_format.write(solo())


def test_a_newer_save_is_told_from_a_damaged_one():
    line = save_format.write(solo())
    assert cause_of(line.replace('"v":4', '"v":5')) == "save.newer"
    assert cause_of('{"games": [], "v": 12}') == "save.newer"
    assert {cause_of(text) for text in ("", "null", "[" * 100_000, line + " ")} == {"save.damaged"}


@pytest.mark.parametrize(
    "change",
    [
        {"id": "two words"},
        {"mode": "daily"},
        {"mode": "computer"},
        {"first": 0},
        {"wins": 4},
        {"start": -1},
        {"passed": "decode"},
        {"surprise": 1},
        {"race": True},
        {"players": [{"name": "n" * 17}, {}]},
        {"players": [{"head_start": 10}, {}]},
        {"legs": [{"code": 6**9}]},
        {"legs": [{"code": 1}, {"code": 2}]},
        {"legs": [{"code": 1, "gave_up": True, "end": 1}, {"code": 2}]},
        {"legs": [{"code": 1, "moves": " ".join(["B?roy"] * 9), "end": 1}]},
        {"legs": [{"code": 1, "moves": " ".join(f"B2={c}" for c in "roygbwroygbw")}]},
        {"legs": [{"code": 1, "moves": " ".join(["B?roy"] * (MOVE_LIMIT + 1))}]},
        {"legs": [{"code": 1, "marks": "r,g"}]},
    ],
)
def test_a_good_checksum_does_not_excuse_an_impossible_game(change):
    assert save_format.read(encode(fields_of(solo()))) == solo()
    assert cause_of(encode(fields_of(solo()) | change)) == "save.damaged"


def test_the_longest_round_allowed_opens():
    leg = replace(Round.of(SHEET, [Move.parse("B?roy")] * MOVE_LIMIT), gave_up=True)
    assert save_format.read(save_format.write(solo().with_round(leg))).rounds == (leg,)


def test_replay_agrees_with_live_play():
    def outcome(act):
        try:
            return act()
        except Refusal as refusal:
            return refusal.cause

    rng, kinds = random.Random(1), set()
    right = [move for move in MOVES[120:] if move.answer(SHEET)]
    for _ in range(200):
        moves = rng.sample(MOVES, 2) + rng.sample(right, rng.randint(7, 9)) + rng.sample(MOVES, 1)
        live = outcome(lambda moves=moves: played(SHEET, moves))
        assert outcome(lambda moves=moves: Round.of(SHEET, moves)) == live
        kinds.add(live if isinstance(live, str) else "legal")
    assert kinds == {"legal", "move.found", "move.over"}


def test_damaged_text_never_plays():
    rng = random.Random(2)
    for line in map(save_format.write, MATCHES):
        for text in {mutated_text(line, rng) for _ in range(300)} - {line}:
            assert cause_of(text) in ("save.damaged", "save.newer")


def test_altered_fields_with_a_fresh_checksum_are_refused_or_a_valid_game():
    rng, outcomes = random.Random(3), Counter()
    for fields in map(fields_of, MATCHES * 250):
        line = encode(mutated_json(fields, rng))
        try:
            match = save_format.read(line)
        except Refusal as refusal:
            outcomes[refusal.cause] += 1
            continue
        outcomes["opened"] += 1
        assert match.table.id == match.id
        assert save_format.read(save_format.write(match)) == match
        scores = [None if leg.gave_up else leg.view.score for leg in match.rounds if leg.over]
        assert [result.score for result in save_format.read_summary(line).rounds] == scores
    assert outcomes.keys() == {"opened", "save.damaged", "save.newer"}
