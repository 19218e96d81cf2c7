"""A match against the computer, which hides first."""

from game.modes.mode import COMPUTER, PERSON, WINS_LIMIT, Mode

AGAINST_COMPUTER = Mode(
    name="computer",
    icon="M5 8h14v12H5zM12 8V4M2 13v3M22 13v3M9.5 12v1M14.5 12v1M10 16.5h4",
    roles=(PERSON, COMPUTER),
    takes_turns=True,
    most_wins=WINS_LIMIT,
)
