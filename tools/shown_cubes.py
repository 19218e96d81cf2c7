"""What shown cubes are worth to the computer's weaker levels: `python -m tools.shown_cubes`."""

import random
from statistics import mean, stdev

from game import Code, decoder
from game.core.model import show_cubes
from game.core.round import Round
from game.match.seats import SHOWN_LIMIT

CODES = 150


def scores(level: str, shown: int) -> list[int]:
    cells, found = random.Random(1), []
    for seed in range(CODES):
        code, player = Code.draw(random.Random(seed).randrange), decoder(level, seed)
        played = Round.of(code, givens=show_cubes(code, shown, cells.randrange))
        while not played.over:
            played = played.play(player(played.view))
        found.append(played.view.score)
    return found


def main() -> None:
    for level in ("easy", "normal"):
        for shown in range(SHOWN_LIMIT + 1):
            found = scores(level, shown)
            print(f"{level}, {shown} shown: {mean(found):.1f} ± {stdev(found) / CODES**0.5:.1f}")


if __name__ == "__main__":
    main()
