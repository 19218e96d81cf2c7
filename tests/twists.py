"""Opening any puzzle by its name, with a Visitor."""

from game.app import starting
from game.core.puzzle_names import PuzzleName


def opened(tab, name):
    def open_puzzle(state, world):
        return state.show(starting.of_puzzle(state, world, PuzzleName.parse(name)))

    return tab.send(open_puzzle).work(1)
