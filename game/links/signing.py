"""This device's player, as links name them."""

from game.match.seats import RENAME_LIMIT, Player
from game.storage.settings import Settings


def signed(player: Player, settings: Settings) -> Player:
    """`player` with this device's name and identity, ready to go into a link.

    A seat that was claimed from another browser keeps that browser's identity.
    """
    own = not player.identity or player.identity in settings.identities
    player = player._replace(identity=player.identity or settings.identities[0])
    if not (settings.name or settings.renames):
        return player
    renames = settings.renames + (0 if own else player.renames)
    return player._replace(name=settings.name, renames=min(renames, RENAME_LIMIT))
