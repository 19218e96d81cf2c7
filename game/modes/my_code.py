"""Master looks for a code that only the player knows, and the player answers its questions."""

from game.core.sources import Person
from game.modes.mode import COMPUTER, PERSON, Mode

MY_CODE = Mode(
    name="my-code",
    icon="M10 4a6 6 0 1 0 .01 0M14.5 14.5L20 20",
    roles=(PERSON, COMPUTER),
    level="master",
    first_coder=0,
    source=lambda variant: Person(),
    averaged=False,
    home="",
    remark="box.honest",
    pages={"code": "set-cubes", "decode": "answer-master", "round-over": "entered"},
)
