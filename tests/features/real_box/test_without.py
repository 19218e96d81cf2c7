"""The game without this feature."""

import json

from tests.features.without import NOW, play_without, stored
from tests.storage.faults import fixture
from tests.visitor import Visitor


def test_the_game_works_without_the_real_box_and_keeps_its_games(tmp_path):
    save = json.loads(fixture("storage-3.json"))["game:box"]
    after, imported, actions = play_without("real_box", tmp_path)
    assert "challenge" in actions and "real-box" not in actions
    for items in (after, imported):
        assert items["game:box"] == save
        assert Visitor(stored(items), now=NOW).tap("open", "box").screen == "decode"
