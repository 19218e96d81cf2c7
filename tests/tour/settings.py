"""Settings."""


def stops(visit):
    yield "settings", visit().tap("settings")
