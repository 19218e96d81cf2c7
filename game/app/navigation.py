"""The messages that apply on every page."""

from game.app import learning, notices, routes
from game.app.actions import Control, bind_value, unprompted
from game.app.flows import flow_of
from game.app.page import front_page, page_at, stepped_back
from game.app.routes import Route, Trail
from game.app.state import Edit, State
from game.app.world import World
from game.match.match import Match
from game.stats.figures import Record
from game.ui.frame import Layout


def opens(kind: type[Route]) -> Control:
    """A control that opens a page or a dialog. Its `data-value` holds the route's fields."""
    return lambda state, world, value: state.go(kind.read(value))


def _of_feature(address: str) -> Control:
    """A control whose message is declared by a feature, which is imported when it is used."""
    return lambda state, world, value: bind_value(routes.load(address), value)(state, world)


def _open_match(state: State, world: World, match_id: str) -> State:
    return state.jump(routes.Match(match_id))


def _open_review(state: State, world: World, match_id: str, index: str) -> State:
    match = world.reader.load(match_id)
    review = flow_of(match.mode).review if match else routes.Review
    return state.go(review(match_id, int(index)))


def _is_about_puzzle(state: State, world: World) -> bool:
    """The topmost page that is about either game decides."""
    for route in reversed(state.pages):
        if about_puzzle := page_at(state, route).about_puzzle:
            return about_puzzle(state, world)
        if isinstance(route, routes.Match):
            return state.playing.puzzle is not None
    return False


def _open_rules(state: State, world: World) -> State:
    """Those of the game in hand."""
    return state.go(routes.PuzzleRules() if _is_about_puzzle(state, world) else routes.Rules())


def go_back(state: State, world: World) -> State:
    return stepped_back(state) or state.go_back()


def go_home(state: State, world: World) -> State:
    return state.go_home()


def restore(state: State, world: World, trail: Trail) -> State:
    """Go to an entry of the browser's history."""
    back = stepped_back(state) if trail == state.pages else None
    return back or state.jump(*trail).close_dialog()


def open_link(state: State, world: World, fragment: str) -> State:
    opened: State = routes.load("features.friends.opening:link_opened")(state, world, fragment)
    return opened


def type_text(state: State, world: World, field: str, text: str) -> State:
    last = state.edit
    before = last.before if last and last.field == field else state._replace(edit=None)
    edit = Edit(field, text, before)
    state = state._replace(typed={**state.typed, field: text}, edit=edit)
    typed = front_page(state).typed
    return typed(state, world, edit) if typed else state


@unprompted
def refresh(state: State, world: World) -> State:
    """Storage or the date may have changed. Every message reads both anew; this one only that."""
    return state.forget(Record)


@unprompted
def resize(state: State, world: World, layout: Layout) -> State:
    return state._replace(layout=layout)


def take_back(state: State, world: World, before: Match, after: Match) -> State:
    """Undo the change to a match that the toast has told of, unless the match has moved on."""
    match = state.match
    if not match or match.rounds != after.rounds:
        return state.notify(state.t("notice.other-tab"))
    restored = match._replace(rounds=before.rounds, passed=before.passed)
    return state.with_match(restored).announce(state.t("notice.undone"))


def notify(state: State, world: World, key: str) -> State:
    return state.notify(state.t(key))


# Besides these, each mode's button starts it from anywhere.
ANYWHERE: dict[str, Control] = {
    "ask-link": opens(routes.Paste),
    "back": go_back,
    "calendar": opens(routes.Calendar),
    "clue": _of_feature("features.play.explanations:read_clue"),
    "copy-backup": _of_feature("features.backup.transfer:COPY_BACKUP"),
    "delete": opens(routes.Delete),
    "dismiss": notices.dismiss,
    "export": _of_feature("features.backup.files:export_file"),
    "friends": opens(routes.Friends),
    "home": go_home,
    "install": opens(routes.Install),
    "keep-storage": notices.ask_to_keep,
    "learn": opens(routes.Learn),
    "lesson": lambda state, _, step: state.go(learning.route_of(step)),
    "make-up": _of_feature("app.starting:make_up"),
    "open": _open_match,
    "paper": opens(routes.Paper),
    "paste-backup": opens(routes.PasteBackup),
    "pick-file": _of_feature("features.backup.files:choose_file"),
    "puzzle-record": opens(routes.PuzzleRecord),
    "ranking": opens(routes.Ranking),
    "record": opens(routes.Record),
    "retry": opens(routes.Retry),
    "review": _open_review,
    "rules": _open_rules,
    "settings": opens(routes.Settings),
    "tutorial": _of_feature("features.learn.guided:begin_guided_round"),
    "update": notices.take_update,
}
