"""Opening and solving puzzles with a Visitor."""

from game.ai.prover import easiest_proof
from game.core.deduction import certain
from game.core.model import CELLS
from game.slices import finish
from tests.visitor import Visitor


def daily(**options):
    return Visitor(**options).tap("puzzle").work()


def rung(name, tab=None):
    return (tab or Visitor()).tap("ladder").tap("rung", name).work(1)


def unproved(tab):
    """A tile that is right, in a cell that is not certain."""
    proved = certain(tab.state.view)
    cell = next(cell for cell in CELLS if cell not in proved)
    return cell, tab.code.at(cell)


def tick(tab, seconds=1):
    (job,) = tab.app.jobs()
    ticked = finish(job.work())
    tab.now += seconds
    return tab.send(ticked)


def place_one(tab):
    return tab.play(str(easiest_proof(tab.state.view).guess))


def solve(tab):
    while tab.screen == "decode":
        place_one(tab)
    return tab
