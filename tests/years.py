"""The storage of somebody who has played both dailies for years."""

import random
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from functools import cache

from game.core.model import CELLS, Guess
from game.core.puzzle_names import PuzzleName
from game.core.round import Round
from game.features.groups.model import Group, entry_of
from game.features.groups.record import GROUPS
from game.links.subjects import subject_of
from game.match.dates import FIRST_DAY
from game.match.match import Match
from game.match.seats import Player
from game.modes import DAILY_CODE
from game.modes.puzzle import DAILY_PUZZLE, variant_for
from game.slices import finish
from game.stats import days
from game.storage import save_format
from game.storage.archive import shard_of
from game.storage.backend import MemoryStorage
from game.storage.ids import new_identity
from game.storage.settings import Settings
from tests.features.circles.samples import NAMES, fill_circles
from tests.repositories import open_repository
from tests.samples import moves_for
from tests.visitor import Visitor

QUOTA = 5 * 2**20  # characters of keys and values that Chromium's localStorage takes
ME = Player("Alexandra", identity="me000000")


def noon_of(day):
    return int(datetime.combine(day, time(12), UTC).timestamp())


def size_of(items):
    return sum(len(f"ninecubes:/nine-cubes/:{key}") + len(text) for key, text in items.items())


@cache
def _puzzle(weekday):
    """The clues of a real puzzle, and moves that solve it. Making one for each day is too slow."""
    day = FIRST_DAY + timedelta(weeks=10, days=(weekday - FIRST_DAY.weekday()) % 7)
    variant = finish(variant_for(PuzzleName.daily(day)))
    match = Match("sample", DAILY_PUZZLE, 0, variant=variant).deal(random.randrange)
    played = match.round
    while not played.over:
        cells = [cell for cell in CELLS if cell not in played.view.board.found]
        tries = (played.play(Guess(cell, played.code.at(cell))) for cell in cells)
        played = next(tried for tried in tries if not tried.view.score)
    return variant.partition(":")[2], played


def dailies(day, rng):
    """Both, solved on their day."""
    now, me = noon_of(day), Player(ME.name)
    code = Match.of_day(DAILY_CODE, day, day, now, 60).with_player(0, me).deal(rng.randrange)
    solved = Round.of(code.round.code, moves_for(code.round.code, rng, rng.randint(8, 14)))
    yield code.with_round(replace(solved, ended=now + 300))._replace(
        daily=code.daily._replace(par=9)
    )
    clues, solved = _puzzle(day.weekday())
    puzzle = Match.of_day(DAILY_PUZZLE, day, day, now, 60).with_player(0, me)
    solved = replace(solved, ended=now + 600, seconds=rng.randrange(60, 600))
    yield puzzle._replace(variant=f"{puzzle.variant}:{clues}", rounds=(solved,))


def table_of(match, friends):
    """Its results as links have brought them. Everybody has played the same moves."""
    subject, rng = subject_of(match, 0), random.Random(0)
    players = (
        Player(NAMES[n % len(NAMES)], identity=new_identity(rng.randrange)) for n in range(friends)
    )
    return Group(subject).with_entries(*(entry_of(subject, who, match.round) for who in players))


def played_for(count, *, friends=0, circles=False):
    """Storage's items after `count` days from the first daily on, and the day after the last."""
    rng, storage, today = random.Random(1), MemoryStorage(), FIRST_DAY + timedelta(count)
    repository, shards = open_repository(storage), {}
    chosen = Settings(name=ME.name, identities=(ME.identity,), backed_up=noon_of(today))
    repository.save_settings(chosen._replace(learned=True))
    for number in range(count):
        for match in dailies(FIRST_DAY + timedelta(number), rng):
            shards.setdefault(shard_of(match.id), {})[match.id] = save_format.write(match)
            if friends:
                repository.replace(GROUPS, table_of(match, friends))
    for lines in shards.values():
        repository.import_archived(lines)
    if circles:
        fill_circles(repository, count // 365, today, ME.identity)
    repository.index()
    days.cache_streaks(repository)
    repository.catch_up()
    Visitor(storage, now=noon_of(today)).tap("friends").tap("back")  # which fills the caches
    return storage.items, today
