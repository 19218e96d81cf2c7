"""Turning, mirroring and recolouring clues, which gives a puzzle a new face."""

from game.core.model import Given
from game.core.twists import parse_clue
from game.core.twists.twist import Clue, Images, Twist, relabel_place

# Where the lines A, B, C, 1, 2 and 3 go. Cells that touch still touch.
TURNS = ("ABC123", "CBA123", "ABC321", "CBA321", "123ABC", "321ABC", "123CBA", "321CBA")


def relabel(text: str, images: Images) -> Clue:
    """The clue with this notation, once its lines and colours are replaced."""
    clue = parse_clue(text)
    if isinstance(clue, Twist):
        return parse_clue(clue.relabel(images))
    colour = images.get(clue.colour, clue.colour)
    return Given(relabel_place(clue.place, images), colour, clue.present)
