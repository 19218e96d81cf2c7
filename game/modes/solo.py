"""One round on a random code."""

from game.modes.mode import Mode

SOLO = Mode(
    name="solo",
    icon="M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0",
)
