"""Circles: named groups of friends, with a table for each week of the dailies."""

from game.app.feature import AFTER_SAVE, RECORDS, Feature
from game.app.navigation import opens
from game.app.routes import Dialog, Route
from game.features import backup, friends, home, play


class NewCircleDialog(Dialog):
    page = "dialogs:NEW"


class CircleScreen(Route):
    page = "page:CIRCLE"
    id: str
    week: int = 0  # the ordinal of an earlier week's Monday


class EarlierWeeksScreen(Route):
    page = "earlier:WEEKS"
    id: str


class CircleRowDialog(Dialog):
    page = "dialogs:ROW"
    identity: str


class ClaimRowDialog(Dialog):
    page = "dialogs:CLAIM"
    identity: str


class CircleMenuDialog(Dialog):
    page = "dialogs:MENU"


class LeaveCircleDialog(Dialog):
    page = "dialogs:LEAVE"


class DeleteCircleDialog(Dialog):
    page = "dialogs:DELETE"


class ShareWithDialog(Dialog):
    page = "result:SHARE_WITH"


FEATURE = Feature(
    __name__,
    controls={"circle": "sending:open_circle", "new-circle": opens(NewCircleDialog)},
    fills=(
        RECORDS.fill("record:CIRCLES", rank=1),
        RECORDS.fill("record:SCORES", rank=1),
        AFTER_SAVE.fill("places:cache_places"),
        friends.LINKS.fill("sending:LINKS"),
        friends.CARDS.fill("places:card"),
        home.NOTES.fill("places:HOME_NOTE"),
        play.AUDIENCES.fill("result:AUDIENCE"),
        backup.REPORTS.fill("words:report_import", rank=1),
        backup.PLAYERS.fill("sending:members_in"),
    ),
)
