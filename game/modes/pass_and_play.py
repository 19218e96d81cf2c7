"""The rule sheet's game: people pass one device around."""

from game.modes.mode import PERSON, SEAT_LIMIT, WINS_LIMIT, Mode

PASS_AND_PLAY = Mode(
    name="pass-and-play",
    icon="M8 5a3 3 0 1 0 .01 0M2 20a6 6 0 0 1 12 0M17 7a2.5 2.5 0 1 0 .01 0M17 15a5 5 0 0 1 5 5",
    roles=(PERSON, PERSON),
    most_seats=SEAT_LIMIT,
    takes_turns=True,
    first_coder=0,
    most_wins=WINS_LIMIT,
)
