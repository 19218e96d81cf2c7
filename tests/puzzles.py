"""Solving puzzles with a Visitor."""

from game.ai.proofs import easiest_proof


def place_one(tab):
    return tab.play(str(easiest_proof(tab.state.view).guess))


def solve(tab):
    while tab.screen == "decode":
        place_one(tab)
    return tab
