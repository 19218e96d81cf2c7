"""The game without this feature."""

import json

from tests.features.without import NOW, play_without, stored
from tests.storage.faults import fixture
from tests.visitor import Visitor


def test_the_game_works_without_circles_and_keeps_their_data(tmp_path):
    before = json.loads(fixture("storage-3.json"))
    records = {key: text for key, text in before.items() if key.startswith("circle")}
    after, imported, actions = play_without("circles", tmp_path)
    assert "challenge" in actions and not {"circle", "new-circle"} & {*actions}
    for items in (after, imported):
        assert {key: items.get(key) for key in records} == records
        tab = Visitor(stored(items), now=NOW).tap("friends").tap("circle", "o545ce3o")
        assert tab.screen == "circle" and tab.standings and not tab.world.reader.unreadable()
