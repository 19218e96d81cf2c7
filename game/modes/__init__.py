"""The ways to play. A new one is a `Mode` declared here, and listed in MODES."""

from dataclasses import replace

from game.core.model import CODE_COUNT, Code, Move
from game.core.sources import Adversary
from game.core.view import View
from game.hashing import hash_text
from game.modes.mode import COMPUTER, FRIEND, PERSON, SEAT_LIMIT, WINS_LIMIT, Deal, Mode, ask_person
from game.modes.puzzle import AGAIN, DAILY_PUZZLE, LADDER

# One round on a random code.
SOLO = Mode(
    name="solo",
    icon="M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0",
)

# The rule sheet's game: people pass one device around.
PASS_AND_PLAY = Mode(
    name="pass-and-play",
    icon="M8 5a3 3 0 1 0 .01 0M2 20a6 6 0 0 1 12 0M17 7a2.5 2.5 0 1 0 .01 0M17 15a5 5 0 0 1 5 5",
    roles=(PERSON, PERSON),
    most_seats=SEAT_LIMIT,
    takes_turns=True,
    first_coder=0,
    most_wins=WINS_LIMIT,
)

# A match against the computer, which hides first.
AGAINST_COMPUTER = Mode(
    name="computer",
    icon="M5 8h14v12H5zM12 8V4M2 13v3M22 13v3M9.5 12v1M14.5 12v1M10 16.5h4",
    roles=(PERSON, COMPUTER),
    takes_turns=True,
    most_wins=WINS_LIMIT,
)


def _daily_code(deal: Deal) -> Code:
    return Code.from_number(hash_text(f"nine-cubes/daily/1/{deal.day}") % CODE_COUNT)


# The daily code: one for each local date, the same everywhere, with one scored try.
DAILY_CODE = Mode(
    name="daily",
    icon="M10 3.5a6.5 6.5 0 1 0 .01 0M15 15l6 6",
    code=_daily_code,
    dated=True,
    second_try=SOLO,
)

# A game against a friend on another device, played by sending links.
DUEL = Mode(
    name="duel",
    icon="M21 3L3 10l7 4 4 7zM10 14L21 3",
    roles=(PERSON, FRIEND),
    takes_turns=True,
    first_coder=0,
    action="challenge",
)

# A match on a real box, or on paper. The page keeps the score, and never knows a code.
REAL_BOX = Mode(
    name="real-box",
    icon="M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
    roles=(PERSON, PERSON),
    most_seats=SEAT_LIMIT,
    takes_turns=True,
    first_coder=0,
    most_wins=WINS_LIMIT,
    source=ask_person,
    averaged=False,
)

# Master looks for a code that only the player knows, and the player answers its questions.
MY_CODE = Mode(
    name="my-code",
    icon="M10 4a6 6 0 1 0 .01 0M14.5 14.5L20 20",
    roles=(PERSON, COMPUTER),
    level="master",
    first_coder=0,
    source=ask_person,
    averaged=False,
)


def _worst_code(view: View, move: Move) -> Code:
    from game.ai.devious import worst_code

    return worst_code(view, move)


# One round against a coder who gives the worst answer that still fits.
DEVIOUS = Mode(
    name="devious",
    icon="M4 3l4 4q4-2 8 0l4-4v10a8 8 0 0 1-16 0zM8 11l2 1M16 11l-2 1M9 16q3 2 6 0",
    source=lambda variant: Adversary(_worst_code),
    averaged=False,
)


TUTORIAL_CODE = Code.parse("rgb/ygr/wro")

# The guided round, on the rule sheet's code.
TUTORIAL = Mode(
    name="tutorial",
    icon="M2 9l10-5 10 5-10 5zM6 12v5q6 4 12 0v-5",
    code=lambda deal: TUTORIAL_CODE,
    averaged=False,
    recorded=False,
)

# One code for many friends: hiding it for them, and playing one that came in a link.
HOST = Mode(
    name="host",
    icon="M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6",
    roles=(PERSON, FRIEND),
    first_coder=0,
    averaged=False,
)
KNOWN_CODE = Mode(
    name="known",
    icon="M12 4a3 3 0 1 0 .01 0M6 20a6 6 0 0 1 12 0M4 9a2 2 0 1 0 .01 0M20 9a2 2 0 1 0 .01 0",
    from_link=True,
    decoder_saw_code=True,
    averaged=False,
)
GROUP = replace(
    KNOWN_CODE, name="group", decoder_saw_code=False, averaged=True, second_try=KNOWN_CODE
)

# By name.
MODES: dict[str, Mode] = {
    mode.name: mode
    for mode in (
        PASS_AND_PLAY,
        SOLO,
        AGAINST_COMPUTER,
        DAILY_CODE,
        DAILY_PUZZLE,
        LADDER,
        AGAIN,
        DUEL,
        REAL_BOX,
        MY_CODE,
        DEVIOUS,
        TUTORIAL,
        HOST,
        GROUP,
        KNOWN_CODE,
    )
}
