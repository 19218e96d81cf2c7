"""This player's place in each circle, for home and Friends.

It is cached, so that those pages neither work out a week's table nor load the code for it.
"""

from contextlib import suppress
from typing import NamedTuple

from game.app.state import State
from game.app.world import World
from game.storage import checksum
from game.storage.fields import Unreadable, flag, items, text
from game.storage.keys import PLACES
from game.storage.repository import Repository


class Place(NamedTuple):
    circle_id: str
    name: str  # the circle's
    words: str  # such as "you are 2nd"
    is_in: bool


def note(state: State, world: World) -> str:
    """Such as "Family: you are 2nd". Empty if this player is in no circle."""
    first = next((place for place in places(state, world) if place.is_in), None)
    return state.t("circle.note", name=first.name, place=first.words) if first else ""


def places(state: State, world: World) -> list[Place]:
    """One for each stored circle, by name."""
    with suppress(Unreadable):
        cached = checksum.decode(world.reader.cached(PLACES) or "")
        if world.reader.can_save and cached.get("for") == _stamp(state, world):
            rows = (items(row, 4, 4) for row in items(cached.get("places")))
            return [Place(text(row[0]), text(row[1]), text(row[2]), flag(row[3])) for row in rows]
    if found := _worked_out(state, world):
        world.reader.note_miss(PLACES)
    return found


def cache_places(state: State, world: World, repository: Repository) -> None:
    """For the loop, after it has written."""
    if repository.take_miss(PLACES) and (found := _worked_out(state, world)):
        repository.cache(PLACES, checksum.encode({"for": _stamp(state, world), "places": found}))


def _stamp(state: State, world: World) -> list[object]:
    """What places depend on besides the circles. Writing one of those drops the cache."""
    year, week, _ = world.today.isocalendar()
    return [year, week, state.language, *state.settings.identities, *state.settings.hidden]


def _worked_out(state: State, world: World) -> list[Place]:
    if not world.reader.has_records("circle"):
        return []
    from game.links import circles
    from game.ui.words import circle_words

    t, found = state.t, []
    for circle in circles.stored(world.reader):
        member = circles.membership(world.reader, state.settings, circle, world.today)
        words = (
            t("circle.left") if member.has_left else circle_words.place(t, member.shown, member.me)
        )
        found.append(Place(circle.id, circle.name, words, member.is_in))
    return found
