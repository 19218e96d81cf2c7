"""Rebuild the weights and the opening book. The book is searched with the weights just written."""

import argparse
import logging
from pathlib import Path

import game.ai
from game.ai.search.book import BOOK_FILE
from game.ai.search.estimate import WEIGHTS_FILE
from training.fit import fit
from training.opening import Search
from training.positions import collect

_DATA = Path(game.ai.__file__).parent / "data"
_SEED = 1
_SAMPLED_POSITIONS = 80_000
_FITTING_ROUNDS = 40
_SEARCHED_POSITIONS = 80_000

_log = logging.getLogger(__name__)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--book-only", action="store_true", help="keep the present weights")
    args = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    if not args.book_only:
        _log.info("sampling %d positions", _SAMPLED_POSITIONS)
        samples = collect(_SAMPLED_POSITIONS, _SEED)
        _write(WEIGHTS_FILE, fit(samples, _FITTING_ROUNDS, _SEED).to_bytes())
    search = Search()
    search.deepen(_SEARCHED_POSITIONS)
    _write(BOOK_FILE, search.to_bytes())


def _write(name: str, content: bytes) -> None:
    (_DATA / name).write_bytes(content)
    _log.info("wrote %s: %d bytes", name, len(content))


if __name__ == "__main__":
    main()
