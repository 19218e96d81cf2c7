"""A puzzle's name, time and result, put into words."""

from game.core.puzzle_names import PuzzleName
from game.core.view import View
from game.match.table import Sheet
from game.ui.i18n import Words

_PLACED, _SLIPPED = "✅", "↩️"
_LONGEST_STRIP = 40  # moves


def level(t: Words, grade: int) -> str:
    return t(f"puzzle.level.{grade}")


def rung(t: Words, name: PuzzleName) -> str:
    return t("puzzle.lesson" if name.lesson else "puzzle.rung", rung=str(name.rung))


def twist(t: Words, name: PuzzleName) -> str:
    """Such as "Census" or "Counts and apart". Empty for a plain puzzle."""
    first, *others = [t(f"twist.{kind}") for kind in name.twists] or [""]
    keeps_capitals = t.language == "de"
    return t.listed([first, *(word if keeps_capitals else word.lower() for word in others)])


def title(t: Words, name: PuzzleName) -> str:
    if name.day:
        return t("puzzle.of-day", date=t.date(name.day))
    ladder = f"{t(f'twist.{name.twist}')}, " if name.twist else ""
    return ladder + t("puzzle.of-rung", level=level(t, name.level), rung=str(name.rung))


def clock(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{hours}:{rest:02}"


def strip(view: View) -> str:
    """A symbol for each move, with no colour or place in it."""
    symbols = [_PLACED] * len(view.turns)
    for slip in reversed(view.slips):
        symbols.insert(slip.before, _SLIPPED)
    return "".join(symbols[:_LONGEST_STRIP]) + "…" * (len(symbols) > _LONGEST_STRIP)


def share_text(t: Words, name: PuzzleName, sheet: Sheet, seconds: int, *, late: bool) -> str:
    when = t("share.late") if late else ""
    if sheet.gave_up:
        return f"{t('share.gave-up', title=title(t, name))} {when}".rstrip()
    slips = sheet.view.score
    key = "puzzle.share.slips" if slips else "puzzle.share.flawless"
    said = (
        t(key, title=title(t, name), count=slips),
        t("puzzle.share.time", time=clock(seconds)) if seconds else "",
        t("puzzle.helped") if sheet.helped else "",
        when,
    )
    return f"{' '.join(filter(None, said))}\n{strip(sheet.view)}"
