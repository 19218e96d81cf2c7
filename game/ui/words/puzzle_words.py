"""A puzzle's name, twist and time, put into words."""

from game.core.puzzle_names import PuzzleName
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
