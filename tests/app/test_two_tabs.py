"""No confirmed move is lost, whichever storage call fails or lets another tab in."""

import random
from itertools import count

import pytest

from game.app.navigation import refresh
from game.core.model import Move
from game.storage.backend import MemoryStorage, StorageError
from tests.visitor import Visitor

QUESTIONS = [f"{line}?{colours}" for colours in ("roy", "gbw", "ryb", "ogw") for line in "ABC123"]


class Interrupted(MemoryStorage):
    """One tab's way to shared storage. Something happens just before one of its calls."""

    def __init__(self, items):
        self.items, self.calls, self.at, self.happen = items, 0, None, None

    def interrupt(self, after, happen):
        self.at, self.happen = self.calls + after, happen

    def _call(self):
        self.calls += 1
        if self.calls - 1 == self.at:
            self.happen()

    def get(self, key):
        self._call()
        return super().get(key)

    def set(self, key, value):
        self._call()
        super().set(key, value)

    def remove(self, key):
        self._call()
        super().remove(key)

    def keys(self):
        self._call()
        return super().keys()


def fail():
    raise StorageError("it failed once")


def two_tabs(mode):
    items = {}
    first = Visitor(Interrupted(items)).tap(mode).play("A?ryw")
    return first, Visitor(Interrupted(items), seed=2).tap("open", first.state.playing.id)


def confirmed(tab, move):
    """The moves that the tab shows, if it has taken this one."""
    if tab.type("move", move).screen != "decode":
        return []
    tab.tap("play-typed")
    moves = tab.state.view.moves if tab.state.match else []
    return moves if Move.parse(move) in moves else []


def assert_kept(tabs, histories):
    """Once each tab has heard of the other's writes, as the browser sees to."""
    for tab in (*tabs, *tabs):
        tab.storage.at = None
        tab.send(refresh)
    reader = Visitor(MemoryStorage(tabs[0].storage.items)).world.reader
    stored = [reader.load(match.id).round.view.moves for match in reader.summaries()]
    for moves in histories:
        assert any(other[: len(moves)] == moves for other in stored)
    assert reader.unreadable() == []


@pytest.mark.parametrize("mode", ["solo", "daily"])
@pytest.mark.parametrize("fault", ["fails", "interleaves"])
@pytest.mark.parametrize("second_does", ["look", "move", "give-up"])
def test_at_every_storage_call(mode, fault, second_does):
    for call in count():
        first, second = tabs = two_tabs(mode)
        histories = []

        def three_moves(first=first, histories=histories):
            histories.extend(confirmed(first, move) for move in QUESTIONS[:3])

        if second_does == "move":
            second.compose("3?gbw")
        elif second_does == "give-up":
            second.tap("menu").tap("give-up")
        if fault == "fails":
            three_moves()
        second.storage.interrupt(call, fail if fault == "fails" else three_moves)
        second.send(refresh) if second_does == "look" else second.press("confirm")
        if second.storage.calls <= second.storage.at:
            break
        assert len(histories) == 3
        assert_kept(tabs, [*histories, second.state.view.moves])
    assert call >= 5


def test_two_games_that_end_at_the_same_instant_in_one_shard_are_both_kept():
    for call in count():
        items = {}
        first, second = (Visitor(Interrupted(items)) for _ in range(2))
        second.now -= 24 * 3600
        first.tap("daily").tap("menu").tap("give-up")
        second.tap("daily").tap("menu").tap("give-up")
        second.storage.interrupt(call, lambda first=first: first.tap("confirm"))
        second.press("confirm")
        if second.storage.calls <= second.storage.at:
            break
        assert_kept((first, second), [])
        assert [len(match.rounds) for match in first.world.reader.summaries()] == [1, 1]
    assert call >= 5


@pytest.mark.parametrize("seed", range(12))
def test_a_seeded_mix_of_failures_and_interleavings(seed):
    rng, tabs, histories = random.Random(seed), two_tabs("solo"), []
    questions = iter(rng.sample(QUESTIONS, len(QUESTIONS)))
    for _ in range(10):
        tab, other = rng.sample(tabs, 2)

        def other_moves(other=other):
            histories.append(confirmed(other, next(questions)))

        other.storage.at = None
        tab.storage.interrupt(rng.randrange(24), rng.choice([fail, other_moves]))
        histories.append(confirmed(tab, next(questions)))
    assert sum(map(bool, histories)) >= 3
    assert_kept(tabs, histories)


def test_what_one_tab_deletes_another_does_not_put_back():
    first = Visitor().tap("solo").solve(2).tap("home")
    first.reloaded().tap("delete").tap("delete-all").tap("confirm")
    assert first.send(refresh).world.reader.summaries() == []
