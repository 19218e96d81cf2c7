"""The ways to play, one to a file. docs/contributing.md says how to add one."""

from game.modes.computer import AGAINST_COMPUTER
from game.modes.daily import DAILY_CODE
from game.modes.devious import DEVIOUS
from game.modes.duel import DUEL
from game.modes.group import GROUP, HOST, KNOWN_CODE
from game.modes.mode import Mode
from game.modes.my_code import MY_CODE
from game.modes.pass_and_play import PASS_AND_PLAY
from game.modes.puzzle import AGAIN, DAILY_PUZZLE, LADDER
from game.modes.real_box import REAL_BOX
from game.modes.solo import SOLO
from game.modes.tutorial import TUTORIAL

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
