"""Who this browser is in a duel, a table or a circle: its identity, and its name in that place."""

from game.hashing import hash_text
from game.links.packing import spell
from game.match.seats import IDENTITY_LENGTH, RENAME_LIMIT, Player, clean_name, name_key
from game.storage.settings import Settings

_DEVICE = 4  # letters of a pupil's identity, which are those of the device's


def newcomer(settings: Settings) -> Player:
    """This player in a place that has no name for them yet. The usual one is suggested."""
    return Player(settings.name, identity=settings.identities[0], renames=settings.renames)


def rename(player: Player, name: str, settings: Settings) -> Player:
    """The same player in the same place, with a name that is newer than any sent before."""
    renames = min(max(player.renames, settings.renames) + 1, RENAME_LIMIT)
    return player._replace(name=clean_name(name), renames=renames)


def pupil(settings: Settings, name: str) -> Player:
    """Whoever gives this name for a hosted code at this device, now or later."""
    own = spell(hash_text(f"nine-cubes/pupil/{name_key(name)}")).lower()
    return Player(name, identity=(device_of(settings.identities[0]) + own)[:IDENTITY_LENGTH])


def device_of(identity: str) -> str:
    """What the pupils who played at one device have in common."""
    return identity[:_DEVICE]
