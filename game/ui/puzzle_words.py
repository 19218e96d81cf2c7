"""A puzzle's name, twist, time and clues, put into words."""

from game.core.model import CELLS
from game.core.puzzle_names import PuzzleName
from game.core.twists.twist import Clue, Twist
from game.ui.i18n import Words


def level(t: Words, grade: int) -> str:
    return t(f"puzzle.level.{grade}")


def rung(t: Words, name: PuzzleName) -> str:
    return t("puzzle.lesson" if name.lesson else "puzzle.rung", rung=str(name.rung))


def twist(t: Words, name: PuzzleName) -> str:
    """A puzzle's twists, such as "Census" or "Counts and apart". Empty for a plain puzzle."""
    first, *others = [t(f"twist.{kind}") for kind in name.twists] or [""]
    keeps_capitals = t.language == "de"
    return t.join([first, *(word if keeps_capitals else word.lower() for word in others)])


def title(t: Words, name: PuzzleName) -> str:
    if name.day:
        return t("puzzle.of-day", date=t.date(name.day))
    ladder = f"{t(f'twist.{name.twist}')}, " if name.twist else ""
    return ladder + t("puzzle.of-rung", level=level(t, name.level), rung=str(name.rung))


def clock(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{hours}:{rest:02}"


def clue_sentence(t: Words, clue: Clue) -> str:
    if isinstance(clue, Twist):
        name, facts = clue.sentence()
        return t(f"twist.{clue.kind}.{name}", **facts)
    place, colour, present = clue
    key = f"proof.clue.{'cell' if place in CELLS else 'line'}-{'has' if present else 'lacks'}"
    return t(key, cell=place, line=place, colour=colour)
