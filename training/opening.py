"""The search behind the opening book.

Positions form a graph, folded by symmetry. Attention flows down it from the empty board: a move
gets more the nearer its price is to the best, and an answer gets its share by chance. Positions
with enough attention are expanded, prices are backed up, and the bar is lowered for another sweep.
"""

from __future__ import annotations

import heapq
import logging
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from game.ai.exact import POINT
from game.ai.search.book import key_of
from game.ai.search.candidates import Breadth, candidates, outcomes
from game.ai.search.endgame import ENDGAME_CODES
from game.ai.search.estimate import points_to_pay
from game.ai.search.lookahead import BREADTH
from game.ai.search.symmetry import Form, Symmetry, standardise
from game.core.tally import Knowledge, answer_of, move_of, points_paid, split, tally

_WIDE = Breadth(questions=10, guesses=4, question_percent=85, guess_percent=55)
_WIDE_FROM = 20_000  # codes
_TOLERANCE = 0.02  # points; a move dearer than the best by this much gets 1/e of the attention
_BAR_STEP = 0.6
_MERGING = 3  # an answer is followed at this fraction of the bar, as its mirror images may add up
_ALWAYS_KEPT = 1500  # codes; from here up an entry saves time even if looking ahead would agree
_MAX_ENTRIES = 22_000

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Outcome:
    answer: int
    chance: float
    estimate: float
    node: _Node | None = None

    def value(self) -> float:
        return self.node.value if self.node and self.node.options else self.estimate


@dataclass(slots=True)
class _Option:
    number: int
    cost: float
    outcomes: list[_Outcome]
    price: float = 0.0

    def reprice(self) -> float:
        self.price = self.cost + sum(each.chance * each.value() for each in self.outcomes)
        return self.price


@dataclass(slots=True)
class _Node:
    known: Knowledge  # any one of the mirror images
    codes: int
    form: Form
    symmetry: Symmetry
    options: list[_Option] = field(default_factory=list)  # empty until expanded
    value: float = 0.0
    unaided: int = 0  # the move that looking one move ahead chooses

    def expand(self) -> None:
        counts = tally(self.known)
        numbers = candidates(counts, _WIDE if self.codes >= _WIDE_FROM else BREADTH)
        self.options = [self._option(number) for number in numbers]
        self.back_up()
        self.unaided = self.best().number

    def back_up(self) -> None:
        self.value = min(option.reprice() for option in self.options)

    def best(self) -> _Option:
        return min(self.options, key=lambda option: (option.price, option.number))

    def _option(self, number: int) -> _Option:
        counts = tally(self.known)
        answers = [answer for answer, codes in enumerate(split(counts, number)) if codes > 1]
        results = [
            _Outcome(answer, codes / self.codes, points_to_pay(features) / POINT)
            for answer, (codes, features) in zip(answers, outcomes(self.known, number), strict=True)
        ]
        return _Option(number, points_paid(counts, number) / self.codes, results)


# Given a node and its attention, the nodes below it and the attention that each inherits.
_Spread = Callable[[_Node, float], Iterator[tuple[_Node, float]]]


class Search:
    def __init__(self) -> None:
        self._nodes: dict[Form, _Node] = {}
        self._root = self._node(Knowledge())
        self._expanded: list[_Node] = []
        self._bar = 1.0

    def deepen(self, positions: int) -> None:
        """Sweep until at least this many positions have been expanded."""
        while len(self._expanded) < positions:
            self._bar *= _BAR_STEP
            self._flow(lambda node, attention: self._explore(node, attention, positions))
            for node in sorted(self._expanded, key=lambda node: node.codes):
                node.back_up()
            _log.info("%d positions: empty board %.4f", len(self._expanded), self._root.value)

    def to_bytes(self) -> bytes:
        """The book file: the likeliest positions of best play in which the search is of use."""
        reached = sorted(self._flow(_follow_best), key=lambda pair: -pair[1])
        useful = [
            node
            for node, _ in reached
            if node.options and (node.codes >= _ALWAYS_KEPT or node.best().number != node.unaided)
        ]
        entries = {
            key_of(node.form): node.symmetry.to_form(node.best().number)
            for node in reversed(useful[:_MAX_ENTRIES])
        }
        return b"".join(key + bytes([number]) for key, number in sorted(entries.items()))

    def _flow(self, spread: _Spread) -> list[tuple[_Node, float]]:
        """Visit nodes from most codes to fewest, so each has all its attention when it is met."""
        attention = {self._root.form: 1.0}
        queue = [(-self._root.codes, self._root.form)]
        while queue:
            _, form = heapq.heappop(queue)
            for child, share in spread(self._nodes[form], attention[form]):
                if child.form not in attention:
                    heapq.heappush(queue, (-child.codes, child.form))
                attention[child.form] = attention.get(child.form, 0.0) + share
        return [(self._nodes[form], total) for form, total in attention.items()]

    def _explore(self, node: _Node, attention: float, limit: int) -> Iterator[tuple[_Node, float]]:
        if not node.options and attention >= self._bar and len(self._expanded) < limit:
            node.expand()
            self._expanded.append(node)
        for option in node.options:
            interest = attention * math.exp((node.value - option.price) / _TOLERANCE)
            for outcome in option.outcomes:
                share = interest * outcome.chance
                is_open = outcome.chance * node.codes > ENDGAME_CODES + 0.5
                if not outcome.node and is_open and share * _MERGING >= self._bar:
                    answer = answer_of(option.number, outcome.answer)
                    outcome.node = self._node(node.known.after(move_of(option.number), answer))
                if outcome.node:
                    yield outcome.node, share

    def _node(self, known: Knowledge) -> _Node:
        counts = tally(known)
        form, symmetry = standardise(counts)
        return self._nodes.setdefault(form, _Node(known, counts.codes, form, symmetry))


def _follow_best(node: _Node, chance: float) -> Iterator[tuple[_Node, float]]:
    for outcome in node.best().outcomes if node.options else ():
        if outcome.node:
            yield outcome.node, chance * outcome.chance
