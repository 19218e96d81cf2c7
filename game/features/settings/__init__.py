"""The settings."""

from game.app.feature import Feature
from game.app.navigation import opens
from game.app.routes import Route


class SettingsScreen(Route):
    page = "page:SETTINGS"


FEATURE = Feature(__name__, controls={"settings": opens(SettingsScreen)})
