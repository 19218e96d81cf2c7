"""Home fits a small phone, and its ways in stay where the built page first drew them."""

import pytest

from game.cli.build.prerender import pages
from tests.e2e.fonts import FONTS
from tests.e2e.still import UPRIGHT, measure
from tests.tour import tour

PLACES = """() => [
    document.documentElement.scrollHeight,
    ...[...document.querySelectorAll(".ways button")].map(way => way.getBoundingClientRect().top),
]"""


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("language", ["en", "de"])
def test_home_fits_and_nothing_moves_as_it_fills_up(stills, language, font):
    stops = [stop for stop in tour("home", language, ["tall"]) if stop.name.startswith("home")]
    screens = [pages()[language]["home"], *(stop.markup["tall"] for stop in stops)]
    built, *later = measure(stills.page(UPRIGHT, language, font=font), screens, PLACES)
    assert built[0] == UPRIGHT.height
    assert later == [built] * len(stops)
