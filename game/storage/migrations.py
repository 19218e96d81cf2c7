"""Brings what an earlier version stored up to date. To change a format, add a step to its list."""

from collections.abc import Callable, Sequence

from game.storage.fields import TIME_LIMIT, Fields, items, newer, whole

Steps = Sequence[Callable[[Fields], Fields]]  # the first takes format 1 to format 2, and so on


def migrate(fields: Fields, steps: Steps) -> Fields:
    """`fields`, which a step may change in place, in the latest format."""
    version = whole(fields.get("v"), TIME_LIMIT, 1)
    if version > latest(steps):
        raise newer()
    for step in steps[version - 1 :]:
        fields = step(fields)
    return fields


def latest(steps: Steps) -> int:
    return len(steps) + 1


def _add_scores(save: Fields) -> Fields:
    """In format 1, all but nine of a solved round's moves cost a point."""
    for played in items(save.get("legs", [])):
        if type(played) is dict and "end" in played and not played.get("gave_up"):
            played["score"] = str(played.get("moves")).count(" ") + 1 - 9
    return save


def _unchanged(fields: Fields) -> Fields:
    """For a format that only gained fields with defaults."""
    return fields


SAVE: Steps = (_add_scores, _unchanged)
SETTINGS: Steps = (_unchanged, _unchanged)
BACKUP: Steps = (_unchanged, _unchanged)
