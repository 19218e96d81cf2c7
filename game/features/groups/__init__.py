"""Groups: everybody's results on one code, passed on by link or handed in to a host."""

from game.app.feature import GUARDS, RECORDS, Feature, Flow
from game.app.navigation import opens
from game.app.routes import Dialog, Route
from game.app.state import State
from game.app.world import World
from game.features import backup, duels, friends, play, puzzles
from game.match.match import Match
from game.modes import MODES


class TablesScreen(Route):
    page = "tables:TABLES"


class NextPlayerDialog(Dialog):
    page = "page:NEXT_PLAYER"


class ClaimHostDialog(Dialog):
    page = "page:CLAIM"


class DeleteTableDialog(Dialog):
    page = "page:DELETE"


class RankingScreen(Route):
    page = "page:RANKING"
    id: str  # a group's, or with `round`, that of a match on the group's code
    round: int = -1


class WatchEntryScreen(Route):
    page = "page:WATCH"
    entry: str
    id: str
    round: int = -1


class ReduceTablesDialog(Dialog):
    page = "old_tables:REDUCE"


class DeleteTablesDialog(Dialog):
    page = "old_tables:TABLES"


def about_round(match: Match) -> RankingScreen:
    """The table for the code of the round that a match's result is about."""
    return RankingScreen(match.id, match.table.featured.number)


def _seal_code(before: State, state: State, world: World) -> State:
    """A sealed round shows its code only where it ended. Elsewhere its table takes its place."""
    ended_here = before.match and state.match and before.match.id == state.match.id
    ids = () if ended_here else {route.about_match for route in state.pages} - {""}
    for match in filter(None, map(world.reader.load, ids)):
        if match.over and match.is_sealed(world.now()):
            table = state.jump(RankingScreen(match.id, 0))._replace(match=None)
            return table if state.in_match else table.notify(state.t("notice.sealed"))
    return state


FEATURE = Feature(
    __name__,
    controls={"ranking": opens(RankingScreen), "tables": opens(TablesScreen)},
    flows={
        "host": Flow(side_by_side=True, pages={"waiting": "page:HOSTED"}),
        **{mode.name: Flow(after=about_round) for mode in MODES.values() if mode.from_link},
    },
    fills=(
        RECORDS.fill("record:GROUPS"),
        GUARDS.fill(_seal_code),
        friends.LINKS.fill("page:LINKS"),
        friends.CARDS.fill("listing:card", rank=1),
        play.AUDIENCES.fill("result:AUDIENCE", rank=1),
        play.LABELS.fill("membership:label_of"),
        puzzles.INVITATIONS.fill("sending:invite_to_puzzle"),
        duels.ACQUAINTANCES.fill("sending:acquaintance_with"),
        backup.REPORTS.fill("old_tables:report_import"),
        backup.SPARES.fill("old_tables:SPARE"),
    ),
)
