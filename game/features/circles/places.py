"""This player's place in each circle, for home and Friends.

It is cached, so that those pages neither work out a week's table nor load the code for it.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game.app.jobs import Job
from game.app.state import State
from game.app.world import World
from game.features.home import DoorNote
from game.storage import checksum
from game.storage.fields import Unreadable, flag, items, text
from game.storage.keys import DERIVED
from game.storage.repository import Repository
from game.ui.icons import icon
from game.ui.listing import Listed, kind_of_game
from game.ui.markup import Markup
from game.ui.widgets import button

PLACES = f"{DERIVED}places"


class CirclePlace(NamedTuple):
    circle_id: str
    name: str  # the circle's
    words: str  # such as "you are 2nd"
    is_in: bool
    lacks_par: bool  # of a daily that it is waiting for


def note(state: State, world: World) -> str:
    """Such as "Family: you are 2nd". Empty if this player is in no circle."""
    first = next((place for place in places(state, world) if place.is_in), None)
    return state.t("circle.note", name=first.name, place=first.words) if first else ""


def _jobs(state: State, world: World) -> Iterable[Job]:
    if not any(place.lacks_par for place in places(state, world)):
        return ()
    from game.features.circles.sending import jobs

    return jobs(state, world)


HOME_NOTE = DoorNote("friends", note, _jobs)


def places(state: State, world: World) -> list[CirclePlace]:
    """One for each stored circle, by name."""
    with suppress(Unreadable):
        stamp, cached = _read(world.reader.read_cache(PLACES) or "")
        if world.reader.can_save and stamp == _stamp(state, world):
            return cached
    if found := _work_out(state, world):
        world.reader.note_miss(PLACES)
    return found


def _list_place(place: CirclePlace) -> Listed:
    note = place.words[:1].upper() + place.words[1:]
    return Listed(icon("people"), place.name, note, "circle", place.circle_id)


def card(state: State, world: World) -> Markup:
    """For the Friends page."""
    t, joined = state.t, [_list_place(place) for place in places(state, world)]
    look = "plain" if joined else "main"
    return kind_of_game(
        t, "circles", joined, button("new-circle", icon("plus"), t("new-circle.title"), look=look)
    )


def cache_places(state: State, world: World, repository: Repository) -> None:
    """For the loop, after it has written."""
    if repository.take_miss(PLACES) and (found := _work_out(state, world)):
        repository.cache(PLACES, checksum.encode({"for": _stamp(state, world), "places": found}))


@lru_cache(maxsize=1)
def _read(line: str) -> tuple[object, list[CirclePlace]]:
    fields = checksum.decode(line)
    rows = (items(row, 5, 5) for row in items(fields.get("places")))
    return fields.get("for"), [
        CirclePlace(text(a), text(b), text(c), flag(d), flag(e)) for a, b, c, d, e in rows
    ]


def _stamp(state: State, world: World) -> list[object]:
    """What places depend on besides circles and dailies. Writing either drops the cache."""
    year, week, _ = world.today.isocalendar()
    return [year, week, state.language, *state.settings.identities, *state.settings.hidden]


def _work_out(state: State, world: World) -> list[CirclePlace]:
    if not world.reader.has_records("circle"):
        return []
    from game.features.circles import storing
    from game.features.circles.membership import link_weeks
    from game.features.circles.words import place

    found, weeks = [], link_weeks(world.today)
    for circle in storing.list_circles(world.reader):
        member = storing.load_membership(world.reader, state.settings, circle, world.today, weeks)
        words = state.t("circle.left") if member.has_left else place(state.t, member.shown)
        lacks_par = storing.without_par(world.reader, member) is not None
        found.append(CirclePlace(circle.id, circle.name, words, bool(member.row), lacks_par))
    return found
