"""The record's list of rounds."""

from datetime import date

from game.match.table import PastRound
from game.modes.mode import Mode
from game.stats.figures import Person, Record
from game.stats.skill import Skills, key_of
from game.ui.i18n import Words
from game.ui.icons import mode_icon
from game.ui.markup import Markup, classes, el
from game.ui.widgets import DayOf, card, list_of, list_pager, list_row, page_of
from game.ui.words.phrases import name_of, score_of
from game.ui.words.puzzle_words import clock
from game.ui.words.skill_words import mistakes


def person_name(t: Words, person: Person) -> str:
    if person.seat is not None:
        return t("player.numbered", number=person.seat + 1)
    return person.name or t("player.you")


def rival_name(t: Words, mode: Mode, name: str) -> str:
    """Of the one who is not at this device."""
    if mode.has_level and name:
        return t("computer.named", level=t(f"level.{name}"))
    return name_of(t, mode, 1, name)


def _standing(t: Words, record: Record, past: PastRound, skills: Skills) -> str:
    """What the round adds to the figures, or why it adds nothing."""
    if past.mode.unit == "slips" and past.left_out == "mode":
        time = clock(past.seconds) if past.seconds else ""
        return f"{t('puzzle-record.flawless') if past.flawless else ''} {time}".strip()
    match past.left_out:
        case None:
            skill = skills.get(key_of(past))
            return " ".join(mistakes(t, skill.lost)) if skill else ""
        case "shown":
            return t("record.shown", count=past.shown)
        case "helped" | "again" as reason:
            return t(f"record.{reason}")
        case "mode" if record.mode is None:
            return t("record.uncounted")
    return ""


def _round(t: Words, record: Record, past: PastRound, skills: Skills, day: date) -> Markup:
    title, notes = t(f"mode.{past.mode.name}"), [t.date(day)]
    title = t.optional(f"mode.{past.mode.name}-round") or title  # where it names the opponent
    if theirs := past.left_out == "rival":
        title = rival_name(t, past.mode, past.name) if past.mode.takes_turns else title
    elif seated := record.seated.get(past.match_id):
        title, notes = person_name(t, seated[past.seat]), [title, *notes]
    words = el("bdi", title), " · ".join(notes)
    standing = _standing(t, record, past, skills)
    outcome = el(
        "span.outcome", el("b", score_of(t, past)), " ", standing and el("small", standing)
    )
    value, look = f"{past.match_id}:{past.number}", classes("row", theirs=theirs)
    return list_row("review", mode_icon(past.mode), *words, " ", outcome, value=value, look=look)


def past_rounds(t: Words, record: Record, skills: Skills, page: int, day_of: DayOf) -> Markup:
    shown = page_of(record.rounds, page)
    rows = list_of(_round(t, record, past, skills, day_of(past.ended)) for past in shown)
    return card(t("record.history"), rows, list_pager(t, len(record.rounds), page))
