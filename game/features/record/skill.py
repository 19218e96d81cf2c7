"""Works out the skill of past rounds, a few at a time while the record is open, and caches it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple, get_args

from game.ai.advice import Mistake
from game.app.effects import Write
from game.app.jobs import Job, job
from game.app.state import State
from game.app.world import World
from game.match.table import PastRound
from game.slices import Sliced, between
from game.stats.figures import Record
from game.stats.skill import RECENT, Skill, Skills, key_of
from game.storage import checksum
from game.storage.fields import Unreadable, damaged, whole
from game.storage.keys import SKILLS
from game.storage.reader import Reader
from game.storage.repository import Repository

_BATCH = 5  # rounds
_LESSONS = ["", *get_args(Mistake)]
_REVIEW = 2  # raised whenever a review's figures or lessons change, which drops what is kept
_SPAN = 30 * 24 * 3600  # seconds of play under one key


class KnownSkills(NamedTuple):
    skills: Skills


def _take_skills(state: State, world: World, skills: dict[PastRound, Skill | None]) -> State:
    if known := state.find(KnownSkills):
        new = {key_of(past): skill for past, skill in skills.items()}
        state = state.put(KnownSkills({**known.skills, **new}))
    assessed = {past: skill for past, skill in skills.items() if skill}
    return state.do(Write(lambda repository: cache_skills(repository, assessed)))


def prepare(state: State, world: World) -> State:
    return state if state.find(KnownSkills) else state.put(KnownSkills(load_skills(world.reader)))


def jobs(state: State, world: World, in_view: Sequence[PastRound]) -> Iterator[Job]:
    """First the rounds behind the headline, then those in view, then all the others."""
    counted, skills = state.get(Record).counted, state.get(KnownSkills).skills
    rounds = chain(counted[:RECENT], in_view, counted)
    wanted = (past for past in rounds if key_of(past) not in skills and not past.left_out)
    if batch := tuple(dict.fromkeys(islice(wanted, _BATCH))):
        yield job(_take_skills, batch, partial(_assess_batch, world.reader, batch))


def _assess_batch(
    reader: Reader, batch: Sequence[PastRound]
) -> Sliced[dict[PastRound, Skill | None]]:
    skills = {}
    for done, past in enumerate(batch):
        stretch = done / len(batch), (done + 1) / len(batch)
        skills[past] = yield from between(*stretch, _assess(reader, past))
    return skills


def _assess(reader: Reader, past: PastRound) -> Sliced[Skill | None]:
    from game.ai.review import assess

    match = reader.load(past.match_id)
    if match is None or past.number >= len(match.rounds):
        return None
    found = yield from assess(match.rounds[past.number].view)
    return Skill(max(found.lost, 0), found.lesson or "", found.example or 0)


def load_skills(reader: Reader) -> dict[str, Skill]:
    texts = reader.caches(SKILLS)
    return {key: skill for text in texts for key, skill in _read(text).items()}


def cache_skills(repository: Repository, skills: Mapping[PastRound, Skill]) -> None:
    for span in {past.ended // _SPAN for past in skills}:
        new = {key_of(past): skill for past, skill in skills.items() if past.ended // _SPAN == span}
        known = _read(repository.read_cache(f"{SKILLS}{span}") or "") | new
        packed = {key: _pack(skill) for key, skill in known.items()}
        fields = {"review": _REVIEW, "lessons": _LESSONS, "of": packed}
        repository.cache(f"{SKILLS}{span}", checksum.encode(fields))


def _read(text: str) -> dict[str, Skill]:
    with suppress(Unreadable):
        fields = checksum.decode(text)
        is_current = (fields.get("review"), fields.get("lessons")) == (_REVIEW, _LESSONS)
        if is_current and isinstance(packed := fields.get("of"), dict):
            return {key: _unpack(str(value)) for key, value in packed.items()}
    return {}


def _pack(skill: Skill) -> str:
    return f"{round(2 * skill.lost)} {_LESSONS.index(skill.lesson)} {skill.example}"


@lru_cache(maxsize=4096)
def _unpack(text: str) -> Skill:
    try:
        halves, lesson, example = (whole(int(word)) for word in text.split())
        return Skill(halves / 2, _LESSONS[lesson], example)
    except (ValueError, IndexError):
        raise damaged("it is not a round's skill") from None
