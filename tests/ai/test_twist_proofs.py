"""Each sentence about a twist holds among all 6^9 codes, and reads well in every language."""

from functools import cache
from random import Random

import pytest

from game.ai.inference import Worksheet
from game.ai.proofs import ProofStep
from game.ai.prover import prove, rule_out
from game.core.deduction import certain
from game.core.model import Guess, Move
from game.core.puzzle_names import V2_TWISTS
from game.core.twists import TWISTS, clues_of
from game.features.play.explanations import sentence, sentences
from game.ui.i18n import LANGUAGES, words
from game.ui.puzzle_words import clue_sentence
from tests.ai.brute_force import fitting
from tests.ai.proof_checker import check_proof
from tests.core.test_twists import board, twisted_board
from tests.positions import GUESSES

_CHECKED = 3  # proofs for each sentence in the catalogue


def key_of(step):
    return f"twist.{step.tiles[0].kind}.{step.finding.rule}"


@cache
def samples():
    """For each twist's sentence, the first few proofs that have it."""
    found = {}
    for view in (
        *map(twisted_board, range(40)),
        board("A1=B1 1+r 1+g"),
        board("1#1 A-r"),
        board("A1=B1 1+r C-r"),
    ):
        sure = certain(view)
        for guess in (g for g in GUESSES if g.cell not in view.placed):
            is_right = sure.get(guess.cell) == guess.colour
            proof = (prove if is_right else rule_out)(view, guess)
            for key in {key_of(step) for step in proof.steps if step.finding} if proof else ():
                found.setdefault(key, []).append((view, proof, is_right))
    return {key: proofs[:_CHECKED] for key, proofs in found.items()}


@cache
def dead_ends():
    """For each twist's dead end, a step that two careless tiles bring about."""
    found = {}
    for seed in range(400):
        view, rng = twisted_board(seed % 60), Random(seed)
        for guess in rng.sample(GUESSES, 2):
            view = view if guess.cell in view.placed else view.after(guess, guess.colour)
        for each in Worksheet.of(view).inferences():
            if each.rule == "dead-end":
                step = ProofStep(
                    each.rule, each.cells, each.colours, "", each.finding.reads, (), each.finding
                )
                found.setdefault(key_of(step), (step, [p.reason for p in each.premises]))
    return found


def test_no_code_gets_past_a_dead_end():
    for step, grounds in dead_ends().values():
        assert not fitting([*step.tiles, *grounds])


def test_the_samples_have_every_sentence():
    said = {key.partition("_")[0] for key in words("en").messages if key.count(".") == 2}
    clues = {f"twist.{c.kind}.{c.sentence()[0]}" for kind in V2_TWISTS for c in clues_of(kind)}
    prefixes = tuple(f"twist.{kind}." for kind in V2_TWISTS)
    assert {*samples(), *dead_ends()} == {key for key in said if key.startswith(prefixes)} - clues


def test_each_sentence_follows_from_those_before_it():
    for sample in dict.fromkeys(each for proofs in samples().values() for each in proofs):
        check_proof(*sample)


def test_the_checker_refuses_a_twist_that_says_too_much():
    view = board("A1+r r|b")
    proof = rule_out(view, Guess("B1", "b"))
    wider = [step._replace(cells=("B1", "B2")) if step.finding else step for step in proof.steps]
    check_proof(view, proof, False)
    with pytest.raises(AssertionError):
        check_proof(view, proof._replace(steps=tuple(wider)), False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_is_filled_in(language):
    t = words(language)
    steps = (
        step for proofs in samples().values() for _, proof, _ in proofs for step in proof.steps
    )
    steps = (*steps, *(step for step, _ in dead_ends().values()))
    clues = (clue for kind in TWISTS for clue in clues_of(kind))
    for text in (*(sentence(t, step) for step in steps), *(clue_sentence(t, c) for c in clues)):
        assert text[0].isupper() and not any(gap in text for gap in ("{", "  ", " ,", " .")), text


@pytest.mark.parametrize(
    ("clues", "tile", "told"),
    [
        (
            "*:b1 B+b 3+b",
            "B3=b",
            "The code has just 1 blue, and all that is missing goes to column B, so there is "
            "none in A3 and C3. So the blue of row 3 can only be in B3.",
        ),
        (
            "r|b 1+r B+b B3-b",
            "B2=b",
            "Wherever the red of row 1 goes, it takes or touches B1, so no blue goes there. "
            "So the blue of column B can only be in B2.",
        ),
    ],
)
def test_a_hint_skips_what_the_board_shows(clues, tile, told):
    proof = prove(board(clues), Move.parse(tile))
    assert " ".join(sentences(words("en"), proof._replace(steps=proof.told))) == told
