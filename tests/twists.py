"""Opening any puzzle by its name, with a Visitor."""

from game.app import starting
from game.app.messages import Message
from game.core.puzzle_names import PuzzleName


class Open(Message):
    name: str

    def apply(self, state, world):
        return state.show(starting.of_puzzle(state, world, PuzzleName.parse(self.name)))


def opened(tab, name):
    return tab.send(Open(name)).work(1)
