"""The record: past rounds, and what is counted from them."""

from game.app.feature import DERIVED, Feature
from game.app.navigation import opens
from game.app.routes import Dialog, Route
from game.stats.figures import Record


class RecordScreen(Route):
    page = "page:RECORD"


class RenameDialog(Dialog):
    page = "page:RENAME"


class WhichModeDialog(Dialog):
    page = "page:WHICH_MODE"


class WhichPersonDialog(Dialog):
    page = "page:WHICH_PERSON"


FEATURE = Feature(__name__, {"record": opens(RecordScreen)}, fills=(DERIVED.fill(Record),))
