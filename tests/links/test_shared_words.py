"""A shared score says how it was made, whichever page it is sent from."""

import pytest

from game.core.model import CELLS
from tests.links.people import Person
from tests.samples import DAY


def solve(person):
    """A puzzle too, slipping until each tile is proved."""
    while person.work(1).screen == "decode":
        for cell in set(CELLS) - set(person.state.view.placed):
            person.type("move", f"{cell}={person.code.at(cell)}").tap("play-typed")
    return person


def texts(person):
    """From the result, and from the table."""
    first = person.post("share-result")
    return first, person.open(first).post()


@pytest.mark.parametrize("days", [0, 1])
@pytest.mark.parametrize("daily", ["daily", "puzzle"])
def test_a_past_day_says_that_it_was_played_later(daily, days):
    link = Person("Ann").tap(daily).work(1).give_up().post("share-result")
    bob = Person("Bob")
    bob.now += days * DAY
    for text in texts(solve(bob.open(link).tap("confirm"))):
        assert ("Played on a later day." in text) == bool(days)


def test_help_is_owned_up_to():
    ann = Person("Ann").tap("solo").tap("menu").tap("coach").tap("back")
    for text in texts(ann.solve(1)):
        assert "With help from the coach." in text
