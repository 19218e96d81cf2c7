"""The race: everybody decodes at once, each on a board of their own."""

from game.app.feature import Feature

FEATURE = Feature(__name__, usual_pages={"race": "page:RACE"})
