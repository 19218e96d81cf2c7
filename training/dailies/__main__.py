"""Writes the book of dailies: `python -m training.dailies`.

Names stand for its puzzles for good. This makes the same book again, on every core.
"""

from multiprocessing import Pool
from pathlib import Path

from game import ai
from game.ai.puzzles.book import FILE
from training.dailies.briefs import briefs
from training.dailies.choice import choose

BOOK = Path(ai.__file__).with_name("data") / FILE


def main() -> None:
    pages = []
    with Pool() as pool:
        for page in pool.imap(choose, briefs()):
            pages.append(f"{page}\n")
            print(len(pages), page, flush=True)
    BOOK.write_text("".join(pages), "ascii")


if __name__ == "__main__":
    main()
