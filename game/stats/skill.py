"""Skill: the points that a person's decisions have lost, as their rounds' reviews count them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Literal, NamedTuple

from game.match.table import PastRound

RECENT = 20  # rounds
ROUNDS_FOR_A_TITLE = 5
# Each takes at most this many points lost in a round. Normal loses about 1.8, and Master none.
TITLES = {"rookie": float("inf"), "sleuth": 3.5, "detective": 2.0, "ace": 1.0, "legend": 0.4}

_TREND_POINTS = 30
_ROUNDS_FOR_A_CHANGE = 5  # before the recent ones
_DRILLS = 3


class Skill(NamedTuple):
    """What the review of one round found: see `ai.advice.Assessment`."""

    lost: float
    lesson: str = ""
    example: int = 0


Skills = Mapping[str, Skill | None]  # by `key_of` a round. None: it cannot be reviewed.


class RecentForm(NamedTuple):
    rounds: int  # the recent ones that are worked out
    lost: float  # their mean, to a tenth
    settled: bool  # no recent round is still to be worked out
    title: str  # empty until it is settled, on enough rounds
    before: float | None  # the mean of as many rounds before those
    change: Literal["better", "worse", "steady"]  # beyond what chance would do
    trend: tuple[float, ...]  # oldest first, averaged down
    mistake: str  # the commonest lesson
    mistakes: int  # in how many of the recent rounds
    drills: tuple[tuple[PastRound, int], ...]  # a round with that lesson, and the turn's index


def key_of(past: PastRound) -> str:
    return f"{past.match_id}:{past.number}:{past.score}"


def form(counted: Sequence[PastRound], skills: Skills) -> RecentForm | None:
    """A person's form, from their rounds, newest first, up to the first that is not reviewed."""
    known, waiting = [], False
    for past in counted:
        if waiting := (key := key_of(past)) not in skills:
            break
        if skill := skills[key]:
            known.append((past, skill))
    if not known:
        return None
    losses, recent = [skill.lost for _, skill in known], known[:RECENT]
    now, before = losses[:RECENT], losses[RECENT : 2 * RECENT]
    lost, settled = round(_mean(now), 1), not waiting or len(now) == RECENT
    compared = len(before) == RECENT or (not waiting and len(before) >= _ROUNDS_FOR_A_CHANGE)
    lessons = Counter(skill.lesson for _, skill in recent if skill.lesson)
    mistake, mistakes = (lessons.most_common(1) or [("", 0)])[0]
    drills = [
        (past, skill.example) for past, skill in recent if mistake and skill.lesson == mistake
    ]
    return RecentForm(
        len(now),
        lost,
        settled,
        _title(lost) if settled and len(now) >= ROUNDS_FOR_A_TITLE else "",
        round(_mean(before), 1) if compared else None,
        _change(now, before) if compared else "steady",
        _average_down(losses[::-1]),
        mistake,
        mistakes,
        tuple(drills[:_DRILLS]),
    )


def next_title(title: str) -> str | None:
    return dict(zip(TITLES, [*TITLES][1:], strict=False)).get(title)


def _title(lost: float) -> str:
    return [title for title, most in TITLES.items() if lost <= most][-1]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _variance_of_mean(values: Sequence[float]) -> float:
    mean = _mean(values)
    return sum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values)


def _change(now: Sequence[float], before: Sequence[float]) -> Literal["better", "worse", "steady"]:
    gain, error = _mean(before) - _mean(now), sqrt(sum(map(_variance_of_mean, (now, before))))
    if abs(gain) <= max(2 * error, 0.1):
        return "steady"
    return "better" if gain > 0 else "worse"


def _average_down(values: Sequence[float]) -> tuple[float, ...]:
    count, points = len(values), min(len(values), _TREND_POINTS)
    return tuple(
        _mean(values[point * count // points : (point + 1) * count // points])
        for point in range(points)
    )
