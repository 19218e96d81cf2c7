"""Keeps each round's skill once a review has worked it out. It can always be worked out again."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import get_args

from game.ai.advice import Mistake
from game.match.match import MOVE_LIMIT
from game.match.past import PastRound
from game.stats.skill import Skill, key_of
from game.storage import checksum
from game.storage.fields import Unreadable, damaged, whole
from game.storage.keys import SKILLS
from game.storage.reader import Reader
from game.storage.repository import Repository

_LESSONS = ["", *get_args(Mistake)]
_REVIEW = 2  # raised whenever a review's figures or lessons change, which drops what is kept
_SPAN = 30 * 24 * 3600  # seconds of play under one key


def load(reader: Reader) -> dict[str, Skill]:
    texts = reader.caches(SKILLS)
    return {key: skill for text in texts for key, skill in _read(text).items()}


def put(repository: Repository, skills: Mapping[PastRound, Skill]) -> None:
    for span in {past.ended // _SPAN for past in skills}:
        new = {key_of(past): skill for past, skill in skills.items() if past.ended // _SPAN == span}
        known = _read(repository.cached(f"{SKILLS}{span}") or "") | new
        packed = {key: _packed(skill) for key, skill in known.items()}
        fields = {"review": _REVIEW, "lessons": _LESSONS, "of": packed}
        repository.cache(f"{SKILLS}{span}", checksum.encode(fields))


def _read(text: str) -> dict[str, Skill]:
    with suppress(Unreadable):
        fields = checksum.decode(text)
        is_current = (fields.get("review"), fields.get("lessons")) == (_REVIEW, _LESSONS)
        if is_current and isinstance(packed := fields.get("of"), dict):
            return {key: _unpacked(str(value)) for key, value in packed.items()}
    return {}


def _packed(skill: Skill) -> str:
    return f"{round(2 * skill.lost)} {_LESSONS.index(skill.lesson)} {skill.example}"


@lru_cache(maxsize=4096)
def _unpacked(text: str) -> Skill:
    try:
        halves, lesson, example = (whole(int(word), 4 * MOVE_LIMIT) for word in text.split())
        return Skill(halves / 2, _LESSONS[lesson], example)
    except (ValueError, IndexError):
        raise damaged("it is not a round's skill") from None
