"""A solver of puzzles that shares no reasoning with the generators, the book or the prover.

It reads each clue from its notation. What is certain it finds by trying colours, and what is
easy it finds by the techniques as docs/puzzles.md defines them, written here on plain sets.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations, product

from game.core.model import CELLS, CELLS_OF, COLOURS, LINES

Options = dict[str, frozenset[str]]  # the colours that each cell may have
Taking = set[tuple[str, str]]  # the colours that one inference takes from cells
TOUCHING = {
    a: {b for b in CELLS if abs(ord(a[0]) - ord(b[0])) + abs(int(a[1]) - int(b[1])) == 1}
    for a in CELLS
}


def kind_of(clue: str) -> str:
    signs = {"*": "census", ":": "counts", "#": "variety", "|": "apart", "=": "neighbours"}
    return next((kind for sign, kind in signs.items() if sign in clue.replace("!", "=")), "")


def is_true(clue: str, cubes: dict[str, str]) -> bool:
    """`cubes` has at least the cells that the clue is about."""
    kind = kind_of(clue)
    if kind == "neighbours":
        return (cubes[clue[:2]] == cubes[clue[3:]]) == ("=" in clue)
    if kind == "apart":
        return all(cubes[a] + cubes[b] != clue[::2] for a in CELLS for b in TOUCHING[a])
    found = [cubes[cell] for cell in cells_of(clue)]
    if kind == "variety":
        return len(set(found)) == int(clue[2])
    return found.count(clue[2]) == int(clue[3]) if kind else (clue[-1] in found) == ("+" in clue)


def cells_of(clue: str) -> tuple[str, ...]:
    kind = kind_of(clue)
    if kind in ("census", "apart"):
        return CELLS
    if kind == "neighbours":
        return clue[:2], clue[3:]
    return CELLS_OF[clue[0]] if kind or len(clue) == 3 else (clue[:2],)


@cache
def _fillings(line: str, clues: frozenset[str]) -> list[tuple[str, ...]]:
    every = product(COLOURS, repeat=3)
    cubes = (dict(zip(CELLS_OF[line], each, strict=True)) for each in every)
    return [tuple(each.values()) for each in cubes if all(is_true(c, each) for c in clues)]


class Board:
    def __init__(self, clues: list[str]) -> None:
        self.twists = [clue for clue in clues if kind_of(clue)]
        self.placed = {c[:2]: c[3] for c in clues if c[2:3] == "+"}
        self.arrows = {
            line: {c[2] for c in clues if c[:2] in (line + "+", line + ":")} for line in LINES
        }
        self.options: Options = dict.fromkeys(CELLS, frozenset(COLOURS))
        for clue in clues:
            for cell in cells_of(clue) if "-" in clue else ():
                self.options[cell] -= {clue[-1]}
        self.options |= {cell: self.options[cell] & {c} for cell, c in self.placed.items()}
        of_lines = [c for c in clues if kind_of(c) or c[1] == "+"]
        self._of_code = [c for c in self.twists if cells_of(c) == CELLS]
        self._lines = {
            line: _fillings(line, own)
            for line in LINES
            if (own := frozenset(c for c in of_lines if set(cells_of(c)) <= set(CELLS_OF[line])))
        }

    # What is certain.

    def proves(self, cell: str, colour: str) -> bool:
        return not self._fits(self.options | {cell: self.options[cell] - {colour}}, self._lines)

    def _fits(self, options: Options, lines: dict[str, list[tuple[str, ...]]]) -> bool:
        options, lines, before = dict(options), dict(lines), None
        while options != before:
            before = dict(options)
            for line, fillings in lines.items():
                a, b, c = (options[cell] for cell in CELLS_OF[line])
                lines[line] = [f for f in fillings if f[0] in a and f[1] in b and f[2] in c]
                if not lines[line]:
                    return False
                options.update(
                    zip(CELLS_OF[line], map(frozenset, zip(*lines[line], strict=True)), strict=True)
                )
        sure = {cell: min(left) if len(left) == 1 else "?" for cell, left in options.items()}
        if not all(options.values()) or any(_is_hopeless(c, sure, options) for c in self._of_code):
            return False
        undecided = [cell for cell in CELLS if sure[cell] == "?"]
        if not undecided:
            return True
        cell = min(undecided, key=lambda c: (len(options[c]), -sum(line in c for line in lines)))
        named = {letter for clue in self.twists for letter in clue}.union(*self.arrows.values())
        compares = any(kind_of(clue) in ("neighbours", "variety") for clue in self.twists)
        told = options[cell] if compares else options[cell] & named
        colours = [*sorted(options[cell] - told)[:1], *sorted(told)]  # the others are all alike
        return any(self._fits(options | {cell: frozenset(c)}, lines) for c in colours)

    # What a person sees.

    def passes(self, most: int = 2) -> tuple[int, set[str]]:
        """How many passes first prove open cells, and those. Past `most`, one more and none."""
        options = self.options
        for count in range(1, most + 1):
            options = _less(options, *self._looks(options))
            if cells := self._left_alone(options):
                return count, cells
        return most + 1, set()

    def is_seen_within(self, looks: int) -> bool:
        """Whether so many looks, one after another, can prove an open cell."""
        states = [self.options]
        for _ in range(looks):
            further = (_less(each, look) for each in states for look in self._looks(each))
            states = [*{tuple(each.values()): each for each in further}.values()]
        return any(map(self._left_alone, states))

    def _left_alone(self, options: Options) -> set[str]:
        return {cell for cell in self._open(CELLS) if len(options[cell]) == 1}

    def _looks(self, options: Options) -> Iterator[Taking]:
        """What each line and each census takes from its cells, by its own clues."""
        barred = {pair for c in self.twists if "|" in c for pair in (c[::2], c[::-2])}
        for line in LINES:
            a, b, c = (options[cell] for cell in CELLS_OF[line])
            fitting = [
                f
                for f in self._lines.get(line) or product(a, b, c)
                if f[0] in a and f[1] in b and f[2] in c and not barred & {f[0] + f[1], f[1] + f[2]}
            ]
            left = zip(CELLS_OF[line], zip(*fitting, strict=True), strict=True)
            yield set().union(*(_only({cell}, set(colours)) for cell, colours in left))
        for colour, count in ((c[2], int(c[3])) for c in self.twists if "*" in c):
            room = {cell for cell in CELLS if colour in options[cell]}
            found = {cell for cell in room if len(options[cell]) == 1}
            if len(found) == count:
                yield set(product(room - found, colour))
            elif len(room) == count:
                yield _only(room, {colour})

    # What is easy.

    def easiest(self, certain: set[str]) -> tuple[int, set[str]]:
        """The lowest grade that proves a cell, and the cells that it proves."""
        options = _less(self.options, *self._readings())
        if cells := self._singles(options):
            return 1, cells
        if cells := set().union(
            *(self._singles(_less(options, t)) for t in self._inferences(options))
        ):
            return 2, cells
        while (further := _less(options, *self._inferences(options))) != options:
            options = further
            if cells := self._singles(options):
                return 3, cells
        return 4, certain

    def _open(self, cells: tuple[str, ...]) -> set[str]:
        return set(cells) - set(self.placed)

    def _seen(self, cells: tuple[str, ...]) -> list[str]:
        return [self.placed[cell] for cell in cells if cell in self.placed]

    def _readings(self) -> Iterator[Taking]:
        """What a twist says outright, given the placed tiles."""
        for clue in self.twists:
            kind, cells = kind_of(clue), cells_of(clue)
            seen, left = self._seen(cells), self._open(cells)
            if "!" in clue or (kind == "variety" and len(set(seen)) + len(left) == int(clue[2])):
                yield set(product(left, seen))
            elif kind == "variety" and len(set(seen)) == int(clue[2]) == 2:
                yield _only(left, set(seen))
            elif kind in ("counts", "census") and seen.count(clue[2]) == int(clue[3]):
                yield set(product(left, clue[2]))
            elif kind == "apart":
                for one, other in (clue[::2], clue[::-2]):
                    beside = (b for a, c in self.placed.items() if c == one for b in TOUCHING[a])
                    yield set(product(beside, other))

    def _singles(self, options: Options) -> set[str]:
        def places(cells: tuple[str, ...], colour: str) -> set[str]:
            return {cell for cell in cells if colour in options[cell]}

        found = {cell for cell in CELLS if len(options[cell]) == 1}
        for line, needs in self.arrows.items():
            for room in (places(CELLS_OF[line], colour) for colour in needs):
                twins = any("=" in c and set(cells_of(c)) == room for c in self.twists)
                found |= room if len(room) == 1 or twins else set()
        for clue in self.twists:
            cells = cells_of(clue)
            if ":" in clue and len(room := places(cells, clue[2])) == int(clue[3]):
                found |= room
            elif ("=" in clue and self._seen(cells)) or (
                "#1" in clue and (self._seen(cells) or self.arrows[clue[0]])
            ):
                found |= set(cells)
        return found - set(self.placed)

    def _inferences(self, options: Options) -> Iterator[Taking]:
        for line, size in product(LINES, (2, 3)):
            for colours in map(set, combinations(self.arrows[line], size)):
                room = {cell for cell in CELLS_OF[line] if options[cell] & colours}
                yield _only(room, colours) if len(room) == size else set()
        for clue in self.twists:
            if "=" in clue or "#1" in clue:
                for one in cells_of(clue):
                    yield _only(set(cells_of(clue)), set(options[one]))
            line = min(set(clue[:2]) & set(clue[3:]) or clue[0])
            if "=" in clue or "#2" in clue or (kind_of(clue) == "counts" and clue[3] == "2"):
                yield from self._of_two_colours(clue, line, options)
            elif "|" in clue:
                yield from self._wherever(clue, options)
        yield from self._of_census(options)

    def _of_two_colours(self, clue: str, line: str, options: Options) -> Iterator[Taking]:
        cells = CELLS_OF[line]
        known = self.arrows[line].union(self._seen(cells) if "#" in clue else ())
        if len(known) == 2:
            yield _only(set(cells), known)
        elif "#" in clue:
            for a, b, c in permutations(cells):
                yield set() if options[a] & options[b] else _only({c}, {*options[a], *options[b]})

    def _wherever(self, clue: str, options: Options) -> Iterator[Taking]:
        for (one, other), line in product((clue[::2], clue[::-2]), LINES):
            if one in self.arrows[line] and one not in self._seen(CELLS_OF[line]):
                room = [cell for cell in CELLS_OF[line] if one in options[cell]]
                reach = (TOUCHING[cell] | ({cell} if one != other else set()) for cell in room)
                yield set(product(set(CELLS).intersection(*reach), other))

    def _of_census(self, options: Options) -> Iterator[Taking]:
        counted = (clue for clue in self.twists if "*" in clue)
        missing = {c[2]: n for c in counted if (n := int(c[3]) - self._seen(CELLS).count(c[2]))}
        for (colour, count), lines in product(missing.items(), ("ABC", "123")):
            waiting = [n for n in lines if colour in self.arrows[n] - {*self._seen(CELLS_OF[n])}]
            if len(waiting) == count:
                yield {(cell, colour) for cell in self._open(CELLS) if not set(cell) & set(waiting)}
        for size in range(2, len(missing) + 1):
            for colours in map(set, combinations(missing, size)):
                room = {cell for cell in self._open(CELLS) if options[cell] & colours}
                yield _only(room, colours) if len(room) == sum(map(missing.get, colours)) else set()


def _is_hopeless(clue: str, sure: dict[str, str], options: Options) -> bool:
    if "|" in clue:
        return not is_true(clue, sure)
    most = sum(clue[2] in left for left in options.values())
    return not [*sure.values()].count(clue[2]) <= int(clue[3]) <= most


def _only(cells: set[str], colours: set[str]) -> Taking:
    return set(product(cells, set(COLOURS) - colours))


def _less(options: Options, *takings: Taking) -> Options:
    gone = set().union(*takings)
    return {
        cell: frozenset(c for c in left if (cell, c) not in gone) for cell, left in options.items()
    }
