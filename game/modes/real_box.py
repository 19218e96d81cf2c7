"""A match on a real box, or on paper. The page keeps the score, and never knows a code."""

from game.modes.mode import PERSON, SEAT_LIMIT, WINS_LIMIT, Mode, told_by_person

REAL_BOX = Mode(
    name="real-box",
    icon="M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
    roles=(PERSON, PERSON),
    most_seats=SEAT_LIMIT,
    takes_turns=True,
    first_coder=0,
    most_wins=WINS_LIMIT,
    source=told_by_person,
    averaged=False,
)
