"""Works out the skill of past rounds, a few at a time, while the record is open."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from game.app.effects import Write
from game.app.jobs import Job, job
from game.app.state import State
from game.app.world import World
from game.match.table import PastRound
from game.slices import Sliced, between
from game.stats.figures import Record
from game.stats.skill import RECENT, Skill, Skills, cache_skills, key_of, load_skills
from game.storage.reader import Reader

_BATCH = 5  # rounds


class Known(NamedTuple):
    skills: Skills


def _take_skills(state: State, world: World, skills: dict[PastRound, Skill | None]) -> State:
    if known := state.find(Known):
        new = {key_of(past): skill for past, skill in skills.items()}
        state = state.put(Known({**known.skills, **new}))
    return state.do(
        Write(
            lambda repository: cache_skills(
                repository, {past: skill for past, skill in skills.items() if skill}
            )
        )
    )


def prepare(state: State, world: World) -> State:
    return state if state.find(Known) else state.put(Known(load_skills(world.reader)))


def jobs(state: State, world: World, in_view: Sequence[PastRound]) -> Iterator[Job]:
    """First the rounds behind the headline, then those in view, then all the others."""
    counted, skills = state.get(Record).counted, state.get(Known).skills
    rounds = chain(counted[:RECENT], in_view, counted)
    wanted = (past for past in rounds if key_of(past) not in skills and not past.left_out)
    if batch := tuple(dict.fromkeys(islice(wanted, _BATCH))):
        yield job(_take_skills, batch, partial(_assessing, world.reader, batch))


def _assessing(reader: Reader, batch: Sequence[PastRound]) -> Sliced[dict[PastRound, Skill | None]]:
    skills = {}
    for done, past in enumerate(batch):
        stretch = done / len(batch), (done + 1) / len(batch)
        skills[past] = yield from between(*stretch, _skill(reader, past))
    return skills


def _skill(reader: Reader, past: PastRound) -> Sliced[Skill | None]:
    from game.ai.review import assess

    match = reader.load(past.match_id)
    if match is None or past.number >= len(match.rounds):
        return None
    found = yield from assess(match.rounds[past.number].view)
    return Skill(max(found.lost, 0), found.lesson or "", found.example or 0)
