"""Settings, and taking games to another browser or to the home screen."""

from game.app.world import Abilities

WEEK = 7 * 24 * 3600


def stops(visit):
    tab = visit()
    tab.abilities = Abilities(apple_app=True)
    yield "home: moving in", tab.tap("home")
    yield "paste a backup", tab.tap("paste-backup").tap("confirm")
    tab.tap("back").tap("solo").solve().tap("home")
    tab.now += WEEK
    tab.abilities = Abilities(prompts_to_keep=True)
    yield "home: Firefox", tab.tap("solo").solve().tap("home")
    yield "settings: Firefox", tab.tap("settings")
    tab.abilities = Abilities(ios_browser=True, shares_files=True, vibrates=False)
    yield "home: iOS", tab.tap("home")
    yield "settings: iOS", tab.tap("settings")
    yield "install", tab.tap("install")
    yield "exported", tab.tap("home").tap("export")
    tab.abilities = Abilities(in_app=True, shares_files=True)
    yield "exported inside an app", tab.tap("back").tap("export")
