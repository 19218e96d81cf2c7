"""A game against a friend on another device, played by sending links."""

from game.modes.mode import FRIEND, PERSON, Mode

DUEL = Mode(
    name="duel",
    icon="M21 3L3 10l7 4 4 7zM10 14L21 3",
    roles=(PERSON, FRIEND),
    takes_turns=True,
    first_coder=0,
    action="challenge",
)
