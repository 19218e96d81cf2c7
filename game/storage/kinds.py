"""The kinds of record that the features store."""

from typing import Any

from game.storage.records import Kind


def kinds() -> tuple[Kind[Any], ...]:
    """Their modules load only when wanted, which keeps start-up short."""
    from game.storage.circles import CIRCLES, SCORES
    from game.storage.groups import GROUPS

    return GROUPS, CIRCLES, SCORES
