"""Master looks for a code that only the player knows, and the player answers its questions."""

from game.modes.mode import COMPUTER, PERSON, Mode, told_by_person

MY_CODE = Mode(
    name="my-code",
    icon="M10 4a6 6 0 1 0 .01 0M14.5 14.5L20 20",
    roles=(PERSON, COMPUTER),
    level="master",
    first_coder=0,
    source=told_by_person,
    averaged=False,
)
