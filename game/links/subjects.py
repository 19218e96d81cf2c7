"""What a link to a round leads to: the same code, the same day or the same puzzle."""

from datetime import date

from game.core.model import CELLS, Code
from game.match.dates import dated_id
from game.match.group import Subject
from game.match.match import Match
from game.modes import DAILY_CODE, GROUP, MODES
from game.modes.mode import Deal, Mode
from game.modes.puzzle import DAILY_PUZZLE, LADDER, name_of, rung_id
from game.storage import groups
from game.storage.ids import root_of
from game.storage.reader import Reader


def subject_of(match: Match, index: int) -> Subject | None:
    """None for a round that cannot be passed on, having no fixed code or no secret one."""
    played, root = match.rounds[index], root_of(match.id)
    if not (played.source.fixed and match.mode.recorded):
        return None
    if match.puzzle:
        return of_puzzle(match.variant)
    if _day_in(root, DAILY_CODE):
        return Subject(DAILY_CODE, root, played.code)
    shown = tuple(cell for cell in CELLS if cell in played.view.before(0).placed)
    origin = match.variant if match.mode.from_link else ""
    return Subject(GROUP, origin or root, played.code, shown)


def label_of(reader: Reader, match: Match) -> str:
    """What its host calls the code of a match that hides it or plays it, if anything."""
    subject = subject_of(match, 0) if match.rounds and not match.mode.takes_turns else None
    return groups.label_of(reader.record_line(groups.GROUPS, subject.id)) if subject else ""


def of_daily_code(day: date) -> Subject:
    return Subject(DAILY_CODE, dated_id(DAILY_CODE, day), _code(DAILY_CODE, day.isoformat(), ""))


def of_puzzle(variant: str) -> Subject:
    name = name_of(variant)
    mode = DAILY_PUZZLE if name.day else LADDER
    origin = dated_id(mode, name.day) if name.day else rung_id(name)
    return Subject(mode, origin, _code(mode, "", variant), variant=variant)


def day_of(subject: Subject) -> date | None:
    return _day_in(subject.origin, subject.mode) if subject.mode.dated else None


def _day_in(root: str, mode: Mode) -> date | None:
    name, _, day = root.partition("-")
    try:
        return date.fromisoformat(day) if MODES.get(name) is mode else None
    except ValueError:
        return None


def _code(mode: Mode, day: str, variant: str) -> Code:
    """The code of a daily or a puzzle, which needs no random numbers."""
    return mode.code(Deal(lambda _: 0, day, variant))
